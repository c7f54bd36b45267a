#pragma once

#include "match/dialogue_line.h"

namespace tacit {

/// A label for each maxim that has one.
using SomeLabels = std::map<Maxim, Label>;

struct NamedLabels {
    std::string name;
    SomeLabels labels;
};

/// All that the screen may show of one utterance. What is hidden is absent.
struct AnnotationView {
    /// What the speaker could see, with the board before.
    StageView seen;
    /// The dialogue so far, as the speaker remembered it, without players' names.
    std::vector<std::string> dialogue;
    /// "D2 says", "Builder asks".
    std::string heading;
    std::string text;
    /// The move that a confirmation goes with, in words.
    std::string move;

    SomeLabels own;
    /// What `Desk::commit` would save for the maxims that have no label yet.
    SomeLabels offered;
    /// For a reviewer the machine's, for an adjudicator the annotators' under letters, and once revealed all.
    std::vector<NamedLabels> others;
    /// A label under this ruling has changed.
    bool isStale = false;
    bool isDone = false;
    /// In blind labelling: why a label that is given now would not be blind. Otherwise empty.
    std::string whyNotBlind;
    /// Once revealed: who spoke, and the rest of the turn.
    std::vector<std::string> sequel;

    /// The maxim to start with: the first that is disputed, or else flouted.
    Maxim firstInDoubt() const;
};

/// The part of the view that does not depend on labels.
AnnotationView blindViewOf(const History& history, std::size_t step);
/// The end of the turn, or in a long one the last step that is shown.
std::size_t lastStepOfSequel(const History& history, std::size_t step);
std::vector<std::string> sequelOf(const History& history, std::size_t step);

} // namespace tacit
