#pragma once

#include "language/grammar/wall_phrases.h"
#include "language/statements/statements.h"

namespace tacit::wall {

/// What the words say of one piece and its place; either may be missing. It is the base of `Segment` and
/// `Clause`.
struct Said {
    std::optional<Thing> thing;
    Spot spot;
    std::vector<Tie> ties;
    /// True if every word was given a meaning, and no part was guessed.
    bool isSure = true;
    TextSpan words;

    bool namesPlace() const { return spot.namesCells() || spot.isOutside || spot.isGap || !ties.empty(); }
};

/// The phrases between two joining words such as "and" or a comma. A segment holds at most one verb and one
/// piece, apart from anchors. The `Joiner` turns segments into clauses.
struct Segment : Said {
    std::optional<Verb> verb;
    /// What the piece is said to be: the "red" of "that one is red".
    std::optional<Thing> complement;
    /// The class of the joining word that comes before the segment.
    WordClass opener = WordClass::Stop;
    Subject subject = Subject::Either;
    int sentence = 0;
    bool isNegated = false;
    /// A segment that gives a condition or a purpose neither asks nor asserts.
    bool isCondition = false;
    bool isPurpose = false;
    bool isLater = false;
    bool isQuestion = false;
    bool saysNothing = false;
    bool saysOff = false;
    /// The words that mark the segment as a correction, as a possible correction, or as to be done earlier.
    std::optional<TextSpan> corrects;
    std::optional<TextSpan> hesitates;
    std::optional<TextSpan> earlier;

    bool hasContent() const { return thing || spot.isSaid() || !ties.empty(); }
};

/// Cuts words into segments. A segment with a word that the grammar cannot use is not sure.
std::vector<Segment> segmentsOf(std::span<const Word> words);

} // namespace tacit::wall
