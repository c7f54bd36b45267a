#pragma once

#include "games/setting.h"

namespace tacit::speaker {

/// Which speakers the speaker's seat plays. `Free` leaves the wording to the player.
enum class Brief : std::uint8_t { Both, Pragmatic, Literal, Free };
constexpr auto namesOf(Brief /*tag*/)
{
    return nameList("both", "pragmatic", "literal", "free");
}

inline constexpr int fullGameTrials = 40;
inline constexpr int personTrials = 10;

struct Settings {
    int trials = fullGameTrials;
    Brief brief = Brief::Both;
    int pointsRight = 10;
    int pointsWrong = -10;
    int pointsAsk = -5;
    Switch decline = Switch::Off;

    static const std::vector<Setting<Settings>>& table();
    bool operator==(const Settings&) const = default;
};

} // namespace tacit::speaker
