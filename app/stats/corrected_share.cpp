#include "stats/corrected_share.h"

#include <boost/math/distributions/students_t.hpp>
#include <set>

namespace tacit {

namespace {

/// All that the estimate needs to know of some items. In the formula, Y is `actual` and f is `predicted`.
struct PredictionSums {
    double sampled = 0;
    double y = 0;
    double yy = 0;
    double yf = 0;
    double fSampled = 0;
    double others = 0;
    double fOthers = 0;

    void add(const PredictionSums& more, double times = 1)
    {
        for (const auto field :
             {&PredictionSums::sampled, &PredictionSums::y, &PredictionSums::yy, &PredictionSums::yf,
              &PredictionSums::fSampled, &PredictionSums::others, &PredictionSums::fOthers}) {
            this->*field += times * more.*field;
        }
    }

    double covariance() const { return yf / sampled - y * fSampled / (sampled * sampled); }

    double weight() const
    {
        const double all = sampled + others;
        const double hits = fSampled + fOthers;
        if (others == 0 || hits == 0 || hits == all) {
            return 0;
        }
        const double variance = hits * (all - hits) / (all * (all - 1));
        return std::clamp(covariance() / ((1 + sampled / others) * variance), 0.0, 1.0);
    }

    double share() const
    {
        return (y - weight() * fSampled) / sampled + (others == 0 ? 0 : weight() * fOthers / others);
    }

    double predicted() const { return (fSampled + fOthers) / (sampled + others); }

    /// How much people's labels rise with the machine's.
    double slope() const
    {
        const double ofMachine = fSampled / sampled * (1 - fSampled / sampled);
        return ofMachine > 0 ? std::clamp(covariance() / ofMachine, 0.0, 1.0) : 0;
    }

    /// The variance of people's labels that the machine's do not explain.
    double unexplained() const { return yy / sampled - std::pow(y / sampled, 2) - slope() * covariance(); }
};

} // namespace

CorrectedShare::CorrectedShare(std::vector<PredictedItem> items) : m_items(static_cast<double>(items.size()))
{
    const bool isOfOneGame =
        std::ranges::adjacent_find(items, std::not_equal_to{}, &PredictedItem::unit) == items.end();
    std::map<int, PredictionSums> units;
    PredictionSums all;
    int number = 0;
    for (const auto& [unit, predicted, actual] : items) {
        const double f = predicted ? 1 : 0;
        const PredictionSums own = actual ? PredictionSums{1, *actual, *actual * *actual, *actual * f, f}
                                          : PredictionSums{.others = 1, .fOthers = f};
        units[isOfOneGame ? number++ : unit].add(own);
        all.add(own);
    }
    m_estimate.n = static_cast<int>(all.sampled);
    if (all.sampled == 0) {
        m_estimate.whyUndefined = "no sampled utterance has a sure, blind label";
        return;
    }
    m_weight = all.weight();
    m_estimate.value = std::clamp(all.share(), 0.0, 1.0);
    const auto withSample =
        std::ranges::count_if(units, [](const auto& unit) { return unit.second.sampled > 0; });
    if (withSample < 2) {
        m_estimate.whyUndefined = "an interval needs sampled labels from two games or more";
        return;
    }

    // The variance is that of a jackknife over games, in which the weight is chosen afresh each time.
    std::vector<double> leftOut;
    double ofMachine = 0;
    for (const auto& [unit, own] : units) {
        PredictionSums rest = all;
        rest.add(own, -1);
        leftOut.push_back(rest.share());
        ofMachine += std::pow(rest.predicted() - all.predicted(), 2);
    }
    const auto count = static_cast<double>(leftOut.size());
    const double mean = std::reduce(leftOut.begin(), leftOut.end()) / count;
    double variance = 0;
    std::ranges::for_each(leftOut,
                          [&](double value) { variance += std::pow(value - mean, 2) * (count - 1) / count; });

    // With every item labelled, the games would still differ. The sample alone tells that too roughly, so it
    // is kept between once and twice what the machine's labels of all games show.
    const double least = std::pow(all.slope(), 2) * ofMachine + std::max(0.0, all.unexplained()) / m_items;
    m_lasting = std::min(variance, std::clamp(variance - all.unexplained() * (1 / all.sampled - 1 / m_items),
                                              least, 2 * least));
    m_removable = variance - m_lasting;
    m_widening =
        boost::math::quantile(boost::math::students_t(static_cast<double>(withSample - 1)), 0.975) / 1.96;
    const Range interval = intervalWith(all.sampled);
    m_estimate.low = interval.low;
    m_estimate.high = interval.high;
    m_estimate.method = IntervalKind::Wilson;
}

Range CorrectedShare::intervalWith(double sampled) const
{
    const double share = *m_estimate.value;
    const double left =
        sampled > m_estimate.n ? (1 / sampled - 1 / m_items) / (1.0 / m_estimate.n - 1 / m_items) : 1;
    // A small sample often holds none of a good machine's mistakes, so one more is allowed for.
    const double variance = m_lasting + m_removable * left + std::pow(m_weight / sampled, 2);
    // Wilson's interval keeps its cover near 0 and 1. It takes the number of independent cases that have this
    // variance, to which the machine's labels can add only as far as they count.
    const double inside = std::clamp(share, 1 / (sampled + 2), 1 - 1 / (sampled + 2));
    const double most = sampled + m_weight * (m_items - sampled);
    const double size =
        variance > 0 ? std::min(most, inside * (1 - inside) / (variance * m_widening * m_widening)) : most;
    return {wilsonLowerLimit(share, size), 1 - wilsonLowerLimit(1 - share, size)};
}

std::optional<int> CorrectedShare::moreLabelsFor(double width) const
{
    if (!m_estimate.low) {
        return std::nullopt;
    }
    const auto sizes = std::views::iota(m_estimate.n, static_cast<int>(m_items) + 1);
    const auto enough = std::ranges::partition_point(sizes, [&](int size) {
        const Range interval = intervalWith(size);
        return interval.high - interval.low > width;
    });
    return enough == sizes.end() ? std::nullopt : std::optional(*enough - m_estimate.n);
}

} // namespace tacit
