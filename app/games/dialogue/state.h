#pragma once

#include "base/shared_log.h"
#include "games/events.h"
#include "games/turn_result.h"
#include "world/dice.h"

/// Talk that was recorded elsewhere, and follows neither game's rules. It can be replayed, but not played.
namespace tacit::dialogue {

/// In a free world blocks may float.
enum class World : std::uint8_t { Speaker, Director, Free, None };
constexpr auto namesOf(World /*tag*/)
{
    return nameList("speaker", "director", "free", "none");
}

BoardSize sizeOf(World world);

struct Setup {
    std::string item;
    World world = World::None;
    Board start;
    std::optional<Board> goal;
    Frame frame = Frame::Physical;
    /// What was said before the recording starts. Its boards are not known, so it is not labelled.
    std::vector<Utterance> context;
    /// Where in that the first utterance's turn begins, and the question that was waiting for it.
    std::size_t turnBegins = 0;
    std::optional<std::string> question;
    Seed seed{};
    bool operator==(const Setup&) const = default;
};

/// See Game for what the members mean.
class State {
public:
    explicit State(Setup setup);

    void apply(const Event& event);

    const Setup& setup() const { return *m_setup; }
    const Board& board() const { return m_board; }
    /// Empty if it is not known.
    const Board& goal() const { return m_setup->goal ? *m_setup->goal : m_noGoal; }
    int turn() const { return m_turn; }
    int turnLimit() const { return m_turn; }
    const SharedLog<TurnResult>& results() const { return m_results; }
    const SharedLog<Utterance>& said() const { return m_said; }

private:
    std::shared_ptr<const Setup> m_setup;
    Board m_board;
    Board m_noGoal;
    int m_turn = 0;
    SharedLog<Utterance> m_said;
    SharedLog<TurnResult> m_results;
};

} // namespace tacit::dialogue
