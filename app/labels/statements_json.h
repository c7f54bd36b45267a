#pragma once

#include "base/json.h"
#include "language/statements/statements.h"

/// Converts statements to and from the JSON that label files hold. A field with its usual value is left out.
namespace tacit {

Json toJson(const Statements& statements);
/// Throws InputError.
Statements statementsFrom(const JsonNode& node);

} // namespace tacit
