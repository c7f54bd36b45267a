#pragma once

#include "game/situation.h"
#include "labels/label.h"
#include "language/statements/statements.h"

namespace tacit {

class Lexicon;

/// Raise this whenever the checker would label the same reply of a model reader differently.
inline constexpr int checkerVersion = 1;

/// The checker, which applies the codebook. It labels an utterance by comparing a reader's statements with
/// what the speaker could see. It quotes the utterance as evidence, but no verdict depends on the wording.
MaximLabels check(const Statements& statements, const Situation& situation);

/// One reading of an utterance, with the labels that follow from it.
struct LabelledReading {
    Statements statements;
    MaximLabels labels;
};

LabelledReading labelByGrammar(const Situation& situation, const Lexicon& lexicon);

} // namespace tacit
