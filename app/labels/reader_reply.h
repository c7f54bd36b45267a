#pragma once

#include "base/json.h"
#include "game/hearing.h"
#include "language/statements/statements.h"

/// The form in which a model says what it read, and its way to statements. The model quotes words and names
/// cells; all that can be worked out from the board is worked out here.
namespace tacit {

/// The JSON Schema of the reply. Every field is required, as strict services demand.
Json readerSchemaFor(const Hearing& hearing);
/// The error says what is wrong, for a reminder.
tl::expected<Statements, std::string> statementsInReply(std::string_view reply, const Hearing& hearing);

} // namespace tacit
