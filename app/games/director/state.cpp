#include "games/director/state.h"

namespace tacit::director {

State::State(Setup setup) : m_setup(std::make_shared<const Setup>(std::move(setup))), m_board(m_setup->start)
{
}

void State::apply(const Event& event)
{
    std::visit(Overloaded{[this](const TurnStarted& started) {
                              m_turn = started.turn;
                              m_turnIsOpen = true;
                              m_yetToSpeak = started.speakers;
                              m_oracle = started.oracle;
                              m_turnBegins = m_history.size();
                              m_questionBefore = std::exchange(m_questionNow, std::nullopt);
                          },
                          [this](const Utterance& utterance) {
                              m_utterances = utterance.number;
                              std::erase(m_yetToSpeak, utterance.seat);
                              m_history.append(utterance);
                              if (utterance.act == SpeechAct::Question) {
                                  m_questionNow = utterance;
                              }
                          },
                          [this](const Passed& passed) {
                              std::erase(m_yetToSpeak, passed.seat);
                              m_history.append(passed);
                          },
                          [this](const TurnEnded& ended) { endTurn(ended); },
                          [this](const Tried& tried) { m_tries.push_back(tried); },
                          [](const Listed&) {
                              throw std::invalid_argument(
                                  "the Director game has no lists of interpretations");
                          },
                          [](const GameEnded&) {}},
               event);
}

void State::endTurn(const TurnEnded& ended)
{
    m_lastMove.reset();
    if (ended.outcome != Outcome::Asked) {
        m_lastMove = SeenMove{m_turn, ended.move, ended.refusal, m_board};
        m_history.append(*m_lastMove);
    }
    ended.change(m_board);
    m_turnIsOpen = false;
    m_oracle.clear();
    m_tries.clear();
    m_results.append({.turn = m_turn,
                      .outcome = ended.outcome,
                      .asked = ended.outcome == Outcome::Asked,
                      .refusal = ended.refusal,
                      .unknowable = ended.unknowable,
                      .progress = measureProgress(m_board, goal())});
}

bool State::isSolved() const
{
    constexpr double rounding = 1e-12;
    const auto& solvedAt = m_setup->settings.solvedAt;
    return solvedAt ? measureProgress(m_board, goal()).overall() >= *solvedAt - rounding : m_board == goal();
}

std::vector<Seat> State::drawSpeakers() const
{
    if (m_setup->settings.info == Info::Solo) {
        return {};
    }
    Dice dice(m_setup->seed, Purpose::SpeakingOrder, m_turn + 1);
    auto order = directorSeats;
    dice.shuffle(order);
    const int drawn = m_setup->settings.speakers == Speakers::All ? 3 : dice.between(1, 3);
    std::vector<Seat> speakers(order.begin(), order.begin() + drawn);
    std::copy_if(order.begin() + drawn, order.end(), std::back_inserter(speakers),
                 [this](Seat seat) { return std::ranges::count(m_setup->alwaysHeard, seat) > 0; });
    return speakers;
}

std::vector<Move> State::drawOracle() const
{
    const Settings& settings = m_setup->settings;
    if (settings.assist != Assist::Oracle) {
        return {};
    }
    std::vector<Move> moves = correctMoves(m_board, goal(), settings.buildRules());
    Dice(m_setup->seed, Purpose::Oracle, m_turn + 1).shuffle(moves);
    moves.resize(std::min<std::size_t>(moves.size(), settings.oracleMoves));
    return moves;
}

Tried State::tryOut(const Move& move) const
{
    Board after = m_board;
    if (const auto made = makeMove(after, move, m_setup->settings.buildRules()); !made) {
        return {m_turn, move, made.error()};
    }
    const ExploreFeedback feedback = m_setup->settings.exploreFeedback;
    const auto measure = [&](const Board& board) {
        const Progress progress = measureProgress(board, goal());
        return feedback == ExploreFeedback::Views ? progress.wallMatch : progress.overall();
    };
    return {m_turn, move, std::nullopt,
            feedback == ExploreFeedback::Legality ? std::nullopt
                                                  : std::optional(measure(after) - measure(m_board))};
}

std::optional<Event> State::automaticEvent() const
{
    if (m_turnIsOpen) {
        if (m_questionNow) {
            return TurnEnded{m_turn, Outcome::Asked};
        }
        // A confirmation is logged just before its move, and the log may have ended between the two.
        const auto* said =
            m_history.size() > m_turnBegins ? std::get_if<Utterance>(&m_history.back()) : nullptr;
        return said != nullptr && said->move ? std::optional<Event>(judge(*said->move)) : std::nullopt;
    }
    if (isSolved()) {
        return GameEnded{Ending::Solved};
    }
    if (m_turn >= turnLimit()) {
        return GameEnded{Ending::TurnLimit};
    }
    return TurnStarted{m_turn + 1, drawSpeakers(), drawOracle()};
}

std::optional<Seat> State::awaitedSeat() const
{
    if (!m_turnIsOpen || automaticEvent()) {
        return std::nullopt;
    }
    return m_yetToSpeak.empty() ? Seat::Builder : m_yetToSpeak.front();
}

bool State::couldAnyoneKnow(MoveKind kind, const Piece& piece) const
{
    if (kind == MoveKind::Remove) {
        return !isHidden(piece.first().column()) || !isHidden(piece.last().column());
    }
    return (m_setup->goal.hiddenCellsEmpty && touchesHiddenCell(piece)) ||
           !std::ranges::all_of(allWalls(goal(), Frame::Physical),
                                [&](const WallView& wall) { return wall.agreesWith(piece); });
}

TurnEnded State::judge(const Move& move) const
{
    TurnEnded ended{.turn = m_turn, .move = move};
    const auto piece = checkMove(m_board, move, m_setup->settings.buildRules());
    if (!piece) {
        ended.outcome = Outcome::Failed;
        ended.refusal = piece.error();
        return ended;
    }
    (move.kind == MoveKind::Place ? ended.placed : ended.removed).push_back(*piece);
    if (!isCorrect(move.kind, *piece, m_board, goal())) {
        ended.outcome = Outcome::Incorrect;
        ended.unknowable = !couldAnyoneKnow(move.kind, *piece);
    }
    return ended;
}

std::vector<Event> State::eventsFor(const Action& action) const
{
    const Seat seat = *awaitedSeat();
    const int number = m_utterances + 1;
    if (const auto* say = std::get_if<Say>(&action)) {
        return {Utterance{m_turn, number, seat, SpeechAct::Message, say->text}};
    }
    if (isDirector(seat)) {
        return {Passed{m_turn, seat, std::holds_alternative<Unreadable>(action)}};
    }
    if (const auto* ask = std::get_if<Ask>(&action)) {
        return {Utterance{m_turn, number, seat, SpeechAct::Question, ask->text},
                TurnEnded{m_turn, Outcome::Asked}};
    }
    if (const auto* made = std::get_if<MakeMove>(&action)) {
        if (made->confirmation.empty()) {
            return {judge(made->move)};
        }
        return {Utterance{m_turn, number, seat, SpeechAct::Confirmation, made->confirmation, made->move},
                judge(made->move)};
    }
    if (const auto* trial = std::get_if<TryMove>(&action)) {
        return {tryOut(trial->move)};
    }
    if (std::holds_alternative<Done>(action)) {
        return {GameEnded{Ending::BuilderDone}};
    }
    return {TurnEnded{m_turn, Outcome::Malformed}};
}

std::vector<WallView> Setup::walls() const
{
    std::vector<WallView> views;
    views.reserve(directorSeats.size());
    for (const Seat seat : directorSeats) {
        views.emplace_back(shown.empty() ? goal.board : shown.at(views.size()),
                           Viewpoint{seat, settings.frame});
    }
    return views;
}

Observation State::observationOf(Seat seat) const
{
    const Settings& settings = m_setup->settings;
    const bool forgets = remembersOnlyThisTurn(seat);
    Observation observation{.seat = seat,
                            .turn = m_turn,
                            .settings = settings,
                            .hiddenCellsEmpty = m_setup->goal.hiddenCellsEmpty,
                            .board = m_board,
                            .history = m_history.from(forgets ? m_turnBegins : 0),
                            .turnBegins = forgets ? 0 : m_turnBegins,
                            .question = m_questionBefore,
                            .lastMove = m_lastMove};
    if (seat == Seat::Builder) {
        observation.oracle = m_oracle;
        observation.tries = m_tries;
    }
    if (isDirector(seat) && settings.info == Info::Separate) {
        observation.walls = m_setup->walls();
        std::erase_if(observation.walls,
                      [seat](const WallView& wall) { return wall.viewpoint().seat != seat; });
    } else if (isDirector(seat) || settings.info == Info::Solo) {
        observation.walls = m_setup->walls();
    }
    return observation;
}

void State::addMeasures(Summary& summary, std::optional<Ending> ending) const
{
    summary.progress = measureProgress(m_board, goal());
    summary.gain = summary.progress->overall() - measureProgress(m_setup->start, goal()).overall();
    summary.viewsCeiling = viewsCeiling(goal());
    summary.solved = summary.status == Status::Finished ? ending == Ending::Solved : isSolved();
    summary.obstacles = obstaclesToWinning(m_setup->goal, m_setup->start, m_setup->settings);
}

} // namespace tacit::director
