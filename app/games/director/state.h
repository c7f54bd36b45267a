#pragma once

#include "games/director/goals.h"
#include "games/director/observation.h"
#include "games/turn_result.h"

namespace tacit::director {

/// Everything that is fixed before the first turn.
struct Setup {
    Goal goal;
    Board start;
    Settings settings;
    Seed seed{};
    /// Directors who get the floor in every turn, because a person sits there.
    std::vector<Seat> alwaysHeard;
    bool operator==(const Setup&) const = default;
};

/// The Director game as a pure state machine. See Game for what the members mean.
class State {
public:
    explicit State(Setup setup);

    void apply(const Event& event);
    std::optional<Event> automaticEvent() const;
    std::optional<Seat> awaitedSeat() const;
    std::vector<Event> eventsFor(const Action& action) const;
    Observation observe(Seat seat) const;

    const Setup& setup() const { return *m_setup; }
    const Board& board() const { return m_board; }
    const Board& goal() const { return m_setup->goal.board; }
    int turn() const { return m_turn; }
    int turnLimit() const { return m_setup->settings.turns; }
    const SharedLog<TurnResult>& results() const { return m_results; }
    bool isSolved() const;

private:
    void endTurn(const TurnEnded& ended);
    std::vector<Seat> drawSpeakers() const;
    std::vector<Move> drawOracle() const;
    Tried tryOut(const Move& move) const;
    TurnEnded judge(const Move& move) const;
    bool couldAnyoneKnow(MoveKind kind, const Piece& piece) const;

    std::shared_ptr<const Setup> m_setup;
    Board m_board;
    int m_turn = 0;
    bool m_turnIsOpen = false;
    int m_utterances = 0;
    std::vector<Seat> m_yetToSpeak;
    SharedLog<Happening> m_history;
    std::size_t m_turnBegins = 0;
    std::optional<Utterance> m_questionNow;
    std::optional<Utterance> m_questionBefore;
    std::optional<SeenMove> m_lastMove;
    std::vector<Move> m_oracle;
    std::vector<Tried> m_tries;
    SharedLog<TurnResult> m_results;
};

} // namespace tacit::director
