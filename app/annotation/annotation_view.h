#pragma once

#include "match/dialogue_line.h"

namespace tacit {

/// Another source's labels of an utterance, with the name under which they are shown.
struct NamedLabels {
    std::string name;
    SomeLabels labels;
};

/// All that the screen may show of one utterance, as AnnotationSession prepares it. Whatever the annotator
/// must not see is left out, so the screen cannot show it by mistake.
struct AnnotationView {
    /// What the speaker could see, including the board as it was before the utterance.
    StageView seen;
    /// The dialogue so far, as the speaker remembered it, without players' names.
    std::vector<std::string> dialogue;
    /// Who speaks and how, such as "D2 says" or "Builder asks".
    std::string heading;
    std::string text;
    /// The move that a confirmation goes with, in words.
    std::string move;

    /// The labels that this annotator has saved so far.
    SomeLabels own;
    /// What `AnnotationSession::commit` would save for the dimensions that have no label yet.
    SomeLabels offered;
    /// Other sources' labels. A reviewer sees the machines', an adjudicator sees the annotators' under
    /// letters, and a blind annotator sees all of them, but only after revealing what followed.
    std::vector<NamedLabels> others;
    /// True if the annotators' labels have changed since this adjudicator ruled on them.
    bool isStale = false;
    bool isDone = false;
    /// In blind labelling: why a label that is given now would not be blind. Otherwise empty.
    std::string whyNotBlind;
    /// Lines that say who spoke and how the turn went on. They are empty until the annotator reveals them.
    std::vector<std::string> sequel;

    /// Whether the dimension has neither a label nor an offer, and so waits for the annotator.
    bool isOpen(const Dimension& dimension) const
    {
        return !own.contains(dimension) && !offered.contains(dimension);
    }
    /// The dimension to start with: the first that is open, or else the first flout.
    Dimension firstInDoubt(const std::vector<Dimension>& dimensions) const;
};

/// The part of the view that does not depend on labels.
AnnotationView blindViewOf(const History& history, std::size_t step);
/// Returns the last step that revealing shows: the end of the turn, or an earlier step if the turn is long.
std::size_t lastStepOfSequel(const History& history, std::size_t step);
std::vector<std::string> sequelOf(const History& history, std::size_t step);

} // namespace tacit
