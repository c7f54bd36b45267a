#pragma once

#include "labels/label.h"
#include "labels/situation.h"
#include "language/lexicon.h"
#include "language/reading.h"

namespace tacit {

/// Goes up when the rules would label the same situation differently.
inline constexpr int ruleLabellerVersion = 2;

/// Labels an utterance from its situation alone. What the grammar cannot read is unsure, never kept.
MaximLabels labelByRules(const Situation& situation, const Lexicon& lexicon);

/// The ways to carry the utterance out. The goal has no part in them.
Readings readingsIn(const Situation& situation, const Lexicon& lexicon);

} // namespace tacit
