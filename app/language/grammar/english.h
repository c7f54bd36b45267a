#pragma once

#include "language/grammar/lexicon.h"

namespace tacit {

/// Read once. Throws InputError if the file is broken.
const Lexicon& englishLexicon();
/// A few digits that change with the lexicon's words, but not with its comments or layout.
const std::string& lexiconDigest();
/// Whether it comes from the user's folder.
bool isLexiconEdited();

} // namespace tacit
