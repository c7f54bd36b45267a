#include "world/progress.h"

#include "world/wall.h"

#include <bit>
#include <stdexcept>

namespace tacit {
namespace {

/// One bit for each color and size, so that a stack's set of codes is a mask. An empty cell is 0.
unsigned codeOf(Board::Slot slot)
{
    const auto isLarge = static_cast<unsigned>(slot.link != Board::Link::Alone);
    return static_cast<unsigned>(!slot.isEmpty()) << (2 * static_cast<unsigned>(slot.color) + isLarge);
}

double share(int part, int whole)
{
    return whole == 0 ? 0 : static_cast<double>(part) / whole;
}

} // namespace

Progress measureProgress(const Board& built, const Board& goal)
{
    int intersections = 0;
    int unions = 0;
    int goalCells = 0;
    int rightCells = 0;
    int equalStacks = 0;
    int goalPieces = 0;
    int inPlace = 0;
    if (built.size() != directorWorld.size || goal.size() != directorWorld.size) {
        throw std::invalid_argument("only the Director game's boards have a progress");
    }
    constexpr int stacks = wallSide * wallSide;
    for (int stack = 0; stack < stacks; ++stack) {
        unsigned builtSet = 0;
        unsigned goalSet = 0;
        for (int index = stack; index < stacks * wallSide; index += stacks) {
            const Board::Slot wanted = goal.allSlots()[index];
            const Board::Slot held = built.allSlots()[index];
            const unsigned have = codeOf(held);
            const unsigned want = codeOf(wanted);
            builtSet |= have;
            goalSet |= want;
            goalCells += static_cast<int>(want != 0);
            rightCells += static_cast<int>((have & want) != 0);
            goalPieces += static_cast<int>(wanted.isFirstOfPiece());
            inPlace += static_cast<int>(wanted.isFirstOfPiece()) & static_cast<int>(have == want) &
                       static_cast<int>(held.link == wanted.link);
        }
        intersections += std::popcount(builtSet & goalSet);
        unions += std::popcount(builtSet | goalSet);
        equalStacks += static_cast<int>(builtSet == goalSet);
    }
    return {.iou = share(intersections, unions),
            .completion = share(rightCells, goalCells),
            .positionAccuracy = share(equalStacks, stacks),
            .piecesInPlace = share(inPlace, goalPieces),
            .wallMatch = share(matchingWallCells(built, goal), 3 * wallSide * wallSide)};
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
    moves.reserve(static_cast<std::size_t>(board.size().width) * board.size().depth);
    // A look at a cell or two spares most pieces the whole check. Lower pieces come first, so until a wrong
    // one has been met, none can cover one.
    bool anyWrong = false;
    board.forEachFirstCell([&](Cell cell) {
        const bool isWrong = !goal.contains(cell) || goal.slot(cell) != board.slot(cell);
        anyWrong = anyWrong || isWrong;
        if (anyWrong && !board.isFilled(cell.above())) {
            const Piece piece = *board.pieceAt(cell);
            if ((isWrong || isCorrect(MoveKind::Remove, piece, board, goal)) &&
                checkMove(board, removing(piece), rules)) {
                moves.push_back(removing(piece));
            }
        }
    });
    goal.forEachFirstCell([&](Cell cell) {
        if (!board.isFilled(cell) && (cell.y == 0 || board.isFilled(cell.below()))) {
            if (const Move move = placing(*goal.pieceAt(cell)); checkMove(board, move, rules)) {
                moves.push_back(move);
            }
        }
    });
    return moves;
}

} // namespace tacit
