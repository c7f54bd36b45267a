#pragma once

#include "match/match.h"

namespace tacit {

/// One half of the causal test: a position, and one Director's words in it.
struct CausalTrial {
    Flout flout = Flout::TooLittle;
    /// Whether the words have that flout, or are its clean twin.
    bool flouts = false;
    /// What a rule team did from the start. The position is after the first `kept` events.
    std::shared_ptr<const std::vector<Event>> events;
    std::size_t kept = 0;
    Seat seat = Seat::D1;
    std::string text;

    /// Makes the game open with the position and the words, and end with the Builder's answer to them.
    void setOut(PlannedGame& game) const;
};

/// A clean and a flouting swap for each flout that some position of this game leaves room for.
/// Throws InputError if it is not a game with Directors.
std::vector<CausalTrial> causalTrialsIn(const Header& header, const std::vector<Flout>& flouts);

/// A turn in which only this Director has the floor. With `text`, they have spoken.
std::vector<Event> turnOfOneDirector(const Game& game, Seat seat, const std::optional<std::string>& text);

} // namespace tacit
