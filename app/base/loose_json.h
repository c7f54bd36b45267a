#pragma once

#include "base/json.h"

/// These functions read JSON from other programs, in which almost any field may be null or missing. They
/// never throw.
namespace tacit {

/// Returns the field, or null if it is absent or `object` is not an object.
const Json& fieldOf(const Json& object, const char* key);
/// Returns the value if it is an array, and otherwise an empty array.
const Json& itemsOf(const Json& value);
/// Returns a string as it is, or joins the "text" fields of a list of parts. Any other value gives "".
std::string textOf(const Json& value);
std::string textOf(const Json& object, const char* key);
std::optional<int> countOf(const Json& object, const char* key);

} // namespace tacit
