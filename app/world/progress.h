#pragma once

#include "world/move.h"

namespace tacit {

/// Measures how near a Director-game board is to its goal, each from 0 to 1. The first three fields are the
/// measures of the CRAFT benchmark.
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
/// Returns the overall progress of a build made only from what the goal's three walls show.
double viewsCeiling(const Board& goal);

/// Whether `isWrong` holds for the piece or for any piece that it rests on, directly or through others.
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
/// Returns every legal move that is correct, removals first. Throws std::invalid_argument unless both boards
/// have the Director game's size.
std::vector<Move> correctMoves(const Board& board, const Board& goal, const BuildRules& rules);

} // namespace tacit
