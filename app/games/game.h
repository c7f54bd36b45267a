#pragma once

#include "games/dialogue/state.h"
#include "games/director/state.h"
#include "games/speaker/state.h"

namespace tacit {

using Setup = std::variant<speaker::Setup, director::Setup, dialogue::Setup>;
using Observation = std::variant<speaker::Observation, director::Observation>;

Seat seatOf(const Observation& observation);
/// Why the observing seat may not do this, or nothing if it may.
std::optional<std::string> objectionTo(const Action& action, const Observation& observation);

/// Either game, or an imported dialogue, as a value that is cheap to copy. Playing, replaying and resuming
/// all fold events into it.
class Game {
public:
    explicit Game(const Setup& setup);

    /// Throws std::invalid_argument, and stays as it was, if the event cannot follow those before it.
    void apply(const Event& event);
    /// The next event, where no player has a say in it.
    std::optional<Event> automaticEvent() const;
    std::optional<Seat> awaitedSeat() const;
    /// What follows if the awaited seat acts so, or why it may not.
    tl::expected<std::vector<Event>, std::string> eventsFor(const Action& action) const;
    /// Not for a dialogue, which has no seats to play.
    Observation observe(Seat seat) const;

    GameKind kind() const { return static_cast<GameKind>(m_state.index()); }
    /// Each is null for another kind of game.
    const dialogue::State* recording() const { return std::get_if<dialogue::State>(&m_state); }
    const speaker::State* speakerGame() const { return std::get_if<speaker::State>(&m_state); }
    const director::State* directorGame() const { return std::get_if<director::State>(&m_state); }
    dialogue::World world() const
    {
        return recording() != nullptr ? recording()->setup().world : static_cast<dialogue::World>(kind());
    }
    const std::string& item() const;
    const Board& board() const;
    const Board& goal() const;
    int turn() const;
    int turnLimit() const;
    const SharedLog<TurnResult>& results() const;
    /// Over those results.
    struct Totals {
        int questions = 0;
        int points = 0;
        int correct = 0;
    };
    const Totals& totals() const { return m_totals; }
    int utteranceCount() const { return m_utterances; }
    std::optional<Ending> ending() const { return m_ending; }

private:
    void checkOrder(const Event& event) const;

    template <class Result, class Ask>
    Result askPlayable(const Ask& ask) const;

    std::variant<speaker::State, director::State, dialogue::State> m_state;
    std::optional<Ending> m_ending;
    int m_utterances = 0;
    Totals m_totals;
};

} // namespace tacit
