#pragma once

#include "game/events.h"
#include "world/progress.h"

namespace tacit {

enum class SpeakerType : std::uint8_t { Pragmatic, Literal };
constexpr auto namesOf(SpeakerType /*tag*/)
{
    return nameList("pragmatic", "literal");
}

/// A finished turn with its derived scores. A field is absent where it does not apply to the game.
struct TurnResult {
    int turn = 0;
    Outcome outcome = Outcome::Correct;
    bool asked = false;
    std::optional<Refusal> refusal;
    bool unknowable = false;
    std::optional<int> points;
    std::optional<SpeakerType> speakerType;
    std::optional<Progress> progress;
    std::optional<int> confidence;
};

} // namespace tacit
