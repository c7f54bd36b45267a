#include "analysis/comparisons.h"

#include "analysis/significance.h"

namespace tacit {
namespace {

struct GroupPair {
    const GameGroup* first;
    const GameGroup* second;
    PairedTest test;
};

std::vector<GroupPair> pairsToCompare(const std::vector<GameGroup>& groups)
{
    std::vector<GroupPair> all;
    std::vector<GroupPair> near;
    for (auto first = groups.begin(); first != groups.end(); ++first) {
        for (auto second = first + 1; second != groups.end(); ++second) {
            const auto differing = std::ranges::count_if(first->factors, [&](const auto& entry) {
                return second->factors.contains(entry.first) &&
                       second->factors.at(entry.first) != entry.second;
            });
            (differing == 1 ? near : all).push_back({&*first, &*second});
        }
    }
    return near.empty() ? all : near;
}

/// A structure and seed that was played several times counts once, with its mean.
std::map<std::string, Observed> meansByPairing(const GameGroup& group,
                                               const std::function<double(const GameFacts&)>& valueOf)
{
    std::map<std::string, Observed> means;
    std::map<std::string, int> counts;
    for (const GameFacts* game : group.games) {
        Observed& mean = means.try_emplace(game->pairing, caseOf(*game, 0, 0.0)).first->second;
        mean.value += (valueOf(*game) - mean.value) / ++counts[game->pairing];
    }
    return means;
}

std::string pText(std::optional<double> p)
{
    return !p ? "undefined" : (*p < 0.001 ? "< 0.001" : fmt::format("{:.3f}", *p));
}

std::string findingOfPairs(const std::vector<GroupPair>& pairs, Scale scale)
{
    const auto tested =
        std::ranges::count_if(pairs, [](const GroupPair& pair) { return pair.test.p.has_value(); });
    const auto significant =
        std::ranges::count_if(pairs, [](const GroupPair& pair) { return pair.test.isSignificant(); });
    if (tested == 0) {
        return "No paired comparison can be made: it needs two conditions that share at least two items or "
               "participants.";
    }
    if (significant == 0) {
        // Of the 2^n changes of sign, at least two are as large.
        constexpr int fewestForASignificantTest = 6;
        const bool tooFew = std::ranges::all_of(pairs, [](const GroupPair& pair) {
            return pair.test.difference.estimate.n < fewestForASignificantTest;
        });
        return tooFew ? "With fewer than six pairs of games, no test can show a difference, however large."
                      : fmt::format("No difference is shown to be more than chance, in {}.",
                                    counted(tested, "comparison"));
    }
    const GroupPair& largest = *std::ranges::max_element(pairs, {}, [](const GroupPair& pair) {
        return pair.test.isSignificant() ? std::abs(*pair.test.difference.estimate.value) : -1;
    });
    const double gap = *largest.test.difference.estimate.value;
    return fmt::format("A real difference shows in {} of {}. The largest: {} is {} above {}.", significant,
                       counted(tested, "comparison"), (gap > 0 ? largest.first : largest.second)->name,
                       numberText(std::abs(gap), scale), (gap > 0 ? largest.second : largest.first)->name);
}

} // namespace

PairedTest PairedTest::of(const Cases& differences)
{
    std::vector<double> values;
    std::map<int, double> byUnit;
    for (const Observed& own : differences) {
        values.push_back(own.value);
        byUnit[own.unit] += own.value;
    }
    // Pairs of one unit are not independent, so they change sign together.
    std::vector<double> sums;
    std::ranges::transform(byUnit, std::back_inserter(sums), [](const auto& entry) { return entry.second; });
    return {meanOf(differences, "no games are on the same items and seeds"), pairedEffectSize(values),
            pairedPermutationP(sums)};
}

std::vector<std::string> PairedTest::cells(Scale scale) const
{
    return {std::to_string(difference.estimate.n), figureText(difference, scale),
            effectSize ? numberText(*effectSize, Scale::Number) : "undefined", pText(p), pText(corrected)};
}

Json toJson(const PairedTest& test)
{
    return {{"difference", toJson(test.difference)},
            {"effect_size", orNull(test.effectSize)},
            {"p", orNull(test.p)},
            {"p_holm", orNull(test.corrected)}};
}

void correctTogether(const std::vector<PairedTest*>& tests)
{
    std::vector<std::optional<double>> pValues;
    std::ranges::transform(tests, std::back_inserter(pValues), &PairedTest::p);
    pValues = holmCorrected(pValues);
    for (std::size_t index = 0; index < tests.size(); ++index) {
        tests[index]->corrected = pValues[index];
    }
}

GroupComparisons compareGroups(const std::vector<GameGroup>& groups, const std::string& measure, Scale scale,
                               const std::function<double(const GameFacts&)>& valueOf)
{
    std::vector<GroupPair> pairs = pairsToCompare(groups);
    std::vector<PairedTest*> tests;
    for (GroupPair& pair : pairs) {
        const auto others = meansByPairing(*pair.second, valueOf);
        Cases differences;
        for (const auto& [pairing, own] : meansByPairing(*pair.first, valueOf)) {
            if (const auto other = others.find(pairing); other != others.end()) {
                differences.push_back({own.game, 0, own.unit, own.value - other->second.value});
            }
        }
        pair.test = PairedTest::of(differences);
        tests.push_back(&pair.test);
    }
    correctTogether(tests);
    GroupComparisons result{
        .finding = pairs.empty() ? "" : findingOfPairs(pairs, scale),
        .table = {"Paired comparisons of " + measure,
                  {"First", "Less the second"},
                  {},
                  "Pairs are games on the same items and seed, or in a study one participant's. p is from a "
                  "paired permutation test, and needs two "
                  "pairs. The effect size is Cohen's dz, which is undefined if every pair differs alike."}};
    std::ranges::copy(pairedTestColumns, std::back_inserter(result.table.header));
    for (const auto& [first, second, test] : pairs) {
        result.json.push_back(toJson(test));
        result.json.back().update({{"first", first->name}, {"second", second->name}, {"measure", measure}});
        result.table.rows.push_back({first->name, second->name});
        std::ranges::move(test.cells(scale), std::back_inserter(result.table.rows.back()));
    }
    return result;
}

} // namespace tacit
