#pragma once

#include "games/game.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"

/// A builder's actions as tools. Each call stands for a line of the published reply syntax.
namespace tacit {

/// None for a seat that only speaks.
std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book);
/// The line that a call stands for, or what is wrong with the call.
tl::expected<std::string, std::string> commandFor(const ToolCall& call, GameKind game);
/// A call that a server left in the text, because it did not recognise it.
std::optional<ToolCall> toolCallInText(std::string_view text);

} // namespace tacit
