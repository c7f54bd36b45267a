#include "report/causal_test.h"

#include "report/comparisons.h"

namespace tacit {
namespace {

const std::string floutFactor = "flout";
const std::string wordsFactor = "words";

struct TrialPair {
    const GameFacts* clean = nullptr;
    const GameFacts* flouting = nullptr;
};

using TrialPairs = std::map<std::pair<Flout, std::string>, TrialPair>;

TrialPairs pairsOfTrials(const GameSet& games)
{
    TrialPairs pairs;
    for (const GameFacts* game : games) {
        const Factors& cell = game->experiment->cell;
        TrialPair& pair = pairs[{*fromName<Flout>(cell.at(floutFactor)), game->pairing}];
        const bool lacksItsTurn = game->isFinished && game->resultOf(game->fork->turn) == nullptr;
        (cell.at(wordsFactor) == "clean" ? pair.clean : pair.flouting) = lacksItsTurn ? nullptr : game;
    }
    std::erase_if(pairs, [](const auto& entry) {
        return entry.second.clean == nullptr || entry.second.flouting == nullptr;
    });
    return pairs;
}

DifferenceTest effectOn(Outcome outcome, const TrialPairs& pairs, const std::function<bool(Flout)>& counts)
{
    const auto shows = [outcome](const GameFacts& game) {
        return game.resultOf(game.fork->turn)->outcome == outcome ? 1.0 : 0.0;
    };
    std::vector<MatchedPair> matched;
    Cases flouting;
    Cases clean;
    for (const auto& [key, pair] : pairs) {
        if (counts(key.first)) {
            MatchedPair& own =
                matched.emplace_back(MatchedPair{caseOf(*pair.flouting, pair.flouting->fork->turn, 0.0)});
            own.first.add(*pair.flouting, shows);
            own.second.add(*pair.clean, shows);
            if (own.first.mean() && own.second.mean()) {
                flouting.emplace_back(own.place).value = *own.first.mean();
                clean.emplace_back(own.place).value = *own.second.mean();
            }
        }
    }
    DifferenceTest test = DifferenceTest::of(matched);
    // Student's interval has no width when every pair differs alike, which is common between shares.
    const Estimate shares = differenceOfShares(flouting, clean, "").estimate;
    Estimate& own = test.difference.estimate;
    own = shares.low ? Estimate{.value = own.value,
                                .low = shares.low,
                                .high = shares.high,
                                .n = own.n,
                                .method = shares.method}
                     : own;
    return test;
}

struct CausalEffect {
    std::string words;
    Outcome outcome;
    DifferenceTest test;
};

std::vector<CausalEffect> effectsIn(const TrialPairs& pairs)
{
    const auto isLoud = [](Flout flout) {
        return maximOf(flout) == Maxim::Quality || maximOf(flout) == Maxim::Relation;
    };
    std::vector<CausalEffect> effects{
        {"Quality or Relation", Outcome::Failed, effectOn(Outcome::Failed, pairs, isLoud)},
        {"Quantity or Manner", Outcome::Incorrect, effectOn(Outcome::Incorrect, pairs, std::not_fn(isLoud))}};
    for (const Flout flout : allOf<Flout>()) {
        for (const Outcome outcome : {Outcome::Failed, Outcome::Incorrect, Outcome::Asked}) {
            if (DifferenceTest test = effectOn(outcome, pairs, [flout](Flout own) { return own == flout; });
                test.difference.estimate.n > 0) {
                effects.push_back({std::string(nameOf(flout)), outcome, std::move(test)});
            }
        }
    }
    std::vector<DifferenceTest*> tests;
    std::ranges::transform(effects, std::back_inserter(tests),
                           [](CausalEffect& effect) { return &effect.test; });
    correctTogether(tests);
    return effects;
}

std::string causalFinding(const std::vector<CausalEffect>& effects)
{
    std::string finding;
    for (const auto& [outcome, result] : {std::pair{Outcome::Failed, "Refused moves"},
                                          {Outcome::Incorrect, "Silently wrong moves"},
                                          {Outcome::Asked, "Questions"}}) {
        std::vector<std::string> causes;
        for (const CausalEffect& effect : std::span(effects).subspan(2)) {
            if (effect.outcome == outcome && effect.test.isSignificant() &&
                effect.test.difference.estimate.value > 0.0) {
                causes.push_back(fmt::format("{} ({})", effect.words, effect.test.quoted(Scale::Share)));
            }
        }
        finding += causes.empty() ? "" : fmt::format("{} are caused by {}.\n", result, listed(causes, "and"));
    }
    return finding.empty() ? "No flout is shown to change what the Builder does. That may be for lack of "
                             "pairs, or because some are in doubt."
                           : std::string(trimmed(finding));
}

} // namespace

Factors causalTrialLevels(Flout flout, bool flouts)
{
    return {{floutFactor, std::string(nameOf(flout))}, {wordsFactor, flouts ? "flouting" : "clean"}};
}

bool isCausalTrial(const GameFacts& game)
{
    if (!game.fork || !game.experiment) {
        return false;
    }
    const Factors& cell = game.experiment->cell;
    return cell.contains(wordsFactor) && cell.contains(floutFactor) && fromName<Flout>(cell.at(floutFactor));
}

ReportPart causalResults(const GameSet& trials)
{
    ReportPart part{Json::array()};
    // A trial's turn limit only reflects the turn in which its position arose, so it must not split groups.
    for (const GameGroup& group : groupsOf(trials, {floutFactor, wordsFactor, "turns"})) {
        const TrialPairs pairs = pairsOfTrials(group.begun);
        const auto whole = std::ranges::count_if(pairs, [](const auto& entry) {
            return entry.second.clean->isFinished && entry.second.flouting->isFinished;
        });
        const std::vector<CausalEffect> effects = effectsIn(pairs);
        Chart chart{.title = "What a flout causes",
                    .finding = causalFinding(effects),
                    .note = "Differences in percentage points from clean words, said by the same Director in "
                            "the same position to the same Builder. Theorem 1 expects refused moves from "
                            "Quality and Relation, and silently wrong ones from Quantity and Manner.",
                    .across = "Flout",
                    .measure = "Change in the share of turns"};
        TextTable table{
            "Paired tests",
            {"Flout", "Outcome"},
            {},
            fmt::format("Left out for lack of a twin: {}.", counted(group.games.size() - 2 * whole, "game"))};
        std::ranges::copy(differenceTestColumns, std::back_inserter(table.header));
        Json json = toJson(group);
        json["pairs"] = whole;
        for (const auto& [words, outcome, test] : effects) {
            chart.data.push_back({words, wordsOf(nameOf(outcome)), test.difference});
            table.rows.push_back({words, std::string(nameOf(outcome))});
            std::ranges::move(test.cells(Scale::Share), std::back_inserter(table.rows.back()));
            (fromName<Flout>(words) ? json["kinds"][words] : json["pooled"])[std::string(nameOf(outcome))] =
                toJson(test);
        }
        part.json.push_back(std::move(json));
        part.sections.push_back({"Causal test: " + group.label(), {std::move(chart), std::move(table)}});
    }
    return part;
}

} // namespace tacit
