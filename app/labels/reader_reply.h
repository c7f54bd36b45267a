#pragma once

#include "base/json.h"
#include "game/hearing.h"
#include "language/statements/statements.h"

/// Defines the form of a model reader's reply, and turns a reply into statements. The model only quotes words
/// and names cells; all that can be worked out from the board is worked out here.
namespace tacit {

/// The JSON Schema of the reply. Every field is required, as strict services demand.
Json readerSchemaFor(const Hearing& hearing);
/// Turns a reply into statements. The error says what is wrong, for a reminder to the model.
tl::expected<Statements, std::string> statementsInReply(std::string_view reply, const Hearing& hearing);

} // namespace tacit
