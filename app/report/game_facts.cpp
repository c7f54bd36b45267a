#include "report/game_facts.h"

#include "base/digest.h"

namespace tacit {
namespace {

/// As in the papers: every stack that a wall shows is full.
bool isPublishedKind(const Board& goal)
{
    return std::ranges::all_of(
        goal.columns(), [&](Column column) { return isHidden(column) || goal.heightOf(column) == wallSide; });
}

} // namespace

GameFacts::GameFacts(const Transcript& transcript, const GameLabels& labels)
    : GameConditions(transcript), summary(summarise(transcript.game)), probe(probeFactsOf(transcript, labels))
{
    const Header& header = transcript.header;
    if (header.seats.contains(Seat::Builder)) {
        builder = header.seats.at(Seat::Builder).kind;
    }
    // A Director game's start is a condition, and so no part of its item.
    item = game != GameKind::Director ? scenario
                                      : digestOf(dumpJson(scenarioOf(header)["goal"]), 16) +
                                            std::to_string(static_cast<std::uint64_t>(header.seed()));
    pairing = study && !study->key.empty() ? study->key : item;
    if (probeDesign) {
        return;
    }
    talk = talkFactsOf(transcript, labels);
    if (const auto* state = transcript.game.speakerGame()) {
        allowsQuestions = state->setup().settings.allowsQuestions();
        trials = trialFactsOf(transcript, labels);
        const bool knowsGoals = std::ranges::none_of(
            state->history(), [](const speaker::PastTrial& past) { return past.goal.isEmpty(); });
        regret = knowsGoals ? std::optional(rationalScore(*state) - *summary.score) : std::nullopt;
    } else if (const auto* table = transcript.game.directorGame()) {
        actions = actionFactsOf(transcript, labels);
        const bool beginsEmpty =
            table->setup().start.isEmpty() && table->setup().settings.start != director::Start::Random;
        traits = {{"goal", isPublishedKind(table->goal()) ? "full" : "partial"},
                  {"begins", beginsEmpty ? "empty" : "part-built"}};
    }
}

const TurnResult* GameFacts::resultOf(int turn) const
{
    if (turn >= 1 && turn <= std::ssize(trials)) {
        return &trials[turn - 1].result;
    }
    return turn >= 1 && turn <= std::ssize(actions) ? &actions[turn - 1].result : nullptr;
}

GameSet finishedAmong(GameSet games)
{
    std::erase_if(games, [](const GameFacts* game) { return !game->isFinished; });
    return games;
}

} // namespace tacit
