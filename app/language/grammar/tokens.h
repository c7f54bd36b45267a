#pragma once

#include "base/text.h"

namespace tacit {

struct Token {
    /// Lower case, without apostrophes.
    std::string text;
    TextSpan span;
};

/// Words, numbers and single marks. Hyphens, quotes and emphasis marks only separate.
std::vector<Token> tokenise(std::string_view text);

} // namespace tacit
