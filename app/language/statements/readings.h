#pragma once

#include "language/statements/statements.h"

namespace tacit {

inline constexpr std::size_t maxReadings = 32;

/// One way to carry out an utterance.
struct Reading {
    double probability = 1;
    /// Says in a few words what the reading does or, if there are several, what sets it apart.
    std::string gloss;
    Board board;
    bool operator==(const Reading&) const = default;
};

/// All the ways to carry out an utterance on one board, and the doubts that keep it from having just one.
struct Readings {
    /// The likeliest reading comes first. A color or count that context suggests ranks above the others.
    std::vector<Reading> readings;
    std::vector<Doubt> doubts;
    /// True if a listener should ask before building.
    bool unclear = true;
    /// True if there were more readings than are listed.
    bool isCut = false;

    /// Whether only a color or a count is missing, and context clearly favours the first reading.
    bool hasContextualReading() const;
    bool includes(const Board& board) const
    {
        return std::ranges::find(readings, board, &Reading::board) != readings.end();
    }
    bool has(DoubtKind kind) const { return std::ranges::find(doubts, kind, &Doubt::kind) != doubts.end(); }
};

/// One sequence of choices in carrying out an utterance, with a few words for each step and the board so far.
struct PartialReading {
    double weight = 1;
    std::vector<std::string> steps;
    Board board;
};

/// Merges partial readings that end on the same board, and turns their weights into probabilities.
std::vector<Reading> readingsOf(const std::vector<PartialReading>& partials);

/// The boards that carrying out the statements could leave. Words that only describe a wall are taken as a
/// choice of things to do.
Readings readingsOf(const Statements& statements, const Board& board);
std::vector<PartialReading> partialReadingsOf(const std::vector<WallStatement>& statements,
                                              const Board& board);
/// The move that a statement calls for without asking for it, if one can be made now.
std::optional<Move> moveImpliedBy(const WallStatement& statement, const Board& board);
/// Expresses each reading as the pieces that it removes from `board` and adds to it.
std::vector<Build> buildsOf(const std::vector<Reading>& readings, const Board& board);

} // namespace tacit
