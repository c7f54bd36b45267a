#pragma once

#include "game/game_type.h"

#include <tl/expected.hpp>

namespace tacit {

/// Holds a game of any type at one moment, as a value that is cheap to copy. Playing, replaying, resuming and
/// forking all work by applying events to it. It holds every secret, so a player is given only what `observe`
/// returns.
class Game {
public:
    explicit Game(const Setup& setup);

    /// Throws std::invalid_argument, and stays as it was, if the event cannot follow those before it.
    void apply(const Event& event);
    /// Returns the next event if it needs no player's action, such as the start of a turn.
    std::optional<Event> automaticEvent() const
    {
        return m_ending ? std::nullopt : m_state->automaticEvent();
    }
    std::optional<Seat> awaitedSeat() const { return m_ending ? std::nullopt : m_state->awaitedSeat(); }
    /// Returns the events that follow if the awaited seat takes this action, or why it may not take it.
    tl::expected<std::vector<Event>, std::string> eventsFor(const Action& action) const;
    /// Only a game that can be played has observations.
    Observation observe(Seat seat) const { return m_state->observe(seat); }

    const GameType& type() const { return *m_type; }
    /// Gives access to the parts of `GameState` that this class does not forward.
    const GameState& state() const { return *m_state; }
    /// Returns the state as one game's own class. Throws std::bad_cast if this is another type of game.
    template <class Own>
    const Own& as() const
    {
        return dynamic_cast<const Own&>(*m_state);
    }

    World world() const { return m_state->world(); }
    const std::string& item() const { return m_state->item(); }
    const Board& board() const { return m_state->board(); }
    const Board& goal() const { return m_state->goal(); }
    int turn() const { return m_state->turn(); }
    int turnLimit() const { return m_state->turnLimit(); }
    const SharedLog<TurnResult>& results() const { return m_state->results(); }
    /// Counts the finished turns in which the builder asked a question.
    int questionCount() const { return m_questions; }
    int utteranceCount() const { return m_utterances; }
    int eventCount() const { return m_events; }
    std::optional<Ending> ending() const { return m_ending; }

private:
    void checkOrder(const Event& event) const;

    const GameType* m_type;
    std::shared_ptr<const GameState> m_state;
    std::optional<Ending> m_ending;
    int m_questions = 0;
    int m_utterances = 0;
    int m_events = 0;
};

Summary summarise(const Game& game);
StageView stageViewOf(const Game& game, Viewer viewer, const Phrases& phrases = Phrases::standard());
/// Returns the utterance with what its speaker knew. `before` is the game just before it was said.
Situation situationOf(const Utterance& utterance, const Game& before);

} // namespace tacit
