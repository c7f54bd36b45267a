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

/// If the answer only picks from the question's list, as "the third one" does, returns the words of that
/// choice. They are empty if the list is too short.
std::optional<std::string> choiceNamedBy(const std::string& answer, const std::string& question);

} // namespace tacit
