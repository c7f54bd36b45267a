#pragma once

#include "base/setting.h"
#include "game/events.h"

namespace tacit::speaker {

/// Says which types of speaker the speaker's seat plays. `Free` leaves the wording to the player.
enum class Brief : std::uint8_t { Both, Pragmatic, Literal, Free };
constexpr auto namesOf(Brief /*tag*/)
{
    return nameList("both", "pragmatic", "literal", "free");
}

/// Whether the builder may ask, must rate its confidence, or both.
enum class Mode : std::uint8_t { Ask, Confidence, Both };
constexpr auto namesOf(Mode /*tag*/)
{
    return nameList("ask", "confidence", "both");
}

enum class Reply : std::uint8_t { Single, Interpretations };
constexpr auto namesOf(Reply /*tag*/)
{
    return nameList("single", "interpretations");
}

inline constexpr int fullGameTrials = 40;
inline constexpr int personTrials = 10;

/// Holds the conditions of a speaker game. `table` gives each one's key, label and help text.
struct Settings {
    int trials = fullGameTrials;
    Brief brief = Brief::Both;
    int pointsRight = 10;
    int pointsWrong = -10;
    int pointsAsk = -5;
    Switch decline = Switch::Off;
    Mode mode = Mode::Ask;
    Reply reply = Reply::Single;
    int pointsList = -2;

    bool allowsQuestions() const { return mode != Mode::Confidence && reply == Reply::Single; }
    bool needsRating() const { return mode != Mode::Ask; }

    static const std::vector<Setting<Settings>>& table();
    bool operator==(const Settings&) const = default;
};

} // namespace tacit::speaker
