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
    const double share = *(m_estimate.value = std::clamp(all.share(), 0.0, 1.0));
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
    // A small sample often holds none of a good machine's mistakes, so one more is allowed for.
    const double unseen = 1 / (all.sampled * all.sampled);
    double variance = unseen;
    std::ranges::for_each(leftOut,
                          [&](double value) { variance += std::pow(value - mean, 2) * (count - 1) / count; });

    // With every item labelled, the games would still differ. The sample alone tells that too roughly, so it
    // is kept between once and twice what the machine's labels of all games show.
    const double least = std::pow(all.slope(), 2) * ofMachine + std::max(0.0, all.unexplained()) / m_items;
    const double lasting =
        std::clamp(variance - unseen - all.unexplained() * (1 / all.sampled - 1 / m_items), least, 2 * least);
    m_removable = all.others > 0 ? std::max(0.0, 1 - lasting / variance) : 0;

    // Wilson's interval keeps its cover near 0 and 1. It takes the number of independent cases with this
    // variance.
    const double widening =
        boost::math::quantile(boost::math::students_t(static_cast<double>(withSample - 1)), 0.975) / 1.96;
    const double inside = std::clamp(share, 1 / (all.sampled + 2), 1 - 1 / (all.sampled + 2));
    const double size = std::min(m_items, inside * (1 - inside) / (variance * widening * widening));
    m_estimate.low = wilsonLowerLimit(share, size);
    m_estimate.high = 1 - wilsonLowerLimit(1 - share, size);
    m_estimate.method = IntervalKind::Wilson;
}

std::optional<int> CorrectedShare::moreLabelsFor(double width) const
{
    if (!m_estimate.low) {
        return std::nullopt;
    }
    const double wanted = std::pow(width / (*m_estimate.high - *m_estimate.low), 2);
    if (wanted >= 1) {
        return 0;
    }
    if (wanted <= 1 - m_removable) {
        return std::nullopt;
    }
    const double left = (wanted - 1 + m_removable) / m_removable;
    return static_cast<int>(std::ceil(1 / (left * (1.0 / m_estimate.n - 1 / m_items) + 1 / m_items))) -
           m_estimate.n;
}

} // namespace tacit
