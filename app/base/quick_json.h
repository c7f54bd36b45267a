#pragma once

#include "base/json.h"

namespace tacit {

/// A fast path that gives the same value as `Json::parse` in half the time. Returns nothing for text that is
/// long, faulty or unusual; the caller then falls back on `Json::parse`.
std::optional<Json> quickJson(std::string_view text);

} // namespace tacit
