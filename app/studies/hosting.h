#pragma once

#include "record/participant.h"

namespace tacit {

class FieldReader;

/// What becomes of a group when a member leaves, or keeps the others waiting for too long.
enum class OnLeaving : std::uint8_t { End, Wait, StandIn };

constexpr auto namesOf(OnLeaving /*tag*/)
{
    return nameList("end", "wait", "stand-in");
}

/// How a study forms its groups and holds them together.
struct GroupRules {
    /// How long someone waits in the lobby before they are sent home.
    std::chrono::seconds lobbyLimit{600};
    /// How long a member may keep the others waiting without touching a key, the mouse or the screen.
    std::chrono::seconds idleLimit{240};
    OnLeaving onLeaving = OnLeaving::End;
    /// The player who takes the seat of a member who has left.
    std::string standIn = "rule";

    /// Reads as much as it can, and leaves every fault with `fields`.
    static GroupRules from(const JsonNode& node, FieldReader& fields);
};

/// What a recruiter's participant is given when they leave.
struct Handback {
    std::string code;
    /// The address to which the browser goes. It may be empty.
    std::string redirect;
};

/// How a study is offered on the web. None of it can change a result, so it is no part of a version.
struct Hosting {
    static constexpr double usualSpendingLimit = 25;

    /// The name under which a recruiter puts a person's id into the address. If the study names one, nobody
    /// takes part without it.
    std::string idParameter;
    /// How many people may be under way or complete. Zero stands for the study's number of participants.
    int places = 0;
    /// The limit is in US dollars, over the whole study. Zero means none.
    std::optional<double> spendingLimit;
    std::map<WayOut, Handback> handbacks;

    /// Reads as much as it can, and leaves every fault with `fields`.
    static Hosting from(const JsonNode& node, FieldReader& fields);
    Handback handbackFor(WayOut way) const;
};

} // namespace tacit
