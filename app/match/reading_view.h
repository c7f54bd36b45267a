#pragma once

#include "language/statements/readings.h"
#include "match/history.h"

namespace tacit {

/// A piece that some readings add or take away.
struct GhostPiece {
    Piece piece;
    bool removed = false;
    /// The sum of the probabilities of the readings that have this piece.
    double probability = 0;
    /// Added pieces that share a cell each take one of several layers of it.
    int layer = 0;
    int layers = 1;
};

/// How an utterance can be read, for drawing on the board that it was said of.
struct ReadingView {
    Board before;
    std::vector<Reading> readings;
    /// What the words leave open or unread, as advice to their writer.
    std::string advice;

    /// Returns the ghosts of the chosen reading, or of all readings if none is chosen. Of added pieces that
    /// share a cell, the six likeliest are kept.
    std::vector<GhostPiece> ghosts(std::optional<std::size_t> chosen) const;
};

/// Returns the readings of the utterance at this step, from the statements that are stored with its labels.
ReadingView readingViewOf(const History& history, std::size_t step);
/// Returns the grammar's readings of words that need not belong to a game.
ReadingView readingViewOf(const Situation& situation);
/// Returns the readings of words that a person has not sent yet, with advice. It uses only that person's
/// observation, so it gives nothing away.
ReadingView coachViewOf(const std::string& text, const Observation& observation);

} // namespace tacit
