#pragma once

#include "world/dice.h"
#include "world/move.h"
#include "world/wall.h"

namespace tacit {

/// Grice's four maxims of conversation. A flout is an utterance that breaks one of them.
enum class Maxim : std::uint8_t { Quantity, Quality, Relation, Manner };
constexpr auto namesOf(Maxim /*tag*/)
{
    return nameList("quantity", "quality", "relation", "manner");
}

/// The kinds of flout that Tacit can both find and produce.
enum class Flout : std::uint8_t {
    TooLittle,
    TooMuch,
    FalseGoal,
    FalseBoard,
    Unsupported,
    OffTask,
    AlreadyDone,
    NotYet,
    IgnoresQuestion,
    Ambiguous,
    Obscure,
    Prolix,
    Disorderly,
};
constexpr auto namesOf(Flout /*tag*/)
{
    return nameList("too-little", "too-much", "false-goal", "false-board", "unsupported", "off-task",
                    "already-done", "not-yet", "ignores-question", "ambiguous", "obscure", "prolix",
                    "disorderly");
}
Maxim maximOf(Flout flout);
/// Names something of that color, such as "a ripe tomato", for use in a riddle.
std::string_view likenessOf(Color color);

/// The situation that a flout is written for: what a Director knows, and the piece that the Director would
/// honestly ask for.
struct FloutSetting {
    WallView goal;
    Board board;
    std::optional<Piece> wanted;
    bool questionIsWaiting = false;
};

/// Returns an utterance that commits just that flout, or nothing if the position does not allow it. For
/// example, nothing can be "already done" on an empty board.
std::optional<std::string> realiseFlout(Flout flout, const FloutSetting& setting, Dice& dice);

} // namespace tacit
