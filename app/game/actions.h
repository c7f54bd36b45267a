#pragma once

#include "game/events.h"
#include "language/realise/flouts.h"

#include <string>
#include <variant>

/// What a player can do when it has the floor.
namespace tacit {

/// Sends an instruction, an answer or a Director's message.
struct Say {
    std::string text;
    /// A rule player that flouts on purpose lists here the faults that it put in, which may be none.
    std::optional<std::vector<Flout>> designed;
    bool operator==(const Say&) const = default;
};

struct Pass {
    bool operator==(const Pass&) const = default;
};

struct Ask {
    std::string text;
    bool operator==(const Ask&) const = default;
};

/// Places or removes one piece. The confirmation tells the others what the Builder understood, and may be
/// empty.
struct MakeMove {
    Move move;
    std::string confirmation;
    bool operator==(const MakeMove&) const = default;
};

/// Asks what a move would do, without changing the board or using up the turn.
struct TryMove {
    Move move;
    bool operator==(const TryMove&) const = default;
};

/// Hands in a whole structure, including the pieces that stood there at the start.
struct Submit {
    std::vector<Piece> pieces;
    /// Set where the reply named a block that no piece can stand for.
    std::optional<Refusal> impossible;
    std::optional<int> confidence;
    bool operator==(const Submit&) const = default;
};

/// Hands in several structures that the instruction could mean, for the speaker to pick from.
struct Interpret {
    std::vector<Interpretation> interpretations;
    std::optional<int> confidence;
    bool operator==(const Interpret&) const = default;
};

/// The speaker chooses one of the builder's interpretations.
struct Pick {
    /// Interpretations are counted from 1. The number is absent if the speaker meant none of them.
    std::optional<int> number;
    bool operator==(const Pick&) const = default;
};

/// The builder gives up the trial without building.
struct Decline {
    bool operator==(const Decline&) const = default;
};

/// A solo Builder says that the structure is finished.
struct Done {
    bool operator==(const Done&) const = default;
};

/// No action could be read from a reply, even after a reminder.
struct Unreadable {
    bool operator==(const Unreadable&) const = default;
};

using Action =
    std::variant<Say, Pass, Ask, MakeMove, Submit, Decline, Done, Unreadable, TryMove, Interpret, Pick>;

/// Returns the action that sends these words: `Ask` for a question, and otherwise `Say`.
inline Action speechOf(SpeechAct act, std::string text)
{
    return act == SpeechAct::Question ? Action(Ask{std::move(text)}) : Say{std::move(text)};
}

} // namespace tacit
