#pragma once

#include "world/move.h"

namespace tacit {

/// How near a Director-game board is to its goal. The first three are CRAFT's measures.
struct Progress {
    double iou = 0;
    double completion = 0;
    double positionAccuracy = 0;
    /// The share of the goal's pieces that are exactly in place.
    double piecesInPlace = 0;
    /// The share of the 27 wall-view cells that match.
    double wallMatch = 0;

    double overall() const { return (iou + completion + positionAccuracy) / 3; }
};

Progress measureProgress(const Board& built, const Board& goal);
/// The progress of the build that the three walls alone lead to.
double viewsCeiling(const Board& goal);

/// Whether `isWrong` holds for the piece or for any piece that cannot leave before it does.
template <class Predicate>
bool isOrCovers(const Board& board, const Piece& piece, const Predicate& isWrong)
{
    return isWrong(piece) || std::ranges::any_of(piece.cells(), [&](Cell cell) {
               const auto under = board.pieceAt(cell.below());
               return under && isOrCovers(board, *under, isWrong);
           });
}

/// Whether a legal move of `piece` brings the board nearer to the goal.
bool isCorrect(MoveKind kind, const Piece& piece, const Board& board, const Board& goal);
/// Every legal move that is correct, removals first. Both boards are of the Director game.
std::vector<Move> correctMoves(const Board& board, const Board& goal, const BuildRules& rules);

} // namespace tacit
