#pragma once

#include "game/game.h"
#include "games/speaker/observation.h"
#include "games/speaker/trials.h"

namespace tacit::speaker {

/// Everything that is fixed before the first trial.
struct Setup {
    std::string item;
    /// There is always at least one trial.
    std::vector<Trial> trials;
    Settings settings;
    Seed seed{};
    static const GameType& gameType();
    bool operator==(const Setup&) const = default;
};

/// Implements the rules of the speaker game as a pure state machine. A `Game` owns it.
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
    std::string nameOfSeat(Seat seat, const Phrases& phrases) const override;
    TurnItem itemOfTurn(int turn) const override;
    std::optional<std::string> obstacleToForking() const override;

    World world() const override { return World::Grid; }
    std::vector<Seat> seats() const override { return {Seat::Speaker, Seat::Builder}; }
    const std::string& item() const override { return m_setup->item; }

    const Setup& setup() const { return *m_setup; }
    /// Returns the current trial, or the first one if none has started yet.
    const Trial& trial() const { return m_setup->trials.at(std::max(m_turn, 1) - 1); }
    const Board& board() const override { return m_board; }
    const Board& goal() const override { return trial().stimulus.goal; }
    int turn() const override { return m_turn; }
    int turnLimit() const override { return static_cast<int>(m_setup->trials.size()); }
    const SharedLog<PastTrial>& history() const { return m_history; }
    const SharedLog<TurnResult>& results() const override { return m_results; }

private:
    void setOutTrial();
    void hear(const Utterance& utterance);
    void endTurn(const TurnEnded& ended);
    TurnEnded judge(const Submit& submit) const;
    TurnEnded judge(Pick pick) const;

    std::shared_ptr<const Setup> m_setup;
    Board m_board;
    int m_turn = 0;
    bool m_turnIsOpen = false;
    int m_utterances = 0;
    int m_score = 0;
    int m_correct = 0;
    Exchange m_exchange;
    SharedLog<PastTrial> m_history;
    SharedLog<TurnResult> m_results;
};

} // namespace tacit::speaker
