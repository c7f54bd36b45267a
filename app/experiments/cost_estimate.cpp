#include "experiments/cost_estimate.h"

#include "players/rule_player.h"

#include <QLocale>

#include <numeric>

namespace tacit {
namespace {

using LowAndHigh = std::array<double, 2>;

constexpr double charactersInAToken = 3;
constexpr LowAndHigh tokensInAReply{50, 1000};
constexpr double tokensInAJudgesPrompt = 1500;
constexpr LowAndHigh tokensInAReadersPrompt{2000, 3500};

/// Returns the mean and the largest size of the seat's prompt, in tokens, when rule players play the game
/// out.
LowAndHigh promptTokensOf(Seat seat, const Game& game)
{
    const PromptBook book = PromptBook::forSeat(game.type(), seat);
    std::vector<double> sizes;
    const auto measure = [&](const Game& moment) {
        const auto messages = playable(game.type()).promptFor(moment.observe(seat), book, {}).messages;
        sizes.push_back(0);
        std::ranges::for_each(messages, [&](const ChatMessage& message) {
            sizes.back() += static_cast<double>(message.content.size()) / charactersInAToken;
        });
    };
    measure(game);
    playedOnByRules(game, [&](const Game& before, const Event& event) {
        if (std::holds_alternative<TurnEnded>(event)) {
            measure(before);
        }
    });
    return {std::reduce(sizes.begin(), sizes.end()) / static_cast<double>(sizes.size()),
            std::ranges::max(sizes)};
}

void addCalls(CostEstimate& estimate, const ModelProfile& profile, LowAndHigh calls, LowAndHigh promptTokens)
{
    const Price price = profile.price().value_or(Price{});
    if (!profile.price() && profile.protocol != Protocol::Ollama) {
        estimate.unpriced.insert(profile.modelName());
    }
    for (const std::size_t end : {0, 1}) {
        const double replyTokens =
            std::min<double>(tokensInAReply.at(end), profile.maxTokens.value_or(INT_MAX));
        estimate.calls.at(end) += calls.at(end);
        estimate.cost.at(end) +=
            calls.at(end) * price
                                .of({.inputTokens = static_cast<int>(promptTokens.at(end)),
                                     .outputTokens = static_cast<int>(replyTokens)})
                                .value();
    }
}

std::string grouped(double count)
{
    return QLocale(QLocale::English).toString(std::llround(count)).toStdString();
}

} // namespace

CostEstimate estimateCost(const RunPlan& runPlan, const std::optional<ModelProfile>& reader)
{
    CostEstimate estimate{runPlan.size};
    for (const auto& [job, weight] : runPlan.samples) {
        const PlannedGame planned = runPlan.game(job);
        Game game(planned.header.setup);
        std::ranges::for_each(planned.opening.events, [&](const Event& event) { game.apply(event); });
        for (const auto& [seat, spec] : planned.seating) {
            const LowAndHigh once = playable(game.type()).callsLeft(seat, game);
            const LowAndHigh calls{once[0] * weight, once[1] * weight};
            if (isCalled(spec.kind)) {
                addCalls(estimate, spec.profile, calls, promptTokensOf(seat, game));
            }
            // Each action holds at most one utterance, and a Builder's may hold none.
            if (reader) {
                addCalls(estimate, *reader, {seat == Seat::Builder ? 0 : calls[0], calls[1]},
                         tokensInAReadersPrompt);
            }
        }
    }
    if (runPlan.judge) {
        const double calls = runPlan.judgedJobs;
        addCalls(estimate, *runPlan.judge, {calls, calls}, {tokensInAJudgesPrompt, tokensInAJudgesPrompt});
    }
    return estimate;
}

std::string CostEstimate::text() const
{
    const std::string played = fmt::format("{} game{}", grouped(games), games == 1 ? "" : "s");
    if (calls[1] == 0) {
        return played + " and no model calls. It costs nothing.";
    }
    std::string text = fmt::format("{} and {}{} model calls.", played, grouped(calls[0]),
                                   grouped(calls[0]) == grouped(calls[1]) ? "" : " to " + grouped(calls[1]));
    if (cost[1] > 0) {
        text += fmt::format(" Roughly {} to {}.", dollars(cost[0]), dollars(cost[1]));
    } else if (unpriced.empty()) {
        text += " The models charge nothing.";
    }
    return unpriced.empty() ? text
                            : fmt::format("{} The cost of {} is not known, because no prices are set.", text,
                                          listed(unpriced, "and"));
}

} // namespace tacit
