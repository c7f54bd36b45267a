#include "game/game.h"

#include <QObject>

namespace tacit {

Game::Game(const Setup& setup) : m_type(&setup.type()), m_state(m_type->start(setup)) {}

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
    std::unique_ptr<GameState> next = m_state->clone();
    next->apply(event);
    m_questions +=
        static_cast<int>(next->results().size() > results().size() && next->results().back().asked);
    m_state = std::move(next);
    m_utterances += static_cast<int>(std::holds_alternative<Utterance>(event));
    ++m_events;
    if (const auto* ended = std::get_if<GameEnded>(&event)) {
        m_ending = ended->ending;
    }
}

tl::expected<std::vector<Event>, std::string> Game::eventsFor(const Action& action) const
{
    const auto seat = awaitedSeat();
    if (!seat) {
        return tl::make_unexpected("no seat has the floor");
    }
    if (auto objection = observe(*seat).objectionTo(action)) {
        return tl::make_unexpected(std::move(*objection));
    }
    return m_state->eventsFor(action);
}

Summary summarise(const Game& game)
{
    Summary summary{.turns = static_cast<int>(game.results().size()),
                    .questions = game.questionCount(),
                    .utterances = game.utteranceCount(),
                    .turnName = game.type().info().turnName};
    if (game.ending()) {
        summary.status = game.ending() == Ending::Aborted ? Status::Aborted : Status::Finished;
    }
    game.state().addMeasures(summary, game.ending());
    return summary;
}

StageView stageViewOf(const Game& game, Viewer viewer, const Phrases& phrases)
{
    StageView view = viewer ? game.state().seatView(*viewer, phrases) : game.state().spectatorView();
    view.world = game.world();
    view.viewer = viewer;
    view.seats = game.type().isPlayable() ? game.type().info().seats : game.state().seats();
    view.turnName = game.type().turnNameIn(phrases);
    view.turn = game.turn();
    view.turnLimit = game.turnLimit();
    view.boardTitle = view.boardTitle.isEmpty() ? phrases("board.title") : view.boardTitle;
    if (!viewer && game.type().isPlayable()) {
        view.summary = summarise(game);
    }
    return view;
}

Situation situationOf(const Utterance& utterance, const Game& before)
{
    return before.state().situationOf(utterance);
}

} // namespace tacit
