#pragma once

#include "game/actions.h"
#include "games/speaker/stimulus.h"
#include "world/board_text.h"

#include <QString>

/// Build What I Mean's notation: a block is `Color,X,Y,Z` with X = 100x - 400, Y = 100y + 50, Z = 100z - 400.
namespace tacit::bwim {

/// Reads the list of blocks that the text starts with. Prose may follow the list.
tl::expected<Submit, std::string> parseBlocks(const QString& text);

/// Reads a stimulus list in CSV. Throws InputError.
speaker::StimulusList readStimuli(const QString& path, std::string_view text, const std::string& name);
/// A builder's reply: `[BUILD];blocks`, `[ASK];question`, `[DECLINE]` or `Coordinates:blocks;Rating:N`.
/// Tacit's own list of interpretations has a line `[READING] words [BUILD];blocks` for each.
/// The error says what could not be read.
tl::expected<Action, std::string> parseBuilderReply(std::string_view reply);

} // namespace tacit::bwim
