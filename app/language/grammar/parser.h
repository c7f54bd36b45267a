#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// Text to meaning. It never fails: what it cannot use is listed in `Meaning::skipped`.
Meaning parseUtterance(std::string_view text, const Lexicon& lexicon);

/// The same for words that have been looked up, with their riddles settled.
Meaning meaningOf(std::span<const Word> words);

/// Whether a question is put to this seat, or to everyone.
bool isOpenTo(Seat seat, std::string_view question, const Lexicon& lexicon);

} // namespace tacit
