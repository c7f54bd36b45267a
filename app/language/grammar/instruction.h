#pragma once

#include "language/grammar/lexicon.h"

#include <span>

/// What the speaker game adds to the grammar of grids: figures of more than one color or line, and the
/// joining of a request that is told in several pieces.
namespace tacit {

/// Parses an instruction of the speaker game. Like `parseUtterance`, it never fails.
Meaning parseInstruction(std::string_view text, const Lexicon& lexicon);

/// A phrase such as "until it is five high" that is taken out of the words before parsing. It is then applied
/// to the request that it stood in or after.
struct Detail {
    TextSpan words;
    Form form;
    /// How many empty squares lie between the new blocks and their anchor.
    std::optional<int> gap;
    std::optional<int> count;
    std::optional<Shape> shape;
};

/// Adds the words that clipped speech leaves out, so that "on yellow" is read as "on the yellow".
void spellOut(std::vector<Word>& words);
/// Removes from `words` the phrases that the phrase grammar has no rule for, and returns them as details.
std::vector<Detail> liftDetails(std::vector<Word>& words);
/// Removes from `words` a run of colors, such as "red, then blue, then a green on top", and returns it as a
/// pattern.
std::optional<Detail> liftPattern(std::vector<Word>& words);

} // namespace tacit
