#pragma once

#include "game/situation.h"
#include "labels/codebook.h"
#include "models/prompt_book.h"
#include "record/entry.h"

namespace tacit {

// A judge is a model that labels an utterance directly. These functions write its prompt and parse its reply.

/// Builds the judge's prompt from the codebook and one situation. The prompt holds nothing that came after
/// the utterance, and does not say which player had which seat.
std::vector<ChatMessage> judgePromptFor(const Situation& situation, const Codebook& codebook,
                                        const PromptBook& book);
/// The labels in a judge's reply. The error says what is wrong, for a reminder.
tl::expected<SomeLabels, std::string> labelsInReply(std::string_view reply, const Codebook& codebook,
                                                    bool hasBoard);

} // namespace tacit
