#pragma once

#include "game/situation.h"
#include "labels/label.h"
#include "language/statements/statements.h"

namespace tacit {

class Lexicon;

/// Goes up when the checker would label the same reply of a model reader differently.
inline constexpr int checkerVersion = 1;

/// The codebook as code: it holds a reader's statements against what the situation says could be seen. It
/// quotes the words in its evidence, but no verdict depends on them.
MaximLabels check(const Statements& statements, const Situation& situation);

/// One reading of an utterance, with the labels that follow from it.
struct LabelledReading {
    Statements statements;
    MaximLabels labels;
};

LabelledReading labelByGrammar(const Situation& situation, const Lexicon& lexicon);

} // namespace tacit
