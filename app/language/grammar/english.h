#pragma once

#include "language/grammar/lexicon.h"

namespace tacit {

/// Returns the English lexicon, which is loaded on first use. Throws InputError if its file is broken.
const Lexicon& englishLexicon();
/// A few digits that change with the lexicon's words, but not with its comments or layout.
const std::string& lexiconDigest();
/// Whether the lexicon comes from the user's folder and not from the shipped data.
bool isLexiconEdited();

} // namespace tacit
