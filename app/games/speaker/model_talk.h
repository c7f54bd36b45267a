#pragma once

#include "games/speaker/observation.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"
#include "models/spoken_reply.h"

namespace tacit::speaker {

// How a model is prompted in the speaker game, and how its replies are read.

/// The prompt files of the game's seats.
PromptBook::Outlines promptOutlines();
/// The values of the placeholders that give the points.
PromptBook::Values pointsOf(const Settings& settings);
std::vector<ChatMessage> promptFor(const Observation& observation, const PromptBook& book);
/// Returns the tools that a model builder is offered. The speaker gets none.
std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book);
/// The action in a model's reply, or what is wrong with the reply.
tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen, Attempt attempt);

} // namespace tacit::speaker
