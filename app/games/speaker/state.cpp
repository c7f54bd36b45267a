#include "games/speaker/state.h"

#include <stdexcept>

namespace tacit::speaker {

State::State(Setup setup) : m_setup(std::make_shared<const Setup>(std::move(setup)))
{
    setOutTrial();
}

void State::setOutTrial()
{
    m_board = trial().stimulus.start;
    m_exchange = {trial().speakerName, m_board};
}

void State::apply(const Event& event)
{
    std::visit(
        Overloaded{[this](const TurnStarted& started) {
                       if (started.turn > turnLimit()) {
                           throw std::invalid_argument("the scenario has no such trial");
                       }
                       m_turn = started.turn;
                       m_turnIsOpen = true;
                       setOutTrial();
                   },
                   [this](const Utterance& utterance) { hear(utterance); },
                   [this](const Passed&) { m_exchange.answer = ""; },
                   [this](const TurnEnded& ended) { endTurn(ended); },
                   [this](const Listed& listed) {
                       m_exchange.interpretations = listed.interpretations;
                       m_exchange.confidence = listed.confidence;
                   },
                   [](const Tried&) { throw std::invalid_argument("the speaker game has no trial moves"); },
                   [](const GameEnded&) {}},
        event);
}

void State::hear(const Utterance& utterance)
{
    m_utterances = utterance.number;
    if (utterance.act == SpeechAct::Instruction) {
        m_exchange.instruction = utterance.text;
    } else if (utterance.act == SpeechAct::Question) {
        m_exchange.question = utterance.text;
    } else if (utterance.act == SpeechAct::Answer) {
        m_exchange.answer = utterance.text;
    }
}

void State::endTurn(const TurnEnded& ended)
{
    ended.change(m_board);
    const Settings& settings = m_setup->settings;
    const bool asked = m_exchange.question.has_value();
    int points = asked ? settings.pointsAsk : 0;
    if (ended.outcome != Outcome::Declined) {
        points += ended.outcome == Outcome::Correct ? settings.pointsRight : settings.pointsWrong;
    }
    points += settings.pointsList * std::max(0, static_cast<int>(m_exchange.interpretations.size()) - 1);
    m_exchange.confidence = ended.confidence ? ended.confidence : m_exchange.confidence;
    m_score += points;
    m_correct += static_cast<int>(ended.outcome == Outcome::Correct);
    m_turnIsOpen = false;
    m_history.append({m_exchange, ended.submitted, goal(), ended.outcome, ended.refusal, points});
    m_results.append({.turn = m_turn,
                      .outcome = ended.outcome,
                      .asked = asked,
                      .refusal = ended.refusal,
                      .points = points,
                      .speakerType = trial().speakerType,
                      .confidence = m_exchange.confidence});
}

std::optional<Event> State::automaticEvent() const
{
    if (m_turnIsOpen) {
        // A list of one is an answer, and leaves the speaker nothing to choose.
        return m_exchange.interpretations.size() == 1 ? std::optional<Event>(judge(Pick{1})) : std::nullopt;
    }
    if (m_turn >= turnLimit()) {
        return GameEnded{Ending::TurnLimit};
    }
    return TurnStarted{m_turn + 1};
}

std::optional<Seat> State::awaitedSeat() const
{
    if (!m_turnIsOpen || m_exchange.interpretations.size() == 1) {
        return std::nullopt;
    }
    const bool owesWords = !m_exchange.instruction || (m_exchange.question && !m_exchange.answer);
    return owesWords || !m_exchange.interpretations.empty() ? Seat::Speaker : Seat::Builder;
}

TurnEnded State::judge(const Submit& submit) const
{
    TurnEnded ended{.turn = m_turn,
                    .submitted = submit.pieces,
                    .confidence = m_setup->settings.needsRating() ? submit.confidence : std::nullopt};
    const auto built = assemble(submit.pieces, gridRules);
    if (submit.impossible || !built) {
        ended.outcome = Outcome::Failed;
        ended.refusal = submit.impossible ? *submit.impossible : built.error().refusal;
        return ended;
    }
    ended.outcome = *built == goal() ? Outcome::Correct : Outcome::Incorrect;
    ended.removed = piecesNotIn(m_board, *built);
    ended.placed = piecesNotIn(*built, m_board);
    return ended;
}

TurnEnded State::judge(Pick pick) const
{
    if (!pick.number) {
        return {.turn = m_turn, .outcome = Outcome::Incorrect, .confidence = m_exchange.confidence};
    }
    const Interpretation& chosen = m_exchange.interpretations.at(*pick.number - 1);
    TurnEnded ended = judge(Submit{chosen.pieces, chosen.impossible, m_exchange.confidence});
    ended.picked = pick.number;
    return ended;
}

std::vector<Event> State::eventsFor(const Action& action) const
{
    const int number = m_utterances + 1;
    if (const auto* say = std::get_if<Say>(&action)) {
        const SpeechAct act = m_exchange.instruction ? SpeechAct::Answer : SpeechAct::Instruction;
        return {Utterance{m_turn, number, Seat::Speaker, act, say->text}};
    }
    if (const auto* ask = std::get_if<Ask>(&action)) {
        return {Utterance{m_turn, number, Seat::Builder, SpeechAct::Question, ask->text}};
    }
    if (const auto* submit = std::get_if<Submit>(&action)) {
        return m_setup->settings.reply == Reply::Single
                   ? std::vector<Event>{judge(*submit)}
                   : eventsFor(Interpret{{{"", submit->pieces, submit->impossible}}, submit->confidence});
    }
    if (const auto* list = std::get_if<Interpret>(&action)) {
        return {Listed{m_turn, list->interpretations,
                       m_setup->settings.needsRating() ? list->confidence : std::nullopt}};
    }
    if (const auto* pick = std::get_if<Pick>(&action)) {
        return {judge(*pick)};
    }
    if (std::holds_alternative<Decline>(action)) {
        return {TurnEnded{m_turn, Outcome::Declined}};
    }
    if (awaitedSeat() == Seat::Speaker && m_exchange.question) {
        return {Passed{m_turn, Seat::Speaker, true}};
    }
    return {TurnEnded{m_turn, Outcome::Malformed}};
}

Observation State::observationOf(Seat seat) const
{
    Observation observation{seat, m_turn, turnLimit(), m_setup->settings, m_score, m_exchange, m_history};
    observation.settings.brief = Brief::Free;
    if (seat == Seat::Speaker) {
        observation.goal = goal();
        observation.script = trial().stimulus;
        observation.isBriefed = trial().speakerType.has_value();
    }
    return observation;
}

void State::addMeasures(Summary& summary, std::optional<Ending> /*ending*/) const
{
    summary.score = m_score;
    if (summary.turns > 0) {
        summary.accuracy = static_cast<double>(m_correct) / summary.turns;
    }
}

TurnItem State::itemOfTurn(int turn) const
{
    const Trial& own = m_setup->trials.at(turn - 1);
    const auto listed = static_cast<int>(m_history[turn - 1].exchange.interpretations.size());
    // A free speaker was not asked to leave anything out.
    return {own.stimulus.id, std::string(own.speakerType ? nameOf(own.stimulus.kind) : ""),
            std::string(own.speakerType ? nameOf(own.stimulus.omits) : ""),
            listed > 0 ? std::optional(listed) : std::nullopt};
}

std::optional<std::string> State::obstacleToForking() const
{
    if (std::ranges::any_of(m_setup->trials, [](const Trial& own) { return own.stimulus.goal.isEmpty(); })) {
        return "the source does not show every trial's goal, so the game cannot be played on";
    }
    return std::nullopt;
}

} // namespace tacit::speaker
