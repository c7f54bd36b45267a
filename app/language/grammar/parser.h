#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// Parses a text. It never fails: words that it cannot use are listed in `Meaning::skipped`.
Meaning parseUtterance(std::string_view text, const Lexicon& lexicon);

/// Parses words that have already been looked up and passed through `settleRiddles`.
Meaning meaningOf(std::span<const Word> words);

/// Whether a question is put to this seat, or to everyone.
bool isOpenTo(Seat seat, std::string_view question, const Lexicon& lexicon);

} // namespace tacit
