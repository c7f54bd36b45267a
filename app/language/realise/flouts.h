#pragma once

#include "world/dice.h"
#include "world/move.h"
#include "world/wall.h"

namespace tacit {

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
/// Something of that color, for a riddle.
std::string_view likenessOf(Color color);

/// What a Director knows, and the piece that they would honestly ask for.
struct FloutSetting {
    WallView goal;
    Board board;
    std::optional<Piece> wanted;
    bool questionIsWaiting = false;
};

/// Words with that one fault, or nothing if the position gives no room for it: nothing can be already
/// done on an empty board.
std::optional<std::string> realiseFlout(Flout flout, const FloutSetting& setting, Dice& dice);

} // namespace tacit
