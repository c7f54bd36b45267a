#include "analysis/bootstrap.h"

#include "world/dice.h"

#include <cmath>
#include <numeric>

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

/// How often each of n games is drawn in each replicate. A report asks for the same n for dozens of figures,
/// and drawing is most of their cost, so the draws are kept unless they are too many.
class Resamples {
public:
    /// The replicates must be asked for in order.
    const std::vector<std::uint8_t>& timesDrawn(std::size_t games, std::size_t replicate)
    {
        constexpr std::size_t mostGamesKept = 50'000;
        const bool keeps = games <= mostGamesKept;
        if (replicate == 0 && (games != m_draws.size() || !keeps)) {
            *this = {};
            m_draws.resize(games);
        }
        if (keeps && replicate < m_kept.size()) {
            return m_kept[replicate];
        }
        m_kept.resize(keeps ? m_kept.size() : 0);
        std::vector<std::uint8_t>& times = m_kept.emplace_back(games);
        m_dice.fill(m_draws, 0, static_cast<int>(games) - 1);
        std::ranges::for_each(m_draws, [&](int game) { ++times[game]; });
        return times;
    }

private:
    Dice m_dice{Seed{1}, Purpose::Bootstrap};
    std::vector<int> m_draws;
    std::vector<std::vector<std::uint8_t>> m_kept;
};

/// For each statistic, its values where it is defined.
std::vector<std::vector<double>> resampled(const std::vector<Tally>& games, std::size_t size,
                                           const std::vector<Statistic>& statistics)
{
    std::vector<std::vector<double>> values(statistics.size());
    if (games.size() < 2) {
        return values;
    }
    // For each total, the games that add to it.
    std::vector<std::vector<std::pair<std::size_t, double>>> parts(size);
    for (std::size_t game = 0; game < games.size(); ++game) {
        for (const auto& [place, count] : games[game]) {
            parts[place].emplace_back(game, count);
        }
    }
    thread_local Resamples resamples;
    std::vector<double> totals(size);
    for (int replicate = 0; replicate < replicates; ++replicate) {
        const std::vector<std::uint8_t>& timesDrawn = resamples.timesDrawn(games.size(), replicate);
        std::ranges::transform(parts, totals.begin(), [&](const auto& own) {
            return std::transform_reduce(own.begin(), own.end(), 0.0, std::plus(), [&](const auto& part) {
                return timesDrawn[part.first] * part.second;
            });
        });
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
