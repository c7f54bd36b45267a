#include "games/speaker/hosted_builder.h"

#include "games/speaker/speaker_game.h"

#include <fmt/format.h>

namespace tacit {

HostedBuilder::HostedBuilder(PlayerSpec spec, std::shared_ptr<ModelRun> run, Tally& tally)
    : m_spec(std::move(spec)), m_run(std::move(run)), m_tally(tally)
{
    seatPlayer();
}

HostedBuilder::~HostedBuilder()
{
    answer(tl::make_unexpected("the conversation was closed"));
}

void HostedBuilder::seatPlayer()
{
    m_player = m_spec.makePlayer({.game = speaker::game(), .earlierCalls = {m_repliesUsed}}, m_run);
    Player* player = m_player.get();
    QObject::connect(player, &Player::called, player,
                     [this](Tag, const std::vector<ChatMessage>&, const ChatResult& result) {
                         ++m_repliesUsed;
                         m_tally.usage.add(result.logged(0, Seat::Builder, {}));
                     });
    QObject::connect(player, &Player::acted, player, [this](Tag tag, const Action& action) {
        if (tag == m_tag) {
            take(action);
        }
    });
    QObject::connect(player, &Player::failed, player, [this](Tag, const Fault& fault) {
        // An outage must not lead to a forfeit, so a trial that runs out of requests this way ends in errors.
        m_requests += static_cast<int>(m_requests == requestsInATrial);
        answer(tl::make_unexpected(fault.message));
    });
}

void HostedBuilder::hear(const bwim::EvaluatorMessage& message, Respond respond)
{
    m_player->cancel();
    m_tag = Tag{static_cast<quint64>(m_tag) + 1};
    answer(tl::make_unexpected("a later message took this one's place"));
    m_respond = std::move(respond);
    speaker::Exchange& exchange = m_seen.exchange;
    std::visit(Overloaded{[&](const bwim::Task& task) {
                              exchange = {task.speaker, task.start, task.instruction};
                              m_submitted = {};
                              m_requests = 0;
                              ++m_tally.trials;
                          },
                          [&](const bwim::Answer& given) {
                              exchange.question = exchange.question.value_or("");
                              exchange.answer = given.text;
                          },
                          [&](const bwim::Feedback& feedback) { learn(feedback); },
                          [](const bwim::Complaint&) {},
                          [&](const bwim::NewGame&) {
                              m_seen = {};
                              seatPlayer();
                          }},
               message);
    if (exchange.instruction) {
        ask();
    } else {
        answer("Noted.");
    }
}

void HostedBuilder::ask()
{
    if (++m_requests > requestsInATrial + 1) {
        answer(tl::make_unexpected(fmt::format(
            "the builder has been asked {} times in this trial, and is asked no more", requestsInATrial)));
        return;
    }
    if (m_requests > requestsInATrial) {
        // The trial is scored as wrong, as an unreadable reply is in Tacit's own games, and the run goes on.
        ++m_tally.forfeits;
        take(Submit{.impossible = Refusal::OffBoard});
        return;
    }
    m_seen.turn = static_cast<int>(m_seen.history.size()) + 1;
    m_seen.trials = std::max(speaker::fullGameTrials, m_seen.turn);
    m_player->request(m_tag, m_seen);
}

void HostedBuilder::learn(const bwim::Feedback& feedback)
{
    const speaker::Exchange exchange = std::exchange(m_seen.exchange, {});
    const auto built = assemble(m_submitted.pieces, gridRules);
    const auto goal = feedback.correct && built && !feedback.goal ? *built : feedback.goal;
    if (!exchange.instruction || !goal) {
        return;
    }
    const speaker::Settings& settings = m_seen.settings;
    const int points = (feedback.correct ? settings.pointsRight : settings.pointsWrong) +
                       (exchange.question ? settings.pointsAsk : 0);
    m_seen.score += points;
    m_seen.history.append({exchange,
                           m_submitted.pieces,
                           *goal,
                           feedback.correct ? Outcome::Correct : Outcome::Incorrect,
                           {},
                           points});
    if (m_seen.history.size() >= rememberedTrials) {
        SharedLog<speaker::PastTrial> recent;
        for (const speaker::PastTrial& past : m_seen.history.from(rememberedTrials / 2)) {
            recent.append(past);
        }
        m_seen.history = recent;
        seatPlayer();
    }
}

void HostedBuilder::take(const Action& action)
{
    if (const auto* question = std::get_if<Ask>(&action)) {
        m_seen.exchange.question = question->text;
    } else if (const auto* submit = std::get_if<Submit>(&action)) {
        m_submitted = *submit;
    }
    answer(bwim::replyText(action));
}

void HostedBuilder::answer(const tl::expected<std::string, std::string>& reply)
{
    if (const Respond respond = std::exchange(m_respond, nullptr)) {
        respond(reply);
    }
}

} // namespace tacit
