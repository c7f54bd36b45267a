#pragma once

#include "language/statements/readings.h"
#include "match/history.h"

namespace tacit {

/// A piece that some readings add or take away.
struct GhostPiece {
    Piece piece;
    bool removed = false;
    /// Summed over the readings that have it.
    double probability = 0;
};

/// How an utterance can be read, for drawing on the board that it was said of.
struct ReadingView {
    Board before;
    std::vector<Reading> readings;
    /// What the words leave open or unread, as advice to their writer.
    std::string advice;

    /// For one reading, or with none chosen for all of them, keeping the likeliest piece in each cell.
    std::vector<GhostPiece> ghosts(std::optional<std::size_t> chosen) const;
};

/// Of an utterance of a game, from the statements that are stored with its labels.
ReadingView readingViewOf(const History& history, std::size_t step);
/// Of words that belong to no game, by the grammar.
ReadingView readingViewOf(const Situation& situation);
/// The same for words that a person has not sent yet. It rests on their own observation alone.
ReadingView coachViewOf(const std::string& text, const Observation& observation);

} // namespace tacit
