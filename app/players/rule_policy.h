#pragma once

#include "base/names.h"
#include "language/realise/flouts.h"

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

/// A habit of breaking one maxim.
struct FloutPolicy {
    Maxim maxim = Maxim::Quantity;
    /// The share of turns in which to try. A position may give no room for it.
    double rate = 1;
};

/// How a rule player is to play. Each game heeds the parts that mean something in it.
struct RulePolicy {
    AskPolicy asking = AskPolicy::Rational;
    std::optional<FloutPolicy> flouting;
    /// This is for the player's own dice only.
    Seed seed{};
};

} // namespace tacit
