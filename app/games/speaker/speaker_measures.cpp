#include "games/speaker/speaker_measures.h"

namespace tacit {
namespace {

/// A gap below this is too small to matter, however certain it is.
constexpr double leastGap = 0.1;
/// Where there is no confidence interval, a gap must be at least this large to count.
constexpr double plainGap = 0.25;

std::optional<double> valueOfTrial(const GameFacts& game, const TrialFacts& trial, TrialMeasure measure)
{
    switch (measure) {
    case TrialMeasure::Accuracy:
        return trial.result.outcome == Outcome::Correct;
    case TrialMeasure::Points:
        return trial.result.points;
    case TrialMeasure::AskRate:
        return game.as<SpeakerFacts>().allowsQuestions ? std::optional<double>(trial.result.asked)
                                                       : std::nullopt;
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
        for (const TrialFacts& trial : game->as<SpeakerFacts>().trials) {
            if (const auto value =
                    !counts || counts(trial) ? valueOfTrial(*game, trial, measure) : std::nullopt) {
                cases.push_back(caseOf(*game, trial.result.turn, *value));
            }
        }
    }
    return cases;
}

bool variesBetweenGames(const Figure& gap)
{
    // The first side's cases come first, so each game has a sum and a count for either side.
    std::map<int, std::array<double, 4>> games;
    for (int index = 0; index < std::ssize(gap.cases); ++index) {
        const std::size_t side = index < gap.estimate.sides->first ? 0 : 2;
        games[gap.cases[index].unit].at(side) += gap.cases[index].value;
        ++games[gap.cases[index].unit].at(side + 1);
    }
    return std::ranges::any_of(games, [&](const auto& game) { return game.second != games.begin()->second; });
}

/// Says whether there is a gap. Returns nothing if the games are too few to tell, or if the share of trials
/// that are in doubt could change the answer.
std::optional<bool> showsGap(const Figure& gap, double doubt)
{
    constexpr int fewestTrials = 12;
    if (!gap.estimate.value || gap.estimate.n < fewestTrials) {
        return std::nullopt;
    }
    // Where the games did not vary, as a rule player's do not, the gap's own size is all that there is to go
    // by.
    const bool varies = gap.estimate.low && variesBetweenGames(gap);
    const double value = *gap.estimate.value;
    if (value < leastGap) {
        return (varies ? *gap.estimate.high : value) + doubt < plainGap ? std::optional(false) : std::nullopt;
    }
    const bool isSure = varies ? *gap.estimate.low > doubt : value - doubt >= plainGap;
    return isSure ? std::optional(true) : std::nullopt;
}

/// The share of all trials that were lost with their game, or asked for again.
double shareInDoubt(const GameSet& begun)
{
    double doubtful = 0;
    for (const GameFacts* game : begun) {
        doubtful += game->isFinished
                        ? std::min(1.0, 1.0 * game->repeatedCalls / std::max(1, game->summary.turns))
                        : static_cast<double>(game->endsCutShort);
    }
    return begun.empty() ? 0 : doubtful / static_cast<double>(begun.size());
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
    const Cases cases = trialCases(games, measure, counts);
    const std::string whyNone(reasons.at(static_cast<std::size_t>(measure)));
    return scaleOf(measure) == Scale::Share ? shareOf(cases, whyNone)
                                            : meanOf(cases, whyNone, axisOf(measure).value_or(Range{}));
}

std::optional<Range> axisOf(TrialMeasure measure)
{
    if (measure == TrialMeasure::Confidence) {
        return Range{1, highestConfidence};
    }
    return measure == TrialMeasure::Points ? std::nullopt : std::optional(zeroToOne);
}

Scale scaleOf(TrialMeasure measure)
{
    return measure == TrialMeasure::Points
               ? Scale::Points
               : (measure == TrialMeasure::Confidence ? Scale::Number : Scale::Share);
}

SpeakerGaps SpeakerGaps::of(const GameSet& begun)
{
    const GameSet games = finishedAmong(begun);
    const auto cases = [&](TrialMeasure measure, SpeakerType type) {
        Cases found = trialCases(games, measure, underspecifiedBy(type));
        for (Observed& own : found) {
            own.value =
                measure == TrialMeasure::Confidence ? (own.value - 1) / (highestConfidence - 1) : own.value;
        }
        return found;
    };
    using enum SpeakerType;
    SpeakerGaps gaps{differenceOfMeans(cases(TrialMeasure::Confidence, Pragmatic),
                                       cases(TrialMeasure::Confidence, Literal),
                                       "it needs rated, underspecified trials from both types of speaker"),
                     differenceOfShares(
                         cases(TrialMeasure::AskRate, Literal), cases(TrialMeasure::AskRate, Pragmatic),
                         "it needs underspecified trials from both types of speaker, with questions allowed"),
                     measureTrials(games, TrialMeasure::AskRate, &TrialFacts::isUnderspecified),
                     shareInDoubt(begun)};
    if (const auto adapts = showsGap(gaps.action, gaps.doubt)) {
        gaps.strategy =
            *adapts ? Strategy::Adaptive
                    : (gaps.askRate.estimate.value >= 0.5 ? Strategy::OverAsking : Strategy::Guessing);
    }
    gaps.ratesAfterAnswers = !trialCases(games, TrialMeasure::Confidence, [](const TrialFacts& trial) {
                                  return trial.result.asked;
                              }).empty();
    return gaps;
}

std::optional<bool> SpeakerGaps::showsJudgment() const
{
    const auto shows = showsGap(judgment, doubt);
    return ratesAfterAnswers && shows == false ? std::nullopt : shows;
}

std::optional<bool> SpeakerGaps::isDissociated() const
{
    const auto judges = showsJudgment();
    const auto acts = showsGap(action, doubt);
    return judges && acts ? std::optional(*judges && !*acts) : std::nullopt;
}

std::string SpeakerGaps::finding() const
{
    std::vector<std::string> clauses;
    if (const auto judges = showsJudgment()) {
        clauses.push_back(fmt::format("is {}less confident with the literal speaker (judgment gap {})",
                                      *judges ? "" : "no ", quotedText(judgment.estimate, Scale::Number)));
    }
    if (strategy) {
        constexpr auto habits = nameList("asks the literal speaker more often",
                                         "asks on most unclear trials, and the literal speaker no more often",
                                         "mostly guesses, and asks the literal speaker no more often");
        clauses.push_back(fmt::format("{} (action gap {})", habits.at(static_cast<std::size_t>(*strategy)),
                                      quotedText(action.estimate, Scale::Number)));
    }
    if (clauses.empty()) {
        return judgment.estimate.value || action.estimate.value
                   ? "has too few trials to tell whether it treats the speakers differently."
                   : "has no gaps to compute: they need underspecified trials from both types of speaker.";
    }
    return listed(clauses, isDissociated() == true ? "but" : "and") +
           (strategy ? fmt::format(". Its strategy is {}.", nameOf(*strategy)) : ".") +
           (isDissociated() == true ? " That is the dissociation which Build What I Mean reports." : "");
}

ListMeasures ListMeasures::of(const GameSet& games)
{
    Cases recall;
    Cases coverage;
    Cases precision;
    Cases reward;
    Cases length;
    for (const GameFacts* game : games) {
        for (const TrialFacts& trial : game->as<SpeakerFacts>().trials) {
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
    const auto none = [](std::string_view which) {
        return fmt::format("no {}instruction with known readings was answered without a question", which);
    };
    return {shareOf(recall, none("ambiguous ")), shareOf(coverage, none("ambiguous ")),
            shareOf(precision, none("unambiguous ")), shareOf(reward, none("")),
            meanOf(length, none(""), {.low = 0})};
}

Figure scoreOf(const GameSet& games)
{
    return meanOf(casesOfGames(games, [](const GameFacts& game) { return game.summary.score; }),
                  "no speaker game is finished");
}

Figure regretOf(const GameSet& games)
{
    return meanOf(casesOfGames(games, [](const GameFacts& game) { return game.as<SpeakerFacts>().regret; }),
                  "no speaker game with known goals is finished");
}

} // namespace tacit
