#include "world/progress.h"

#include "world/wall.h"

#include <bit>
#include <stdexcept>

namespace tacit {
namespace {

constexpr int stacks = wallSide * wallSide;

void requireTables(const Board& board, const Board& goal)
{
    if (board.size() != wallRules.size || goal.size() != wallRules.size) {
        throw std::invalid_argument("only the Director game's boards have a progress");
    }
}

/// One bit for each cell of the table, in the order of `Board::allSlots`.
using CellSet = std::uint32_t;

/// A board as bit masks, so that all of its cells can be tested at once.
struct CellSets {
    CellSet filled = 0;
    CellSet firstOfPiece = 0;
    CellSet linkedRight = 0;
    CellSet linkedFront = 0;

    /// Returns `cells` together with the other half of each large piece among them.
    CellSet wholePieces(CellSet cells) const
    {
        const CellSet alongX = (cells | cells >> 1U) & linkedRight;
        const CellSet alongZ = (cells | cells >> wallSide) & linkedFront;
        return cells | alongX | alongX << 1U | alongZ | alongZ << wallSide;
    }
};

CellSets cellSetsOf(const Board& table)
{
    CellSets sets;
    for (int index = 0; index < stacks * wallSide; ++index) {
        const Board::Slot slot = table.allSlots()[index];
        sets.filled |= static_cast<CellSet>(!slot.isEmpty()) << index;
        sets.firstOfPiece |= static_cast<CellSet>(slot.isFirstOfPiece()) << index;
        sets.linkedRight |= static_cast<CellSet>(slot.link == Board::Link::Right) << index;
        sets.linkedFront |= static_cast<CellSet>(slot.link == Board::Link::Front) << index;
    }
    return sets;
}

/// Returns a different bit for each pair of color and size, so that a stack's contents fit in one mask. An
/// empty cell gives 0.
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
    requireTables(built, goal);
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
    requireTables(board, goal);
    const CellSets held = cellSetsOf(board);
    const CellSets wanted = cellSetsOf(goal);
    CellSet mustGo = 0;
    for (int index = 0; index < stacks * wallSide; ++index) {
        mustGo |= static_cast<CellSet>(board.allSlots()[index] != goal.allSlots()[index]) << index;
    }
    mustGo &= held.filled;
    for (int layer = 1; layer < wallSide; ++layer) {
        mustGo = held.wholePieces(mustGo | (mustGo << stacks & held.filled));
    }
    constexpr CellSet ground = (1U << stacks) - 1;

    // The bit masks only rule out most pieces cheaply. `checkMove` still decides whether a move is legal.
    std::vector<Move> moves;
    moves.reserve(stacks);
    const auto addLegal = [&](CellSet cells, const Board& source, const auto& moveFor) {
        for (; cells != 0; cells &= cells - 1) {
            const int index = std::countr_zero(cells);
            const Cell cell{index % wallSide, index / stacks, index % stacks / wallSide};
            if (const Move move = moveFor(*source.pieceAt(cell)); checkMove(board, move, rules)) {
                moves.push_back(move);
            }
        }
    };
    addLegal(held.firstOfPiece & mustGo & ~(held.filled >> stacks), board, removing);
    addLegal(wanted.firstOfPiece & ~held.filled & (held.filled << stacks | ground), goal, placing);
    return moves;
}

} // namespace tacit
