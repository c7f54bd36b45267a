#pragma once

#include "base/text.h"

namespace tacit {

/// One word, number or mark of a text, before it is looked up in the lexicon.
struct Token {
    /// The token in lower case and without apostrophes.
    std::string text;
    TextSpan span;
};

/// Splits a text into words, numbers and single marks. Hyphens, quotes and emphasis marks only separate
/// tokens.
std::vector<Token> tokenise(std::string_view text);

} // namespace tacit
