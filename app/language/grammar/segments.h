#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// The phrases between two joining words. It holds at most one verb and one description.
struct Segment {
    Clause clause;
    std::optional<Verb> verb;
    bool hasDescription = false;
    /// It follows "and" or "then", so a place in it looks ahead rather than back.
    bool conjoined = false;
    /// It follows "with", so it is what the verb before is to use.
    bool instrument = false;
    bool pointsThere = false;
    bool negated = false;
    /// The words that mark it as a correction, as to be done earlier, or as to be done later.
    std::optional<TextSpan> corrects;
    std::optional<TextSpan> earlier;
    std::optional<TextSpan> later;

    bool isEmpty() const { return clause.words.begin == clause.words.end; }
};

struct Sentence {
    std::vector<Segment> segments;
    /// It asks for information. "Could you put ...?" does not.
    bool asks = false;
};

/// Cuts words into sentences and segments. What belongs to the whole utterance goes into `meaning`.
std::vector<Sentence> sentencesOf(std::span<const Word> words, Meaning& meaning);

/// Gives `target` the places that `source` names.
void addPlaces(Clause& target, const Clause& source);

} // namespace tacit
