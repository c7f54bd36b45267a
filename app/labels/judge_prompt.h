#pragma once

#include "game/situation.h"
#include "labels/codebook.h"
#include "models/prompt_book.h"
#include "record/entry.h"

namespace tacit {

/// The codebook and one situation. Nothing that came after the utterance is in it, and no player's name.
std::vector<ChatMessage> judgePromptFor(const Situation& situation, const Codebook& codebook,
                                        const PromptBook& book);
/// The labels in a judge's reply. The error says what is wrong, for a reminder.
tl::expected<MaximLabels, std::string> labelsInReply(std::string_view reply, const Codebook& codebook);

} // namespace tacit
