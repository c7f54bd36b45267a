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
ChatRequest promptFor(const Observation& observation, const PromptBook& book);
/// Describes blocks as stacks, such as "3 red at (5,5); 1 blue at (1,9) (2,9)", where a square is
/// (column,row).
std::string stacksText(const std::vector<Piece>& pieces);
/// The schema of the seat's structured reply.
Json replySchemaFor(const Observation& seen);
/// The action that a structured reply chose, or what is wrong with it.
tl::expected<Action, std::string> actionChosen(const Json& choice, const Observation& seen);
/// Returns the tools that a model builder is offered. The speaker gets none.
std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book);
/// The action in a model's reply, or what is wrong with the reply.
tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen, Attempt attempt);

} // namespace tacit::speaker
