#pragma once

#include "game/hearing.h"
#include "language/statements/statements.h"

namespace tacit {

class Lexicon;

/// Goes up when the grammar or the checker would label the same situation differently.
inline constexpr int grammarVersion = 3;

/// The reader that needs no model. It always gives its best guess, and marks as certain only what it is sure
/// of.
Statements readByGrammar(const Hearing& hearing, const Lexicon& lexicon);

} // namespace tacit
