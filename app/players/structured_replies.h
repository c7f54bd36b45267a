#pragma once

#include "game/actions.h"
#include "players/builder_tools.h"

namespace tacit {

// These helpers make and read the schemas of structured replies, in any game. A reply is
// {"reply": {"action": ..., ...}}. Every string and list in it is bounded, so that a model cannot ramble.
// Services write an object's fields in alphabetical order, so the fields are named for the order that suits.

/// One thing that a seat can do, with the fields that go with it.
Json alternative(const std::string& action, Json fields = Json::object());
/// The schema of a reply that is one of these alternatives.
Json replySchema(const std::vector<Json>& alternatives);
/// An object that has all of these fields and no other.
Json exactObject(Json fields);
Json listOf(const Json& item, int fewest, int most);
Json wholeNumberIn(int lowest, int highest);
/// One line of plain words. It can hold no markup, in which a model could reason aloud.
Json wordsUpTo(std::size_t characters);

/// Returns the alternative that a reply chose, or nothing if the reply is not structured.
std::optional<Json> choiceIn(const ModelReply& reply);
/// Reads a field of `wordsUpTo(characters)`. A sentence that the bound cut short is left out, if a whole one
/// came before it.
tl::expected<std::string, std::string> wordsIn(const Json& choice, const char* key, std::size_t characters);

} // namespace tacit
