#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// The phrases between two joining words such as "and" or a comma. A segment holds at most one verb and one
/// description. `addClauses` joins segments into clauses.
struct Segment {
    Clause clause;
    std::optional<Verb> verb;
    bool hasDescription = false;
    /// True after "and" or "then". A place in the segment then belongs to what follows, not to what came
    /// before.
    bool conjoined = false;
    /// True after "with". The segment then names the blocks that the previous verb is to use.
    bool instrument = false;
    bool pointsThere = false;
    bool negated = false;
    /// The words that mark the segment as a correction, as to be done earlier, or as to be done later.
    std::optional<TextSpan> corrects;
    std::optional<TextSpan> earlier;
    std::optional<TextSpan> later;

    bool isEmpty() const { return clause.words.begin == clause.words.end; }
};

/// One sentence of an utterance, cut into segments.
struct Sentence {
    std::vector<Segment> segments;
    /// True if the sentence asks for information. A polite request such as "Could you put ...?" does not.
    bool asks = false;
};

/// Cuts words into sentences and segments. What belongs to the whole utterance goes into `meaning`.
std::vector<Sentence> sentencesOf(std::span<const Word> words, Meaning& meaning);

/// Gives `target` the places that `source` names.
void addPlaces(Clause& target, const Clause& source);

} // namespace tacit
