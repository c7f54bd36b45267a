#pragma once

#include "base/json.h"
#include "models/fault.h"
#include "models/services.h"

#include <set>

/// Parameters that a model may reject, and that a game can do without.
namespace tacit {

/// The one among those sent that this fault complains of, if any.
std::optional<std::string> rejectedParameter(const Fault& fault, const Json& sent, Protocol protocol);
/// A token cap that is rejected under its new name goes under its old one.
Json without(const std::set<std::string>& dropped, Json parameters);

} // namespace tacit
