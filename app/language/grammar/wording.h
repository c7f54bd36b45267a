#pragma once

#include "language/grammar/lexicon.h"

#include <span>

/// What can be told of an utterance from its words alone, on any board.
namespace tacit {

/// Returns the spans of the riddles in the words: codes, and roundabout names of colors. A word in a riddle
/// that hints at a color is changed to that color.
std::vector<TextSpan> settleRiddles(std::vector<Word>& words, std::string_view text);

/// Whether the word parts one phrase from the next.
bool isBreak(const Word& word);
/// Whether the word names a piece, a color or a place.
bool isOfTheBuild(const Word& word);

/// Whether the words are surely English about something other than the build.
bool isOffTask(std::span<const Word> words);

/// The words that the grammar does not know, and those that it knows it cannot follow, with neighbours
/// joined. Unknown words in an aside with nothing of the build in it are left out unless `withAsides` is set.
std::vector<TextSpan> unknownWords(std::span<const Word> words, bool withAsides);

} // namespace tacit
