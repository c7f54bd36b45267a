#pragma once

#include "games/director/observation.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"
#include "models/spoken_reply.h"

namespace tacit::director {

// How a model is prompted in the Director game, and how its replies are read.

/// The prompt files of the game's seats.
PromptBook::Outlines promptOutlines();
std::set<std::string> laterPromptSections();
/// The persona is empty if the model has none.
ChatRequest promptFor(const Observation& observation, const PromptBook& book, const std::string& persona);
/// The most characters of a Director's structured message.
std::size_t longestMessage(const Settings& settings);
/// The schema of the seat's structured reply.
Json replySchemaFor(const Observation& seen);
/// The action that a structured reply chose, or what is wrong with it.
tl::expected<Action, std::string> actionChosen(const Json& choice, const Observation& seen);
/// Returns the tools that a model Builder is offered. A Director gets none.
std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book);
/// The action in a model's reply, or what is wrong with the reply.
tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen, Attempt attempt);

} // namespace tacit::director
