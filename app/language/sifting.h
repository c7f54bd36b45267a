#pragma once

#include "language/lexicon.h"

namespace tacit {

/// An utterance's words, sorted before the grammar sees them.
struct SiftedWords {
    /// Those that the grammar can use.
    std::vector<Word> words;
    std::vector<TextSpan> unknown;
    std::vector<TextSpan> riddles;
    /// Stretches of plain English with nothing of the build in them. Not reading those loses nothing.
    std::vector<TextSpan> asides;
    bool isSmallTalk = false;
};

SiftedWords sift(std::vector<Word> words, std::string_view text);

} // namespace tacit
