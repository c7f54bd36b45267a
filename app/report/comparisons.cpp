#include "report/comparisons.h"

#include "stats/significance.h"

#include <numeric>

namespace tacit {
namespace {

struct GroupPair {
    const GameGroup* first;
    const GameGroup* second;
    DifferenceTest test;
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

std::string cellOfP(std::optional<double> p)
{
    return p ? pText(*p) : "undefined";
}

DifferenceTest unpairedTest(const SidesByPairing& first, const SidesByPairing& second)
{
    const auto casesOf = [](const SidesByPairing& sides, std::optional<double> ifDoubtful) {
        Cases cases;
        for (const auto& side : sides) {
            const auto& [place, sum] = side.second;
            if (const auto mean = ifDoubtful ? sum.meanIfDoubtfulWere(*ifDoubtful) : sum.mean()) {
                cases.emplace_back(place).value = *mean;
            }
        }
        return cases;
    };
    const Cases one = casesOf(first, std::nullopt);
    const Cases other = casesOf(second, std::nullopt);
    DifferenceTest test{.difference = differenceOfMeans(one, other, "one side has no finished game"),
                        .welch = TTest::welch(valuesIn(one), valuesIn(other))};
    if (test.welch) {
        const bool isHigher = test.welch->t > 0;
        const auto [least, most] = std::ranges::minmax(valuesIn(test.difference.cases));
        const auto worst = TTest::welch(valuesIn(casesOf(first, isHigher ? least : most)),
                                        valuesIn(casesOf(second, isHigher ? most : least)));
        test.effectSize = test.welch->effectSize;
        test.p = test.welch->p;
        test.worstCaseP = worst && (worst->t > 0) == isHigher ? std::max(worst->p, *test.p) : 1;
    }
    return test;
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
        return "No test can be made: it needs two games or participants in each condition, whose results "
               "vary.";
    }
    const GroupPair& largest = *std::ranges::max_element(pairs, {}, [](const GroupPair& pair) {
        return std::tuple(pair.test.isSignificant(), pair.test.p.has_value(),
                          std::abs(pair.test.difference.estimate.value.value_or(0)));
    });
    const std::string difference =
        fmt::format("{}“{}” less “{}” was {}.", tested == 1 ? "" : "At the largest, ", largest.first->name,
                    largest.second->name, largest.test.quoted(scale));
    if (significant == 0) {
        // Of the 2^n changes of sign, at least two are as large as the observed sum, so p cannot reach 0.05
        // with fewer than six pairs.
        constexpr int fewestForASignificantTest = 6;
        const bool tooFew = std::ranges::all_of(pairs, [](const GroupPair& pair) {
            return !pair.test.welch && pair.test.difference.estimate.n < fewestForASignificantTest;
        });
        return tooFew ? "With fewer than six pairs of games, no test can show a difference, however large."
                      : fmt::format("No difference is shown to be more than chance, in {}. {}",
                                    counted(tested, "comparison"), difference);
    }
    return fmt::format("The difference was significant in {} of {}. {}{}{}{}", significant,
                       counted(tested, "comparison"), difference,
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

DifferenceTest DifferenceTest::of(const std::vector<MatchedPair>& pairs)
{
    Cases differences;
    bool isInDoubt = false;
    for (const auto& [place, first, second] : pairs) {
        isInDoubt = isInDoubt || first.isInDoubt() || second.isInDoubt();
        if (first.mean() && second.mean()) {
            differences.emplace_back(place).value = *first.mean() - *second.mean();
        }
    }
    const auto paired = TTest::paired(valuesIn(differences));
    DifferenceTest test{meanOf(differences, "no games are on the same items and seeds"),
                        paired ? std::optional(paired->effectSize) : std::nullopt, permutationP(differences)};
    test.worstCaseP = test.p && isInDoubt
                          ? std::max(test.p, pAtWorst(pairs, test.difference.estimate.value > 0.0))
                          : test.p;
    return test;
}

std::vector<std::string> DifferenceTest::cells(Scale scale) const
{
    const auto& sides = difference.estimate.sides;
    return {sides ? fmt::format("{} and {}", sides->first, sides->second)
                  : counted(difference.estimate.n, "pair"),
            figureText(difference, scale), effectSize ? numberText(*effectSize, Scale::Number) : "undefined",
            cellOfP(p), cellOfP(corrected) + (isExplainedByLosses() ? ", but losses could explain it" : "")};
}

std::string DifferenceTest::quoted(Scale scale) const
{
    return fmt::format(
        "{}; {}, {}{}{}", quotedDifference(difference.estimate, scale),
        welch ? welch->statistic() : "permutation test on " + counted(difference.estimate.n, "pair"),
        pClause(corrected.value_or(*p)), corrected > p ? " after Holm's correction" : "",
        effectSize ? fmt::format(", {} = {}", welch ? "d" : "dz", numberText(*effectSize, Scale::Number))
                   : "");
}

std::vector<std::pair<std::size_t, std::size_t>> comparablePairs(const std::vector<GameGroup>& groups)
{
    std::vector<std::pair<std::size_t, std::size_t>> indices;
    for (const GroupPair& pair : pairsToCompare(groups)) {
        indices.emplace_back(pair.first - groups.data(), pair.second - groups.data());
    }
    return indices;
}

Json toJson(const DifferenceTest& test)
{
    return {{"difference", toJson(test.difference)},
            {"test", test.difference.estimate.sides ? "welch" : "permutation"},
            {"effect_size", orNull(test.effectSize)},
            {"p", orNull(test.p)},
            {"p_holm", orNull(test.corrected)},
            {"p_worst_case", orNull(test.correctedWorstCase)},
            {"significant", test.isSignificant()}};
}

void correctTogether(const std::vector<DifferenceTest*>& tests)
{
    for (const auto& [raw, corrected] :
         {std::pair{&DifferenceTest::p, &DifferenceTest::corrected},
          {&DifferenceTest::worstCaseP, &DifferenceTest::correctedWorstCase}}) {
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
    std::vector<DifferenceTest*> tests;
    for (GroupPair& pair : pairs) {
        const std::vector<MatchedPair> shared = matched(sides[pair.first], sides[pair.second]);
        pair.test =
            shared.empty() ? unpairedTest(sides[pair.first], sides[pair.second]) : DifferenceTest::of(shared);
        tests.push_back(&pair.test);
    }
    correctTogether(tests);
    GroupComparisons result{.finding = pairs.empty() ? "" : findingOfPairs(pairs, scale),
                            .table = {"Comparisons of " + measure,
                                      {"First", "Less the second"},
                                      {},
                                      "Pairs are games on the same items and seed, or in a study one "
                                      "participant's. They get a permutation test and Cohen's dz. Their "
                                      "interval is Student's t, so near p = 0.05 it can disagree with the "
                                      "test. Conditions that share no pair get Welch's test and Cohen's d. "
                                      "A dash stands where the results are too few, or do not vary."}};
    std::ranges::copy(differenceTestColumns, std::back_inserter(result.table.header));
    for (const auto& [first, second, test, differsInSeveralFactors] : pairs) {
        result.json.push_back(toJson(test));
        result.json.back().update({{"first", first->name},
                                   {"second", second->name},
                                   {"measure", measure},
                                   {"several_factors", differsInSeveralFactors}});
        if (test.difference.estimate.value) {
            result.table.rows.push_back({first->label(), second->label()});
            std::ranges::move(test.cells(scale), std::back_inserter(result.table.rows.back()));
        }
    }
    // A study's own section tests each factor on all its participants, and two tests of one thing could
    // disagree.
    if (std::ranges::all_of(groups,
                            [](const GameGroup& group) { return group.begun.front()->played.has_value(); })) {
        result.finding = pairs.empty() ? "" : "The study's own section has the tests.";
        result.table.rows.clear();
    }
    return result;
}

} // namespace tacit
