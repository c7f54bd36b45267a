#pragma once

#include "base/json.h"

namespace tacit {

/// What `Json::parse` gives, in half the time. Nothing for text that is long, faulty or unusual, which is
/// left to that.
std::optional<Json> quickJson(std::string_view text);

} // namespace tacit
