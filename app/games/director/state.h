#pragma once

#include "game/game.h"
#include "game/turn_result.h"
#include "games/director/goals.h"
#include "games/director/observation.h"

namespace tacit::director {

/// Everything that is fixed before the first turn.
struct Setup {
    Goal goal;
    Board start;
    Settings settings;
    Seed seed{};
    /// Directors who get the floor in every turn, because a person sits there.
    std::vector<Seat> alwaysHeard;
    /// In an imported game whose Directors were not shown the goal's true walls, a board for each with what
    /// they saw.
    std::vector<Board> shown;

    /// The three walls as the Directors are shown them.
    std::vector<WallView> walls() const;
    static const GameType& gameType();
    bool operator==(const Setup&) const = default;
};

/// Implements the rules of the Director game as a pure state machine. A `Game` owns it.
class State final : public GameState {
public:
    explicit State(Setup setup);

    std::unique_ptr<GameState> clone() const override { return std::make_unique<State>(*this); }
    void apply(const Event& event) override;
    std::optional<Event> automaticEvent() const override;
    std::optional<Seat> awaitedSeat() const override;
    std::vector<Event> eventsFor(const Action& action) const override;
    tacit::Observation observe(Seat seat) const override { return observationOf(seat); }
    Observation observationOf(Seat seat) const;

    void addMeasures(Summary& summary, std::optional<Ending> ending) const override;
    StageView spectatorView() const override;
    TurnReport reportOn(const TurnEnded& ended, const Board& before, Viewer viewer, const std::string& excuse,
                        const Phrases& phrases) const override;
    std::string reportOnTry(const Tried& tried, Viewer viewer, const Phrases& phrases) const override;
    bool remembersOnlyThisTurn(Seat seat) const override
    {
        return seat == Seat::Builder && m_setup->settings.memory == Memory::Turn;
    }

    World world() const override { return World::Walls; }
    std::vector<Seat> seats() const override { return m_setup->settings.seats(); }
    const std::string& item() const override { return m_setup->goal.id; }

    const Setup& setup() const { return *m_setup; }
    const Board& board() const override { return m_board; }
    const Board& goal() const override { return m_setup->goal.board; }
    int turn() const override { return m_turn; }
    int turnLimit() const override { return m_setup->settings.turns; }
    const SharedLog<TurnResult>& results() const override { return m_results; }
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
