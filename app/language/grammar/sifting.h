#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// An utterance's words, sorted before the grammar sees them.
struct SiftedWords {
    /// The words that the grammar can use.
    std::vector<Word> words;
    std::vector<TextSpan> unknown;

    /// Stretches of plain English that say nothing about the build. Leaving them unread loses nothing.
    std::vector<TextSpan> asides;
};

SiftedWords sift(std::span<const Word> words);

} // namespace tacit
