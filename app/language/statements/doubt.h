#pragma once

#include "base/text.h"
#include "world/piece.h"

namespace tacit {

/// What a question asks for.
enum class Topic : std::uint8_t { Color, Count, Place, Size, NextStep };
constexpr auto namesOf(Topic /*tag*/)
{
    return nameList("color", "count", "place", "size", "next-step");
}

/// What keeps words from having exactly one reading on a board.
enum class DoubtKind : std::uint8_t {
    NoColor,
    NoCount,
    NoPlace,
    Ambiguous,
    NoReferent,
    Impossible,
    AlreadyDone
};
constexpr auto namesOf(DoubtKind /*tag*/)
{
    return nameList("no-color", "no-count", "no-place", "ambiguous", "no-referent", "impossible",
                    "already-done");
}

/// What a question must ask for to remove the doubt.
constexpr Topic topicOf(DoubtKind kind)
{
    if (kind == DoubtKind::NoColor) {
        return Topic::Color;
    }
    return kind == DoubtKind::NoCount ? Topic::Count : Topic::Place;
}

/// One reason why an utterance does not have exactly one reading on the board, with the words that cause it.
struct Doubt {
    DoubtKind kind = DoubtKind::Ambiguous;
    TextSpan words;
    /// False where the doubt may come from a misreading, and not from the words.
    bool certain = true;
    /// The cells of the places or pieces that the words could equally mean.
    std::vector<Cell> cells;

    bool isOmission() const { return kind <= DoubtKind::NoPlace; }
    bool operator==(const Doubt&) const = default;
};

} // namespace tacit
