#pragma once

#include "base/names.h"

#include <cstdint>

namespace tacit {

/// When a rule builder asks.
enum class AskPolicy : std::uint8_t {
    /// It learns whom to trust, and asks when a question is worth more than a guess.
    Rational,
    AlwaysAsk,
    NeverAsk,
    /// It learns whom to trust and rates its confidence by that, but asks everyone alike.
    BlindAsk,
};
constexpr auto namesOf(AskPolicy /*tag*/)
{
    return nameList("rational", "always-ask", "never-ask", "blind-ask");
}

} // namespace tacit
