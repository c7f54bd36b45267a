#pragma once

#include "language/grammar/lexicon.h"
#include "language/grammar/meaning.h"

namespace tacit {

/// Returns the first color and the first number above one in the question, wherever they stand.
Description valuesIn(std::string_view question, const Lexicon& lexicon);
/// Parses a question and finds its topics. A question that only offers a value, such as "Should they be
/// red?", asks about that value's topic; an offered color counts only if `colorIsOpen`.
Meaning meaningOfQuestion(std::string_view question, bool colorIsOpen, const Lexicon& lexicon);

} // namespace tacit
