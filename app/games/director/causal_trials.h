#pragma once

#include "match/match.h"

namespace tacit {

/// Holds a position and one Director's words in it, for the Builder to answer. Causal trials come in pairs
/// that differ only in whether the words flout a maxim.
struct CausalTrial {
    Flout flout = Flout::TooLittle;
    /// Whether the words have the flout. If not, this is the clean trial of the pair.
    bool flouts = false;
    /// The events of a whole game by rule players. The trial's position is the one after the first `kept`.
    std::shared_ptr<const std::vector<Event>> events;
    std::size_t kept = 0;
    Seat seat = Seat::D1;
    std::string text;

    /// Makes the game open with the position and the words, and end with the Builder's answer to them.
    void setOut(PlannedGame& game) const;
};

/// Returns a clean and a flouting trial for each flout that some position of this game leaves room for.
/// Throws InputError if it is not a game with Directors.
std::vector<CausalTrial> causalTrialsIn(const Header& header, const std::vector<Flout>& flouts);

/// Returns the events that start a turn in which only this Director has the floor. If `text` is given, the
/// Director's utterance follows.
std::vector<Event> turnOfOneDirector(const Game& game, Seat seat, const std::optional<std::string>& text);

} // namespace tacit
