#pragma once

#include "base/json.h"
#include "language/statements/statements.h"

/// Statements as label files hold them. A field that has its usual value is left out.
namespace tacit {

Json toJson(const Statements& statements);
/// Throws InputError.
Statements statementsFrom(const JsonNode& node);

} // namespace tacit
