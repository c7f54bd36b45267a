#include "report/comparisons.h"

#include "stats/significance.h"

#include <numeric>

namespace tacit {
namespace {

struct GroupPair {
    const GameGroup* first;
    const GameGroup* second;
    PairedTest test;
    bool differsInSeveralFactors = false;
};

/// With more levels than this, comparing every pair would make an unreadable table and leave the tests no
/// power.
constexpr int mostLevelsInAllPairs = 8;

/// Each group's level of each factor as a number, in the order of first appearance. It is -1 where the group
/// lacks the factor, or its cell implies it.
struct CodedLevels {
    std::vector<std::vector<int>> groups;
    std::vector<int> counts;

    explicit CodedLevels(const std::vector<GameGroup>& all) : groups(all.size())
    {
        std::map<std::string, std::map<std::string, int>> codes;
        for (const GameGroup& group : all) {
            for (const auto& [factor, level] : group.factors) {
                codes[factor].try_emplace(level, codes[factor].size());
            }
        }
        std::erase_if(codes, [](const auto& entry) { return entry.second.size() < 2; });
        for (const auto& [factor, levels] : codes) {
            counts.push_back(static_cast<int>(levels.size()));
            for (std::size_t index = 0; index < all.size(); ++index) {
                const GameGroup& group = all[index];
                const bool has =
                    group.factors.contains(factor) && !group.begun.front()->implied.contains(factor);
                groups[index].push_back(has ? levels.at(group.factors.at(factor)) : -1);
            }
        }
    }

    int countDiffering(std::size_t first, std::size_t second) const
    {
        return std::inner_product(groups[first].begin(), groups[first].end(), groups[second].begin(), 0,
                                  std::plus(),
                                  [](int a, int b) { return static_cast<int>(a >= 0 && b >= 0 && a != b); });
    }

    bool areNeighbours(std::size_t first, std::size_t second) const
    {
        int differing = 0;
        for (std::size_t factor = 0; factor < counts.size(); ++factor) {
            const auto [low, high] = std::minmax(groups[first][factor], groups[second][factor]);
            if (low >= 0 && low != high &&
                (++differing > 1 || (low > 0 && counts[factor] > mostLevelsInAllPairs))) {
                return false;
            }
        }
        return differing == 1;
    }
};

std::vector<GroupPair> pairsToCompare(const std::vector<GameGroup>& groups)
{
    std::vector<GroupPair> pairs;
    const auto addWhere = [&](const auto& fits) {
        for (std::size_t first = 0; first < groups.size(); ++first) {
            for (std::size_t second = first + 1; second < groups.size(); ++second) {
                if (fits(first, second)) {
                    pairs.push_back({&groups[first], &groups[second]});
                }
            }
        }
    };
    const CodedLevels coded(groups);
    addWhere([&](std::size_t first, std::size_t second) { return coded.areNeighbours(first, second); });
    if (pairs.empty()) {
        addWhere([&](std::size_t first, std::size_t) {
            return first == 0 || groups.size() <= mostLevelsInAllPairs;
        });
        for (GroupPair& pair : pairs) {
            pair.differsInSeveralFactors =
                coded.countDiffering(pair.first - groups.data(), pair.second - groups.data()) > 1;
        }
    }
    return pairs;
}

/// A structure and seed that was played several times counts once, with its mean.
using SidesByPairing = std::map<std::string, std::pair<Observed, ResultSum>>;

std::vector<MatchedPair> matched(const SidesByPairing& first, const SidesByPairing& second)
{
    std::vector<MatchedPair> pairs;
    for (const auto& [pairing, own] : first) {
        if (const auto other = second.find(pairing); other != second.end()) {
            pairs.push_back({own.first, own.second, other->second.second});
        }
    }
    return pairs;
}

/// Pairs of one unit are not independent, so they change sign together.
std::optional<double> permutationP(const Cases& differences)
{
    std::map<int, double> byUnit;
    std::ranges::for_each(differences, [&](const Observed& own) { byUnit[own.unit] += own.value; });
    std::vector<double> sums;
    std::ranges::transform(byUnit, std::back_inserter(sums), [](const auto& entry) { return entry.second; });
    return pairedPermutationP(sums);
}

std::optional<double> pAtWorst(const std::vector<MatchedPair>& pairs, bool firstIsHigher)
{
    std::set<double> results;
    for (const MatchedPair& pair : pairs) {
        for (const auto mean : {pair.first.mean(), pair.second.mean()}) {
            if (mean) {
                results.insert(*mean);
            }
        }
    }
    const double forFirst = firstIsHigher ? *results.begin() : *results.rbegin();
    const double forSecond = firstIsHigher ? *results.rbegin() : *results.begin();
    Cases differences;
    double sum = 0;
    for (const auto& [place, first, second] : pairs) {
        sum += differences.emplace_back(place).value =
            first.meanIfDoubtfulWere(forFirst) - second.meanIfDoubtfulWere(forSecond);
    }
    return (sum > 0) == firstIsHigher ? permutationP(differences) : 1.0;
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
    const auto explained =
        std::ranges::count_if(pairs, [](const GroupPair& pair) { return pair.test.isExplainedByLosses(); });
    const std::string doubt =
        explained == 0
            ? ""
            : fmt::format("Lost games or repeated calls could explain the gap in {} of {}, so nothing is "
                          "claimed there. Raise the token cap, and play the design in a new folder.",
                          explained, counted(tested, "comparison"));
    if (significant == 0 && explained > 0) {
        return doubt;
    }
    if (tested == 0) {
        return "No paired comparison can be made: it needs two conditions that share at least two items or "
               "participants.";
    }
    if (significant == 0) {
        // Of the 2^n changes of sign, at least two are as large as the observed sum, so p cannot reach 0.05
        // with fewer than six pairs.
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
    return fmt::format("A real difference shows in {} of {}. The largest: {} is {} above {}.{}{}{}",
                       significant, counted(tested, "comparison"),
                       (gap > 0 ? largest.first : largest.second)->name, numberText(std::abs(gap), scale),
                       (gap > 0 ? largest.second : largest.first)->name,
                       largest.differsInSeveralFactors
                           ? " These differ in more than one factor, so it cannot be put down to any one."
                           : "",
                       doubt.empty() ? "" : " ", doubt);
}

} // namespace

void ResultSum::add(const GameFacts& game, const std::function<double(const GameFacts&)>& valueOf)
{
    const double value = game.isFinished ? valueOf(game) : 0;
    m_finished = {m_finished.sum + value, m_finished.count + static_cast<int>(game.isFinished)};
    if (game.isInDoubt()) {
        ++m_doubtful;
    } else {
        m_sure = {m_sure.sum + value, m_sure.count + 1};
    }
}

std::optional<double> ResultSum::mean() const
{
    return m_finished.count > 0 ? std::optional(m_finished.sum / m_finished.count) : std::nullopt;
}

double ResultSum::meanIfDoubtfulWere(double value) const
{
    return (m_sure.sum + m_doubtful * value) / (m_sure.count + m_doubtful);
}

PairedTest PairedTest::of(const std::vector<MatchedPair>& pairs)
{
    Cases differences;
    std::vector<double> values;
    bool isInDoubt = false;
    for (const auto& [place, first, second] : pairs) {
        isInDoubt = isInDoubt || first.isInDoubt() || second.isInDoubt();
        if (first.mean() && second.mean()) {
            values.push_back(differences.emplace_back(place).value = *first.mean() - *second.mean());
        }
    }
    PairedTest test{meanOf(differences, "no games are on the same items and seeds"), pairedEffectSize(values),
                    permutationP(differences)};
    test.worstCaseP = test.p && isInDoubt
                          ? std::max(test.p, pAtWorst(pairs, test.difference.estimate.value > 0.0))
                          : test.p;
    return test;
}

std::vector<std::string> PairedTest::cells(Scale scale) const
{
    return {std::to_string(difference.estimate.n), figureText(difference, scale),
            effectSize ? numberText(*effectSize, Scale::Number) : "undefined", pText(p),
            pText(corrected) + (isExplainedByLosses() ? ", but losses could explain it" : "")};
}

Json toJson(const PairedTest& test)
{
    return {{"difference", toJson(test.difference)},
            {"effect_size", orNull(test.effectSize)},
            {"p", orNull(test.p)},
            {"p_holm", orNull(test.corrected)},
            {"p_worst_case", orNull(test.correctedWorstCase)},
            {"significant", test.isSignificant()}};
}

void correctTogether(const std::vector<PairedTest*>& tests)
{
    for (const auto& [raw, corrected] : {std::pair{&PairedTest::p, &PairedTest::corrected},
                                         {&PairedTest::worstCaseP, &PairedTest::correctedWorstCase}}) {
        std::vector<std::optional<double>> pValues;
        std::ranges::transform(tests, std::back_inserter(pValues), raw);
        pValues = holmCorrected(pValues);
        for (std::size_t index = 0; index < tests.size(); ++index) {
            tests[index]->*corrected = pValues[index];
        }
    }
}

GroupComparisons compareGroups(const std::vector<GameGroup>& groups, const std::string& measure, Scale scale,
                               const std::function<double(const GameFacts&)>& valueOf)
{
    std::map<const GameGroup*, SidesByPairing> sides;
    for (const GameGroup& group : groups) {
        for (const GameFacts* game : group.begun) {
            sides[&group]
                .try_emplace(game->pairing, caseOf(*game, 0, 0.0), ResultSum())
                .first->second.second.add(*game, valueOf);
        }
    }
    std::vector<GroupPair> pairs = pairsToCompare(groups);
    std::vector<PairedTest*> tests;
    for (GroupPair& pair : pairs) {
        pair.test = PairedTest::of(matched(sides[pair.first], sides[pair.second]));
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
                  "pairs. The effect size is Cohen's dz, which is undefined if every pair differs alike. The "
                  "interval is Student's t, so near p = 0.05 it can disagree with the test."}};
    std::ranges::copy(pairedTestColumns, std::back_inserter(result.table.header));
    for (const auto& [first, second, test, differsInSeveralFactors] : pairs) {
        result.json.push_back(toJson(test));
        result.json.back().update({{"first", first->name},
                                   {"second", second->name},
                                   {"measure", measure},
                                   {"several_factors", differsInSeveralFactors}});
        result.table.rows.push_back({first->label(), second->label()});
        std::ranges::move(test.cells(scale), std::back_inserter(result.table.rows.back()));
    }
    return result;
}

} // namespace tacit
