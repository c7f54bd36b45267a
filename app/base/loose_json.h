#pragma once

#include "base/json.h"

/// Reading what other programs send, which puts null or nothing almost anywhere. None of it throws.
namespace tacit {

/// Null where the field is absent or its parent is no object.
const Json& fieldOf(const Json& object, const char* key);
/// Empty for anything but an array.
const Json& itemsOf(const Json& value);
/// A string, or the joined "text" of a list of parts. Empty for anything else.
std::string textOf(const Json& value);
std::string textOf(const Json& object, const char* key);
std::optional<int> countOf(const Json& object, const char* key);

} // namespace tacit
