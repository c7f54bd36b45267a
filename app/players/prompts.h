#pragma once

#include "games/game.h"
#include "models/prompt_book.h"
#include "record/entry.h"

/// An observation as messages to a model. Nothing else goes in, so a prompt cannot leak what its seat
/// may not know. What stays the same from turn to turn comes first, for prompt caches and the transcript.
namespace tacit {

PromptBook::Values pointsOf(const speaker::Settings& settings);

std::vector<ChatMessage> promptFor(const speaker::Observation& observation, const PromptBook& book);
std::vector<ChatMessage> promptFor(const director::Observation& observation, const PromptBook& book,
                                   std::optional<director::Persona> persona);

} // namespace tacit
