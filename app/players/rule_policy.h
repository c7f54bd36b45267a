#pragma once

#include "base/names.h"
#include "language/realise/flouts.h"

#include <cstdint>

namespace tacit {

/// Decides when a rule builder asks a question.
enum class AskPolicy : std::uint8_t {
    /// The builder learns whom to trust, and asks when a question is worth more than a guess.
    Rational,
    AlwaysAsk,
    NeverAsk,
    /// The builder learns whom to trust and rates its confidence by that, but asks every speaker alike.
    BlindAsk,
};
constexpr auto namesOf(AskPolicy /*tag*/)
{
    return nameList("rational", "always-ask", "never-ask", "blind-ask");
}

/// Makes a rule Director break one maxim on purpose.
struct FloutPolicy {
    Maxim maxim = Maxim::Quantity;
    /// The share of turns in which the Director tries to flout. Some positions allow no such flout.
    double rate = 1;
};

/// How a rule player is to play. Each game heeds the parts that mean something in it.
struct RulePolicy {
    AskPolicy asking = AskPolicy::Rational;
    std::optional<FloutPolicy> flouting;
    /// Seeds the player's own random choices, and none of the game's.
    Seed seed{};
    /// How often a builder slips, from 0 to 1. Each game says what a slip is.
    double slipRate = 0;

    /// Draws whether it slips on this occasion. The same occasion always gives the same answer, so a game can
    /// be resumed.
    bool slips(int occasion) const
    {
        return slipRate > 0 && Dice(seed, Purpose::Slips, occasion).between(1, 10'000) <= slipRate * 10'000;
    }
};

} // namespace tacit
