#pragma once

#include "game/hearing.h"
#include "language/statements/statements.h"

namespace tacit {

class Lexicon;

/// Raise this number whenever the grammar or the checker would label the same situation differently.
inline constexpr int grammarVersion = 3;

/// Reads an utterance with the built-in grammar, which needs no model. It always gives its best guess, and
/// marks as certain only what it is sure of.
Statements readByGrammar(const Hearing& hearing, const Lexicon& lexicon);

} // namespace tacit
