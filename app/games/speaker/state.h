#pragma once

#include "games/speaker/observation.h"
#include "games/speaker/trials.h"

namespace tacit::speaker {

/// Everything that is fixed before the first trial.
struct Setup {
    std::string item;
    /// Never empty.
    std::vector<Trial> trials;
    Settings settings;
    Seed seed{};
    bool operator==(const Setup&) const = default;
};

/// The speaker game as a pure state machine. See Game for what the members mean.
class State {
public:
    explicit State(Setup setup);

    void apply(const Event& event);
    std::optional<Event> automaticEvent() const;
    std::optional<Seat> awaitedSeat() const;
    std::vector<Event> eventsFor(const Action& action) const;
    Observation observe(Seat seat) const;

    const Setup& setup() const { return *m_setup; }
    /// The first trial until one has started.
    const Trial& trial() const { return m_setup->trials.at(std::max(m_turn, 1) - 1); }
    const Board& board() const { return m_board; }
    const Board& goal() const { return trial().stimulus.goal; }
    int turn() const { return m_turn; }
    int turnLimit() const { return static_cast<int>(m_setup->trials.size()); }
    const SharedLog<PastTrial>& history() const { return m_history; }
    const SharedLog<TurnResult>& results() const { return m_results; }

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
    Exchange m_exchange;
    SharedLog<PastTrial> m_history;
    SharedLog<TurnResult> m_results;
};

} // namespace tacit::speaker
