#pragma once

#include "language/grammar/lexicon.h"

#include <span>

/// What the speaker game adds to the grammar of grids: figures of more than one color or line, and the
/// joining of a request that is told in several pieces.
namespace tacit {

/// A speaker's text to meaning. Like `parseUtterance`, it never fails.
Meaning parseInstruction(std::string_view text, const Lexicon& lexicon);

/// A detail that was lifted out of the words, to be given to the request that it stands in or after.
struct Detail {
    TextSpan words;
    Form form;
    /// How many empty squares lie between the new blocks and their anchor.
    std::optional<int> gap;
    std::optional<int> count;
    std::optional<Shape> shape;
};

/// Spells out what clipped speech leaves unsaid: "on yellow" is on the yellow one.
void spellOut(std::vector<Word>& words);
/// Takes the details that the phrase grammar has no rule for out of the words.
std::vector<Detail> liftDetails(std::vector<Word>& words);
/// Takes a run of colors out of the words, such as "red, then blue, then a green on top".
std::optional<Detail> liftPattern(std::vector<Word>& words);

} // namespace tacit
