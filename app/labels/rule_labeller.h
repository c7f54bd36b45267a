#pragma once

#include "labels/label.h"
#include "labels/situation.h"
#include "language/lexicon.h"

namespace tacit {

/// Goes up when the rules would label the same situation differently.
inline constexpr int ruleLabellerVersion = 1;

/// Labels an utterance from its situation alone. What the grammar cannot read is unsure, never kept.
MaximLabels labelByRules(const Situation& situation, const Lexicon& lexicon);

} // namespace tacit
