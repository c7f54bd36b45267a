#include "world/progress.h"

#include "world/wall.h"

#include <bit>

namespace tacit {
namespace {

/// One bit for each color and size, so that a stack's set of codes is a mask. An empty cell is 0.
unsigned codeAt(const Board& board, Cell cell)
{
    const auto piece = board.pieceAt(cell);
    return piece ? 1U << (2 * static_cast<unsigned>(piece->color()) + static_cast<unsigned>(piece->size()))
                 : 0;
}

double share(int part, int whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / whole;
}

double wallMatchOf(const Board& built, const Board& goal)
{
    int matching = 0;
    for (const Seat seat : directorSeats) {
        const WallView have(built, {seat});
        const WallView want(goal, {seat});
        for (int layer = 0; layer < wallSide; ++layer) {
            for (int position = 0; position < wallSide; ++position) {
                matching += static_cast<int>(have.at(position, layer) == want.at(position, layer));
            }
        }
    }
    return share(matching, 3 * wallSide * wallSide);
}

} // namespace

Progress measureProgress(const Board& built, const Board& goal)
{
    int intersections = 0;
    int unions = 0;
    int goalCells = 0;
    int rightCells = 0;
    int equalStacks = 0;
    const auto columns = goal.columns();
    for (const Column column : columns) {
        unsigned builtSet = 0;
        unsigned goalSet = 0;
        for (int layer = 0; layer < goal.size().height; ++layer) {
            const unsigned have = codeAt(built, cellAt(column, layer));
            const unsigned want = codeAt(goal, cellAt(column, layer));
            builtSet |= have;
            goalSet |= want;
            goalCells += static_cast<int>(want != 0);
            rightCells += static_cast<int>(want != 0 && have == want);
        }
        intersections += std::popcount(builtSet & goalSet);
        unions += std::popcount(builtSet | goalSet);
        equalStacks += static_cast<int>(builtSet == goalSet);
    }
    const auto goalPieces = goal.pieces();
    const auto inPlace =
        std::ranges::count_if(goalPieces, [&](const Piece& piece) { return built.holds(piece); });
    return {.iou = share(intersections, unions),
            .completion = share(rightCells, goalCells),
            .positionAccuracy = share(equalStacks, static_cast<int>(columns.size())),
            .piecesInPlace = share(static_cast<int>(inPlace), static_cast<int>(goalPieces.size())),
            .wallMatch = wallMatchOf(built, goal)};
}

double viewsCeiling(const Board& goal)
{
    return measureProgress(buildFromWalls(allWalls(goal, Frame::Physical)), goal).overall();
}

bool isCorrect(MoveKind kind, const Piece& piece, const Board& board, const Board& goal)
{
    if (kind == MoveKind::Place) {
        return goal.holds(piece);
    }
    return isOrCovers(board, piece, [&](const Piece& other) { return !goal.holds(other); });
}

std::vector<Move> correctMoves(const Board& board, const Board& goal, const BuildRules& rules)
{
    std::vector<Move> moves;
    for (const Piece& piece : board.pieces()) {
        if (checkMove(board, removing(piece), rules) && isCorrect(MoveKind::Remove, piece, board, goal)) {
            moves.push_back(removing(piece));
        }
    }
    for (const Piece& piece : goal.pieces()) {
        if (checkMove(board, placing(piece), rules)) {
            moves.push_back(placing(piece));
        }
    }
    return moves;
}

} // namespace tacit
