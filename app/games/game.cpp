#include "games/game.h"

#include <stdexcept>

namespace tacit {
namespace {

using AnyState = std::variant<speaker::State, director::State, dialogue::State>;

AnyState stateFor(const Setup& setup)
{
    return std::visit(Overloaded{[](const speaker::Setup& own) { return AnyState(speaker::State(own)); },
                                 [](const director::Setup& own) { return AnyState(director::State(own)); },
                                 [](const dialogue::Setup& own) { return AnyState(dialogue::State(own)); }},
                      setup);
}

} // namespace

Seat seatOf(const Observation& observation)
{
    return std::visit([](const auto& own) { return own.seat; }, observation);
}

std::optional<std::string> objectionTo(const Action& action, const Observation& observation)
{
    return std::visit([&](const auto& own) { return own.objectionTo(action); }, observation);
}

Game::Game(const Setup& setup) : m_state(stateFor(setup)) {}

void Game::checkOrder(const Event& event) const
{
    if (m_ending) {
        throw std::invalid_argument("the game has already ended");
    }
    const int finished = static_cast<int>(results().size());
    const bool turnIsOpen = turn() > finished;
    const bool inOrder = std::visit(
        Overloaded{[](const GameEnded&) { return true; },
                   [&](const TurnStarted& started) { return !turnIsOpen && started.turn == finished + 1; },
                   [&](const auto& other) { return turnIsOpen && other.turn == turn(); }},
        event);
    if (!inOrder) {
        throw std::invalid_argument(
            fmt::format("the event cannot follow the {} of turn {}, so a line is missing or repeated",
                        turnIsOpen ? "start" : "end", turn()));
    }
    if (const auto* utterance = std::get_if<Utterance>(&event);
        utterance != nullptr && utterance->number != m_utterances + 1) {
        throw std::invalid_argument(
            fmt::format("utterance {} follows utterance {}, so a line is missing or repeated",
                        utterance->number, m_utterances));
    }
}

void Game::apply(const Event& event)
{
    checkOrder(event);
    AnyState next = m_state;
    std::visit([&](auto& state) { state.apply(event); }, next);
    const std::size_t finished = results().size();
    m_state = std::move(next);
    if (results().size() > finished) {
        const TurnResult& result = results().back();
        m_totals.questions += static_cast<int>(result.asked);
        m_totals.points += result.points.value_or(0);
        m_totals.correct += static_cast<int>(result.outcome == Outcome::Correct);
    }
    m_utterances += static_cast<int>(std::holds_alternative<Utterance>(event));
    if (const auto* ended = std::get_if<GameEnded>(&event)) {
        m_ending = ended->ending;
    }
}

template <class Result, class Ask>
Result Game::askPlayable(const Ask& ask) const
{
    if (recording() != nullptr) {
        throw std::logic_error("a dialogue cannot be played");
    }
    return speakerGame() != nullptr ? Result(ask(*speakerGame())) : Result(ask(*directorGame()));
}

std::optional<Event> Game::automaticEvent() const
{
    return m_ending || recording() != nullptr
               ? std::nullopt
               : askPlayable<std::optional<Event>>([](const auto& state) { return state.automaticEvent(); });
}

std::optional<Seat> Game::awaitedSeat() const
{
    return m_ending || recording() != nullptr
               ? std::nullopt
               : askPlayable<std::optional<Seat>>([](const auto& state) { return state.awaitedSeat(); });
}

tl::expected<std::vector<Event>, std::string> Game::eventsFor(const Action& action) const
{
    const auto seat = awaitedSeat();
    if (!seat) {
        return tl::make_unexpected("no seat has the floor");
    }
    if (auto objection = objectionTo(action, observe(*seat))) {
        return tl::make_unexpected(std::move(*objection));
    }
    return askPlayable<std::vector<Event>>([&](const auto& state) { return state.eventsFor(action); });
}

Observation Game::observe(Seat seat) const
{
    return askPlayable<Observation>([seat](const auto& state) { return state.observe(seat); });
}

const std::string& Game::item() const
{
    if (directorGame() != nullptr) {
        return directorGame()->setup().goal.id;
    }
    return speakerGame() != nullptr ? speakerGame()->setup().item : recording()->setup().item;
}

const Board& Game::board() const
{
    return std::visit([](const auto& state) -> const Board& { return state.board(); }, m_state);
}

const Board& Game::goal() const
{
    return std::visit([](const auto& state) -> const Board& { return state.goal(); }, m_state);
}

int Game::turn() const
{
    return std::visit([](const auto& state) { return state.turn(); }, m_state);
}

int Game::turnLimit() const
{
    return std::visit([](const auto& state) { return state.turnLimit(); }, m_state);
}

const SharedLog<TurnResult>& Game::results() const
{
    return std::visit([](const auto& state) -> const SharedLog<TurnResult>& { return state.results(); },
                      m_state);
}

} // namespace tacit
