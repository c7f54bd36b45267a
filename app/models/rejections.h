#pragma once

#include "base/json.h"
#include "models/fault.h"
#include "models/services.h"

#include <set>

/// Some models reject request parameters that a game can do without. These functions find and remove such
/// parameters, so that the call can be repeated.
namespace tacit {

/// Returns the name of the parameter in `sent` that the fault complains of, if there is one.
std::optional<std::string> rejectedParameter(const Fault& fault, const Json& sent, Protocol protocol);
/// Returns the parameters without the dropped ones. If "max_completion_tokens" is dropped, its value is sent
/// under the older name "max_tokens".
Json without(const std::set<std::string>& dropped, Json parameters);

} // namespace tacit
