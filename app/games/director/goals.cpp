#include "games/director/goals.h"

#include "world/wall.h"

namespace tacit::director {
namespace {

constexpr int largePercent = 40;

/// Adds a piece on a random column that is below its limit. Returns false if all columns are full.
template <class HeightLimit>
bool addRandomPiece(Board& board, Dice& dice, const HeightLimit& limitOf)
{
    std::vector<Column> open = board.columns();
    std::erase_if(open, [&](Column column) { return board.heightOf(column) >= limitOf(column); });
    if (open.empty()) {
        return false;
    }
    const Column column = dice.pick(open);
    const int layer = board.heightOf(column);
    std::erase_if(
        open, [&](Column other) { return !areNeighbours(column, other) || board.heightOf(other) != layer; });
    const Column partner = !open.empty() && dice.chance(largePercent) ? dice.pick(open) : column;
    board.add({dice.pick(wallRules.colors), cellAt(column, layer), cellAt(partner, layer)});
    return true;
}

bool isWorthPlaying(const Board& board)
{
    const auto pieces = board.pieces();
    const auto hasOwnPiece = [&](Seat seat) { return board.heightOf(Viewpoint{seat}.column(1)) > 0; };
    return std::ranges::any_of(pieces, &Piece::isLarge) && pieces.back().layer() == wallSide - 1 &&
           std::ranges::all_of(directorSeats, hasOwnPiece);
}

Board determinedGoal(int pieces, Dice& dice)
{
    while (true) {
        Board board(wallRules.size);
        int added = 0;
        while (added < pieces &&
               addRandomPiece(board, dice, [](Column column) { return isHidden(column) ? 0 : wallSide; })) {
            ++added;
        }
        if (added == pieces && isWorthPlaying(board)) {
            return board;
        }
    }
}

Board goalWithHiddenStacks(Dice& dice)
{
    const std::array hiddenHeights{0, dice.between(0, 2), dice.between(0, 2)};
    Board board(wallRules.size);
    while (addRandomPiece(board, dice, [&](Column column) {
        return isHidden(column) ? hiddenHeights.at(column.z) : wallSide;
    })) {
    }
    return board;
}

bool belongsTo(Start start, const Piece& piece)
{
    const auto touches = [&](Seat seat) {
        return std::ranges::any_of(piece.cells(), [seat](Cell cell) {
            return Viewpoint{seat}.positionOf(cell.column()).has_value();
        });
    };
    switch (start) {
    case Start::Layer1:
        return piece.layer() < 1;
    case Start::Layer2:
        return piece.layer() < 2;
    case Start::D1:
        return touches(Seat::D1);
    case Start::D2:
        return touches(Seat::D2);
    case Start::D3:
        return touches(Seat::D3);
    default:
        return false;
    }
}

void addWithSupport(Board& board, const Piece& piece, const Board& goal)
{
    if (board.holds(piece)) {
        return;
    }
    board.add(piece);
    for (const Cell cell : piece.cells()) {
        if (const auto under = goal.pieceAt(cell.below())) {
            addWithSupport(board, *under, goal);
        }
    }
}

Board partOf(const Board& goal, Start start)
{
    Board board(goal.size());
    for (const Piece& piece : goal.pieces()) {
        if (belongsTo(start, piece)) {
            addWithSupport(board, piece, goal);
        }
    }
    return board;
}

} // namespace

Goal generateGoal(Level level, Seed seed)
{
    Dice dice(seed, Purpose::Goal);
    std::string id = fmt::format("{}-{}", nameOf(level), static_cast<std::uint64_t>(seed));
    if (level == Level::Published) {
        return {std::move(id), goalWithHiddenStacks(dice)};
    }
    constexpr std::array piecesByLevel{6, 10, 15};
    return {std::move(id), determinedGoal(piecesByLevel.at(static_cast<std::size_t>(level)), dice), true};
}

Board startingBoard(const Board& goal, Start start, Seed seed)
{
    if (start != Start::Random) {
        return partOf(goal, start);
    }
    std::vector options{Start::Layer1, Start::Layer2, Start::D1, Start::D2, Start::D3};
    std::erase_if(options, [&](Start option) { return partOf(goal, option) == goal; });
    options.push_back(Start::Empty);
    return partOf(goal, Dice(seed, Purpose::Start).pick(options));
}

std::vector<std::string> obstaclesToWinning(const Goal& goal, const Board& start, const Settings& settings)
{
    std::vector<std::string> obstacles;
    const auto missing = piecesNotIn(goal.board, start);
    const auto hiddenSpan = [](const Piece& piece) { return piece.isLarge() && touchesHiddenCell(piece); };
    if (settings.hiddenSpans == HiddenSpans::Forbid && std::ranges::any_of(missing, hiddenSpan)) {
        obstacles.emplace_back(
            "The goal has a large piece in a hidden cell, which these rules refuse to place.");
    } else if (std::ranges::any_of(missing, touchesHiddenCell)) {
        obstacles.emplace_back("The goal has pieces in cells that no wall shows.");
    }
    if (std::ssize(missing) > settings.turns) {
        obstacles.push_back(fmt::format("The exact goal needs {} moves, and the turn limit is {}.",
                                        missing.size(), settings.turns));
    }
    return obstacles;
}

} // namespace tacit::director
