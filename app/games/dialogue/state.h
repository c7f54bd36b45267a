#pragma once

#include "base/shared_log.h"
#include "game/events.h"
#include "game/game.h"
#include "game/turn_result.h"
#include "world/dice.h"

/// A dialogue is talk that was recorded elsewhere, and follows no game's rules. It can be replayed, but not
/// played.
namespace tacit::dialogue {

/// What is known of a dialogue before its first utterance.
struct Setup {
    std::string item;
    World world = World::None;
    Board start;
    std::optional<Board> goal;
    Frame frame = Frame::Physical;
    /// What was said before the recording starts. Its boards are not known, so it is not labelled.
    std::vector<Utterance> context;
    /// The first utterance's turn begins at this index of `context`. `question` is the Builder's question
    /// that was then waiting for an answer.
    std::size_t turnBegins = 0;
    std::optional<std::string> question;
    Seed seed{};
    static const GameType& gameType();
    bool operator==(const Setup&) const = default;
};

/// A dialogue as far as it has been replayed. Nobody ever has the floor in it.
class State final : public GameState {
public:
    explicit State(Setup setup);

    std::unique_ptr<GameState> clone() const override { return std::make_unique<State>(*this); }
    void apply(const Event& event) override;
    std::optional<Event> automaticEvent() const override { return std::nullopt; }
    std::optional<Seat> awaitedSeat() const override { return std::nullopt; }
    std::vector<Event> eventsFor(const Action& /*action*/) const override { return {}; }
    Observation observe(Seat /*seat*/) const override
    {
        throw std::logic_error("a dialogue cannot be played");
    }

    void addMeasures(Summary& /*summary*/, std::optional<Ending> /*ending*/) const override {}
    StageView spectatorView() const override { return viewFor(std::nullopt); }
    StageView seatView(Seat seat, const Phrases& /*phrases*/) const override { return viewFor(seat); }
    TurnReport reportOn(const TurnEnded& ended, const Board& before, Viewer viewer, const std::string& excuse,
                        const Phrases& phrases) const override;
    Situation situationOf(const Utterance& said) const override;
    std::vector<std::string> earlierTalk() const override;

    World world() const override { return m_setup->world; }
    std::vector<Seat> seats() const override;
    const std::string& item() const override { return m_setup->item; }
    const Board& board() const override { return m_board; }
    const Board& goal() const override { return m_setup->goal ? *m_setup->goal : m_noGoal; }
    int turn() const override { return m_turn; }
    int turnLimit() const override { return m_turn; }
    const SharedLog<TurnResult>& results() const override { return m_results; }

private:
    StageView viewFor(Viewer viewer) const;

    std::shared_ptr<const Setup> m_setup;
    Board m_board;
    Board m_noGoal;
    int m_turn = 0;
    SharedLog<Utterance> m_said;
    SharedLog<TurnResult> m_results;
};

} // namespace tacit::dialogue
