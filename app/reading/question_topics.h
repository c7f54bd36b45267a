#pragma once

#include "language/grammar/lexicon.h"
#include "language/grammar/meaning.h"

namespace tacit {

/// The first color and the first number in the question, wherever they stand.
Description valuesIn(std::string_view question, const Lexicon& lexicon);
/// What a question asks about, even one that only offers a value, as "Should they be red?" does.
Meaning meaningOfQuestion(std::string_view question, bool colorIsOpen, const Lexicon& lexicon);

} // namespace tacit
