#include "games/dialogue/state.h"

namespace tacit::dialogue {

BoardSize sizeOf(World world)
{
    constexpr std::array<BoardSize, 4> sizes{speakerWorld.size, directorWorld.size, {11, 9, 11}, {}};
    return sizes.at(static_cast<std::size_t>(world));
}

State::State(Setup setup) : m_setup(std::make_shared<const Setup>(std::move(setup))), m_board(m_setup->start)
{
}

void State::apply(const Event& event)
{
    if (const auto* started = std::get_if<TurnStarted>(&event)) {
        m_turn = started->turn;
    } else if (const auto* utterance = std::get_if<Utterance>(&event)) {
        m_said.append(*utterance);
    } else if (const auto* ended = std::get_if<TurnEnded>(&event)) {
        ended->change(m_board);
        m_results.append({.turn = m_turn, .outcome = ended->outcome});
    } else if (std::holds_alternative<Tried>(event) || std::holds_alternative<Listed>(event)) {
        throw std::invalid_argument("a dialogue has no trial moves and no lists of interpretations");
    }
}

} // namespace tacit::dialogue
