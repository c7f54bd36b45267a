#pragma once

#include "stats/estimate.h"

namespace tacit {

/// One utterance, as a machine and perhaps people labelled it.
struct PredictedItem {
    /// The number of its game.
    int unit = 0;
    bool predicted = false;
    /// The share of people who called it flouted. Only the items of a random sample may have it.
    std::optional<double> actual;
};

/// A share that a machine found in all items, corrected by people's labels of a random sample. The method is
/// prediction-powered inference, which is unbiased however poor the machine.
class CorrectedShare {
public:
    /// If all items are of one game, the interval is over its utterances and says nothing of other games.
    explicit CorrectedShare(std::vector<PredictedItem> items);

    /// Its n is the size of the sample.
    const Estimate& estimate() const { return m_estimate; }
    /// How much the machine's labels count, from 0 to 1.
    double weight() const { return m_weight; }
    /// Returns about how many more sampled items would narrow the interval to this width, or nothing if
    /// labelling all of them would not.
    std::optional<int> moreLabelsFor(double width) const;

private:
    /// Returns the interval that a sample of this size would give, if all else stayed as it is.
    Range intervalWith(double sampled) const;

    Estimate m_estimate;
    double m_weight = 0;
    double m_items = 0;
    /// The variance that labelling every item would leave, and the rest of it.
    double m_lasting = 0;
    double m_removable = 0;
    /// Student's quantile over the normal one.
    double m_widening = 1;
};

} // namespace tacit
