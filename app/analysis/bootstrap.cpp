#include "analysis/bootstrap.h"

#include "world/dice.h"

#include <cmath>

namespace tacit {
namespace {

constexpr int replicates = 1000;

double quantileOf(const std::vector<double>& sorted, double share)
{
    const double place = share * static_cast<double>(sorted.size() - 1);
    const auto below = static_cast<std::size_t>(place);
    return std::lerp(sorted[below], sorted[std::min(below + 1, sorted.size() - 1)],
                     place - std::floor(place));
}

/// For each statistic, its values where it is defined.
std::vector<std::vector<double>> resampled(const std::vector<Tally>& games, std::size_t size,
                                           const std::vector<Statistic>& statistics)
{
    std::vector<std::vector<std::pair<std::size_t, double>>> flat;
    flat.reserve(games.size());
    for (const Tally& game : games) {
        flat.emplace_back(game.begin(), game.end());
    }
    std::vector<std::vector<double>> values(statistics.size());
    Dice dice(Seed{1}, Purpose::Bootstrap);
    for (int replicate = 0; replicate < replicates && games.size() > 1; ++replicate) {
        std::vector<double> totals(size);
        for (std::size_t draw = 0; draw < flat.size(); ++draw) {
            for (const auto& [place, count] : flat[dice.between(0, static_cast<int>(flat.size()) - 1)]) {
                totals[place] += count;
            }
        }
        for (std::size_t index = 0; index < statistics.size(); ++index) {
            if (const auto value = statistics[index](totals)) {
                values[index].push_back(*value);
            }
        }
    }
    return values;
}

} // namespace

std::string Estimate::text() const
{
    if (!value) {
        return "undefined";
    }
    return low ? fmt::format("{:.2f} ({:.2f} to {:.2f})", *value, *low, *high)
               : fmt::format("{:.2f}", *value);
}

Json toJson(const Estimate& estimate)
{
    Json json{{"value", orNull(estimate.value)},
              {"low", orNull(estimate.low)},
              {"high", orNull(estimate.high)},
              {"n", estimate.n}};
    if (!estimate.whyUndefined.empty()) {
        json["why_undefined"] = estimate.whyUndefined;
    }
    return json;
}

std::vector<double> totalsOf(const std::vector<Tally>& games, std::size_t size)
{
    std::vector<double> totals(size);
    for (const Tally& game : games) {
        for (const auto& [place, count] : game) {
            totals[place] += count;
        }
    }
    return totals;
}

std::vector<Estimate> bootstrap(const std::vector<Tally>& games, std::size_t size, int n,
                                const std::vector<Statistic>& statistics)
{
    const std::vector<double> totals = totalsOf(games, size);
    auto values = resampled(games, size, statistics);
    std::vector<Estimate> estimates;
    for (std::size_t index = 0; index < statistics.size(); ++index) {
        const auto whole = statistics[index](totals);
        Estimate& estimate = estimates.emplace_back(Estimate{.n = n});
        std::vector<double>& drawn = values[index];
        if (!whole) {
            estimate.whyUndefined = whole.error();
            continue;
        }
        estimate.value = *whole;
        // An interval from only the draws that happen to be defined would be too narrow.
        if (drawn.size() < replicates * 9 / 10) {
            estimate.whyUndefined = games.size() < 2
                                        ? "an interval needs two games or more"
                                        : "too many resamples leave it undefined for an interval";
            continue;
        }
        std::ranges::sort(drawn);
        estimate.low = quantileOf(drawn, 0.025);
        estimate.high = quantileOf(drawn, 0.975);
    }
    return estimates;
}

} // namespace tacit
