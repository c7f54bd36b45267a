#include "stats/coefficients.h"

#include <bit>
#include <numeric>

namespace tacit {
namespace {

using Coefficient = tl::expected<double, std::string>;
using Totals = std::vector<double>;

const std::string whyNoItems = "nothing was labelled by two raters";

Coefficient noItems()
{
    return tl::make_unexpected(whyNoItems);
}

/// Where the counts lie in a tally: the coincidences of each two categories, then each category's share of
/// an item, the share of an item's pairs that agree, and the number of items.
struct Layout {
    std::size_t categories;

    std::size_t coincidence(std::size_t a, std::size_t b) const { return a * categories + b; }
    std::size_t share(std::size_t category) const { return categories * categories + category; }
    std::size_t agreeing() const { return share(categories); }
    std::size_t items() const { return agreeing() + 1; }
    std::size_t size() const { return items() + 1; }

    double rowSum(const Totals& totals, std::size_t category) const
    {
        const auto row = totals.begin() + static_cast<std::ptrdiff_t>(coincidence(category, 0));
        return std::accumulate(row, row + static_cast<std::ptrdiff_t>(categories), 0.0);
    }

    void count(const std::vector<int>& ratings, Tally& tally) const
    {
        const auto raters = static_cast<double>(ratings.size());
        std::map<int, double> counts;
        std::ranges::for_each(ratings, [&](int rating) { ++counts[rating]; });
        for (const auto& [a, ofA] : counts) {
            for (const auto& [b, ofB] : counts) {
                tally[coincidence(a, b)] += ofA * (a == b ? ofB - 1 : ofB) / (raters - 1);
            }
            tally[share(a)] += ofA / raters;
            tally[agreeing()] += ofA * (ofA - 1) / (raters * (raters - 1));
        }
        ++tally[items()];
    }
};

template <class Count>
std::vector<Tally> talliesByGame(const std::vector<RatedItem>& items, const Count& count)
{
    std::map<std::string, Tally> games;
    for (const RatedItem& item : items) {
        if (item.ratings.size() > 1) {
            count(item.ratings, games[item.game]);
        }
    }
    std::vector<Tally> tallies;
    std::ranges::transform(games, std::back_inserter(tallies),
                           [](auto& game) { return std::move(game.second); });
    return tallies;
}

constexpr Range coefficientRange{-1, 1};

int countRatedTwice(const std::vector<RatedItem>& items)
{
    return static_cast<int>(
        std::ranges::count_if(items, [](const RatedItem& item) { return item.ratings.size() > 1; }));
}

std::vector<Tally> talliesOf(const std::vector<RatedItem>& items, Layout layout)
{
    return talliesByGame(items, [&](const auto& ratings, Tally& tally) { layout.count(ratings, tally); });
}

Coefficient beyondChance(double observedDisagreement, double expectedDisagreement)
{
    constexpr double rounding = 1e-9;
    if (expectedDisagreement < rounding) {
        return tl::make_unexpected("every label is the same, so agreement cannot be told from chance");
    }
    return 1 - observedDisagreement / expectedDisagreement;
}

std::vector<double> marginsOf(const Totals& totals, Layout layout)
{
    std::vector<double> margins;
    for (std::size_t category = 0; category < layout.categories; ++category) {
        margins.push_back(layout.rowSum(totals, category));
    }
    return margins;
}

template <class Distance>
Coefficient alphaOf(const Totals& totals, Layout layout, const Distance& distance)
{
    const std::vector<double> margins = marginsOf(totals, layout);
    const double values = std::accumulate(margins.begin(), margins.end(), 0.0);
    double observed = 0;
    double expected = 0;
    for (unsigned a = 0; a < layout.categories; ++a) {
        for (unsigned b = 0; b < layout.categories; ++b) {
            observed += totals[layout.coincidence(a, b)] * distance(a, b);
            expected += margins[a] * margins[b] * distance(a, b);
        }
    }
    return values == 0 ? noItems() : beyondChance(observed, expected / (values - 1));
}

Coefficient fleissOf(const Totals& totals, Layout layout)
{
    const double items = totals[layout.items()];
    double chance = 0;
    for (std::size_t category = 0; category < layout.categories; ++category) {
        chance += totals[layout.share(category)] * totals[layout.share(category)];
    }
    return items == 0 ? noItems()
                      : beyondChance(1 - totals[layout.agreeing()] / items, 1 - chance / (items * items));
}

Coefficient cohenOf(const Totals& totals, Layout layout)
{
    const double items = std::accumulate(totals.begin(), totals.end(), 0.0);
    double agreeing = 0;
    double chance = 0;
    for (std::size_t a = 0; a < layout.categories; ++a) {
        agreeing += totals[layout.coincidence(a, a)];
        const double first = layout.rowSum(totals, a);
        for (std::size_t b = 0; b < layout.categories; ++b) {
            chance += first * totals[layout.coincidence(b, a)];
        }
    }
    return items == 0 ? noItems() : beyondChance(1 - agreeing / items, 1 - chance / (items * items));
}

} // namespace

NominalAgreement nominalAgreement(const std::vector<RatedItem>& items, int categories)
{
    const Layout layout{static_cast<std::size_t>(std::max(categories, 2))};
    const std::vector<Tally> games = talliesOf(items, layout);
    const int n = countRatedTwice(items);
    UnitSums inSecondCategory;
    UnitSums agreeing;
    for (int game = 0; game < std::ssize(games); ++game) {
        for (const auto& [place, count] : games[game]) {
            if (place < layout.share(0)) {
                inSecondCategory[game].sum += place / layout.categories == 1 ? count : 0;
                inSecondCategory[game].count += count;
            }
        }
        agreeing[game] = {games[game].at(layout.agreeing()), games[game].at(layout.items())};
    }
    const auto alpha = [layout](const Totals& totals) {
        return alphaOf(totals, layout, [](unsigned a, unsigned b) { return a == b ? 0.0 : 1.0; });
    };
    const auto fleiss = [layout](const Totals& totals) { return fleissOf(totals, layout); };
    NominalAgreement agreement{shareEstimate(inSecondCategory, whyNoItems),
                               shareEstimate(agreeing, whyNoItems),
                               jackknifeEstimate(games, layout.size(), n, alpha, coefficientRange),
                               jackknifeEstimate(games, layout.size(), n, fleiss, coefficientRange)};
    agreement.prevalence.n = n;
    return agreement;
}

PairAgreement pairAgreement(const std::vector<RatedItem>& items, int categories)
{
    const Layout layout{static_cast<std::size_t>(categories)};
    const auto games = talliesByGame(items, [&](const auto& ratings, Tally& tally) {
        ++tally[layout.coincidence(ratings[0], ratings[1])];
    });
    const auto kappa = [layout](const Totals& totals) { return cohenOf(totals, layout); };
    PairAgreement pair{
        jackknifeEstimate(games, layout.share(0), static_cast<int>(items.size()), kappa, coefficientRange),
        std::vector(categories, std::vector<int>(categories))};
    for (const RatedItem& item : items) {
        ++pair.confusion[item.ratings[0]][item.ratings[1]];
    }
    return pair;
}

double masiDistance(const std::set<std::string>& a, const std::set<std::string>& b)
{
    if (a == b) {
        return 0;
    }
    const std::size_t shared =
        std::ranges::count_if(a, [&](const std::string& member) { return b.contains(member); });
    const double monotonicity = shared == std::min(a.size(), b.size()) ? 2.0 / 3 : 1.0 / 3;
    return 1 - monotonicity * static_cast<double>(shared) / static_cast<double>(a.size() + b.size() - shared);
}

Estimate masiAlpha(const std::vector<RatedItem>& items, const std::vector<std::set<std::string>>& sets)
{
    const Layout layout{sets.size()};
    std::vector<double> distances;
    for (const auto& a : sets) {
        std::ranges::transform(sets, std::back_inserter(distances),
                               [&](const auto& b) { return masiDistance(a, b); });
    }
    const auto alpha = [&](const Totals& totals) {
        return alphaOf(totals, layout,
                       [&](unsigned a, unsigned b) { return distances[layout.coincidence(a, b)]; });
    };
    return jackknifeEstimate(talliesOf(items, layout), layout.size(), countRatedTwice(items), alpha,
                             coefficientRange);
}

Estimate ordinalAlpha(const std::vector<RatedItem>& items, int categories)
{
    const Layout layout{static_cast<std::size_t>(categories)};
    const auto alpha = [layout](const Totals& totals) {
        // Two categories are as far apart as their mean ranks among all values.
        std::vector<double> ranks;
        double below = 0;
        for (const double count : marginsOf(totals, layout)) {
            ranks.push_back(below + count / 2);
            below += count;
        }
        return alphaOf(totals, layout,
                       [&](unsigned a, unsigned b) { return std::pow(ranks[a] - ranks[b], 2); });
    };
    return jackknifeEstimate(talliesOf(items, layout), layout.size(), countRatedTwice(items), alpha,
                             coefficientRange);
}

} // namespace tacit
