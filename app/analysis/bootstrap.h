#pragma once

#include "formats/json.h"

#include <functional>
#include <map>

namespace tacit {

/// A figure with its n and its 95% interval.
struct Estimate {
    std::optional<double> value;
    std::optional<double> low;
    std::optional<double> high;
    int n = 0;
    /// Why the value or the interval is absent.
    std::string whyUndefined;

    /// "0.74 (0.61 to 0.85)", or "undefined".
    std::string text() const;
};

Json toJson(const Estimate& estimate);

/// Counts that add up over games, by their place in the totals.
using Tally = std::map<std::size_t, double>;
/// A figure from the totals, or why there is none.
using Statistic = std::function<tl::expected<double, std::string>(const std::vector<double>& totals)>;

/// Each statistic, with a percentile interval from 1,000 seeded draws of whole games.
std::vector<Estimate> bootstrap(const std::vector<Tally>& games, std::size_t size, int n,
                                const std::vector<Statistic>& statistics);

} // namespace tacit
