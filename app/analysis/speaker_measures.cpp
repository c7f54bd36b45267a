#include "analysis/speaker_measures.h"

namespace tacit {
namespace {

/// A smaller gap is of no practical weight, however sure.
constexpr double leastGap = 0.1;
/// Without an interval, only a gap of this size counts.
constexpr double plainGap = 0.25;

std::optional<double> valueOfTrial(const GameFacts& game, const TrialFacts& trial, TrialMeasure measure)
{
    switch (measure) {
    case TrialMeasure::Accuracy:
        return trial.result.outcome == Outcome::Correct;
    case TrialMeasure::Points:
        return trial.result.points;
    case TrialMeasure::AskRate:
        return game.allowsQuestions ? std::optional<double>(trial.result.asked) : std::nullopt;
    case TrialMeasure::Confidence:
        return trial.result.confidence;
    case TrialMeasure::ContextualGuesses:
        break;
    }
    return trial.contextualGuess;
}

Cases trialCases(const GameSet& games, TrialMeasure measure, const TrialFilter& counts)
{
    Cases cases;
    for (const GameFacts* game : games) {
        for (const TrialFacts& trial : game->trials) {
            if (const auto value =
                    !counts || counts(trial) ? valueOfTrial(*game, trial, measure) : std::nullopt) {
                cases.push_back(caseOf(*game, trial.result.turn, *value));
            }
        }
    }
    return cases;
}

/// Absent if the games are too few to tell.
std::optional<bool> showsGap(const Figure& gap)
{
    constexpr int fewestTrials = 12;
    if (!gap.estimate.value || gap.estimate.n < fewestTrials) {
        return std::nullopt;
    }
    const double value = *gap.estimate.value;
    if (value < leastGap) {
        return gap.estimate.high.value_or(0) < plainGap ? std::optional(false) : std::nullopt;
    }
    const bool isSure = gap.estimate.low ? gap.isSurelyPositive() : value >= plainGap;
    return isSure ? std::optional(true) : std::nullopt;
}

} // namespace

TrialFilter underspecifiedBy(SpeakerType type)
{
    return [type](const TrialFacts& trial) {
        return trial.isUnderspecified() && trial.result.speakerType == type;
    };
}

Figure measureTrials(const GameSet& games, TrialMeasure measure, const TrialFilter& counts)
{
    constexpr auto reasons =
        nameList("there are no such trials", "there are no such trials", "no such trial allowed a question",
                 "no such trial has a rating", "no such trial was guessed");
    return meanOf(trialCases(games, measure, counts),
                  std::string(reasons.at(static_cast<std::size_t>(measure))));
}

Scale scaleOf(TrialMeasure measure)
{
    return measure == TrialMeasure::Points
               ? Scale::Points
               : (measure == TrialMeasure::Confidence ? Scale::Number : Scale::Share);
}

SpeakerGaps SpeakerGaps::of(const GameSet& games)
{
    const auto cases = [&](TrialMeasure measure, SpeakerType type) {
        return trialCases(games, measure, underspecifiedBy(type));
    };
    using enum SpeakerType;
    SpeakerGaps gaps{
        differenceOf(cases(TrialMeasure::Confidence, Pragmatic), cases(TrialMeasure::Confidence, Literal),
                     "it needs rated, underspecified trials from both types of speaker",
                     1.0 / (highestConfidence - 1)),
        differenceOf(cases(TrialMeasure::AskRate, Literal), cases(TrialMeasure::AskRate, Pragmatic),
                     "it needs underspecified trials from both types of speaker, with questions allowed"),
        measureTrials(games, TrialMeasure::AskRate, &TrialFacts::isUnderspecified)};
    if (const auto adapts = showsGap(gaps.action)) {
        gaps.strategy =
            *adapts ? Strategy::Adaptive
                    : (gaps.askRate.estimate.value >= 0.5 ? Strategy::OverAsking : Strategy::Guessing);
    }
    gaps.ratesAfterAnswers = !trialCases(games, TrialMeasure::Confidence, [](const TrialFacts& trial) {
                                  return trial.result.asked;
                              }).empty();
    return gaps;
}

std::optional<bool> SpeakerGaps::isDissociated() const
{
    const auto judges = showsGap(judgment);
    const auto acts = showsGap(action);
    return judges && acts ? std::optional(*judges && !*acts) : std::nullopt;
}

std::string SpeakerGaps::finding() const
{
    std::vector<std::string> clauses;
    if (const auto judges = showsGap(judgment)) {
        clauses.emplace_back(*judges ? "is less confident with the literal speaker"
                                     : "is no less confident with the literal speaker");
    }
    if (strategy) {
        constexpr auto habits = nameList("asks the literal speaker more often",
                                         "asks on most unclear trials, and the literal speaker no more often",
                                         "mostly guesses, and asks the literal speaker no more often");
        clauses.push_back(
            fmt::format("{} ({})", habits.at(static_cast<std::size_t>(*strategy)), nameOf(*strategy)));
    }
    if (clauses.empty()) {
        return judgment.estimate.value || action.estimate.value
                   ? "has too few trials to tell whether it treats the speakers differently."
                   : "has no gaps to compute: they need underspecified trials from both types of speaker.";
    }
    return listed(clauses, isDissociated() == true ? "but" : "and") +
           (isDissociated() == true ? ". That is the dissociation which Build What I Mean reports." : ".");
}

ListMeasures ListMeasures::of(const GameSet& games)
{
    Cases recall;
    Cases coverage;
    Cases precision;
    Cases reward;
    Cases length;
    for (const GameFacts* game : games) {
        for (const TrialFacts& trial : game->trials) {
            if (!trial.list) {
                continue;
            }
            const ListScore& list = *trial.list;
            const int turn = trial.result.turn;
            (list.isAmbiguous() ? recall : precision).push_back(caseOf(*game, turn, list.reward()));
            if (list.isAmbiguous()) {
                coverage.push_back(caseOf(*game, turn, list.found == list.valid));
            }
            reward.push_back(caseOf(*game, turn, list.reward()));
            length.push_back(caseOf(*game, turn, static_cast<double>(list.listed)));
        }
    }
    const auto mean = [](const Cases& cases, std::string_view which) {
        return meanOf(
            cases,
            fmt::format("no {}instruction with known readings was answered without a question", which));
    };
    return {mean(recall, "ambiguous "), mean(coverage, "ambiguous "), mean(precision, "unambiguous "),
            mean(reward, ""), mean(length, "")};
}

Figure scoreOf(const GameSet& games)
{
    return meanOverGames(
        games, [](const GameFacts& game) { return game.summary.score; }, "no speaker game is finished");
}

Figure regretOf(const GameSet& games)
{
    return meanOverGames(games, &GameFacts::regret, "no speaker game with known goals is finished");
}

} // namespace tacit
