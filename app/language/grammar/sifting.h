#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// An utterance's words, sorted before the grammar sees them.
struct SiftedWords {
    /// Those that the grammar can use.
    std::vector<Word> words;
    std::vector<TextSpan> unknown;

    /// Stretches of plain English with nothing of the build in them. Not reading those loses nothing.
    std::vector<TextSpan> asides;
};

SiftedWords sift(std::span<const Word> words);

} // namespace tacit
