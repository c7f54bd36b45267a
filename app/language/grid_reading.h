#pragma once

#include "language/meaning.h"
#include "world/board.h"

namespace tacit {

inline constexpr std::size_t maxReadings = 32;

/// One way to carry out an instruction.
struct Reading {
    double probability = 1;
    /// What this reading supposes, where the words leave a choice.
    std::string gloss;
    Board board;
};

struct GridReadings {
    /// Most likely first. A value that context suggests comes before the others.
    std::vector<Reading> readings;
    std::vector<Doubt> doubts;
    /// False when some ways to carry it out were not listed.
    bool exhaustive = true;

    /// Whether only a color or a count is missing, and context suggests the first reading's.
    bool hasContextualReading() const;
    bool includes(const Board& board) const
    {
        return std::ranges::find(readings, board, &Reading::board) != readings.end();
    }
};

/// Holds a speaker-game instruction against the board.
GridReadings readOnGrid(const Meaning& meaning, const Board& start);

} // namespace tacit
