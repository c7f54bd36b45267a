#pragma once

#include "match/seat_json.h"
#include "support/fixtures.h"

namespace tacit::test {

/// A match in which a person has every seat, and plays it through a session's JSON alone.
class SeatedPeople {
public:
    explicit SeatedPeople(const Setup& setup, SeatUser user = SeatUser::Player);

    const std::shared_ptr<Match>& match() const { return m_match; }
    const Game& game() const { return m_match->game(); }
    SeatSession& session(Seat seat) const { return *m_sessions.at(seat); }
    /// Everything that the seat's screen would get now, as text.
    std::string seenBy(Seat seat) const { return dumpJson(updateFor(session(seat)), 1); }
    /// Something that the awaited seat's controls offer, drawn without a look at the game.
    Action offeredAction(Dice& dice) const;
    /// Sends the awaited seat's action, and runs on until someone is awaited again. Throws if it is refused.
    void act(const Action& action);

private:
    Scratch m_scratch;
    std::shared_ptr<Match> m_match;
    std::map<Seat, std::unique_ptr<SeatSession>> m_sessions;
};

} // namespace tacit::test
