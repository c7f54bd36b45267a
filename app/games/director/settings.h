#pragma once

#include "base/setting.h"
#include "game/events.h"
#include "world/move.h"
#include "world/seat.h"

namespace tacit::director {

enum class Preset : std::uint8_t { Tacit, Craft };
constexpr auto namesOf(Preset /*tag*/)
{
    return nameList("tacit", "craft");
}

/// Says who sees the walls: each Director one, each Director all three, or the Builder, who then plays alone.
enum class Info : std::uint8_t { Separate, Shared, Solo };
constexpr auto namesOf(Info /*tag*/)
{
    return nameList("separate", "shared", "solo");
}

enum class Speakers : std::uint8_t { All, Random };
constexpr auto namesOf(Speakers /*tag*/)
{
    return nameList("all", "random");
}

enum class Memory : std::uint8_t { All, Turn };
constexpr auto namesOf(Memory /*tag*/)
{
    return nameList("all", "turn");
}

enum class HiddenSpans : std::uint8_t { Allow, Forbid };
constexpr auto namesOf(HiddenSpans /*tag*/)
{
    return nameList("allow", "forbid");
}

enum class Start : std::uint8_t { Empty, Layer1, Layer2, D1, D2, D3, Random };
constexpr auto namesOf(Start /*tag*/)
{
    return nameList("empty", "layer1", "layer2", "D1", "D2", "D3", "random");
}

enum class Level : std::uint8_t { Easy, Medium, Hard, Published };
constexpr auto namesOf(Level /*tag*/)
{
    return nameList("easy", "medium", "hard", "published");
}

/// How a model Builder is told to listen.
enum class Stance : std::uint8_t { Base, Literal, Pragmatic };
constexpr auto namesOf(Stance /*tag*/)
{
    return nameList("base", "literal", "pragmatic");
}

enum class Assist : std::uint8_t { None, Oracle, Explore };
constexpr auto namesOf(Assist /*tag*/)
{
    return nameList("none", "oracle", "explore");
}

enum class ExploreFeedback : std::uint8_t { Legality, Views, Goal };
constexpr auto namesOf(ExploreFeedback /*tag*/)
{
    return nameList("legality", "views", "goal");
}

inline constexpr std::size_t triesInATurn = 3;
inline constexpr int wordingsOfAStance = 3;

/// Holds the conditions of a Director game. `table` gives each one's key, label and help text.
struct Settings {
    Info info = Info::Separate;
    Frame frame = Frame::Physical;
    Speakers speakers = Speakers::All;
    Memory memory = Memory::All;
    HiddenSpans hiddenSpans = HiddenSpans::Allow;
    /// The progress that counts as solved; absent where only the exact goal does.
    std::optional<double> solvedAt;
    int turns = 20;
    Start start = Start::Empty;
    Switch personas = Switch::Off;
    Level level = Level::Medium;
    Stance prompt = Stance::Base;
    Assist assist = Assist::None;
    int oracleMoves = 5;
    ExploreFeedback exploreFeedback = ExploreFeedback::Legality;
    /// The most words that a Director is asked to use in a message.
    std::optional<int> words;
    /// Which wording of its stance a model Builder gets, counted from 1.
    int wording = 1;

    static Settings of(Preset preset);
    static const std::vector<Setting<Settings>>& table();
    BuildRules buildRules() const;
    /// Returns the seats that are in play. A solo game has only the Builder.
    std::vector<Seat> seats() const;
    bool operator==(const Settings&) const = default;
};

} // namespace tacit::director
