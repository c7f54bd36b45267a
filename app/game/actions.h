#pragma once

#include "game/events.h"
#include "language/realise/flouts.h"

#include <string>
#include <variant>

/// What a player can do when it has the floor.
namespace tacit {

/// An instruction, an answer or a Director's message.
struct Say {
    std::string text;
    /// From a rule player that flouts on purpose: the faults that it put in, which may be none.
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

struct MakeMove {
    Move move;
    std::string confirmation;
    bool operator==(const MakeMove&) const = default;
};

struct TryMove {
    Move move;
    bool operator==(const TryMove&) const = default;
};

/// The whole structure, start included.
struct Submit {
    std::vector<Piece> pieces;
    /// Set where the reply named a block that no piece can stand for.
    std::optional<Refusal> impossible;
    std::optional<int> confidence;
    bool operator==(const Submit&) const = default;
};

struct Interpret {
    std::vector<Interpretation> interpretations;
    std::optional<int> confidence;
    bool operator==(const Interpret&) const = default;
};

struct Pick {
    /// From 1. Absent if none of the interpretations is meant.
    std::optional<int> number;
    bool operator==(const Pick&) const = default;
};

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

/// The action that sends these words.
inline Action speechOf(SpeechAct act, std::string text)
{
    return act == SpeechAct::Question ? Action(Ask{std::move(text)}) : Say{std::move(text)};
}

} // namespace tacit
