#pragma once

#include "charts/chart.h"

namespace tacit {

/// Returns the least of 1, 2 and 5 times a power of ten that is no smaller than `rough`.
double roundStep(double rough);

/// A numbered axis, with ticks at round numbers.
class Axis {
public:
    struct Tick {
        /// How far along the axis it stands, from 0 to 1.
        double share = 0;
        std::string text;
        bool isZero = false;
    };

    /// The axis of a chart's values. It is the chart's fixed scale, widened only for what lies outside.
    /// Without one, it takes in zero and every figure and point.
    static Axis ofValues(const Chart& chart);
    /// The axis along the bottom of a line chart.
    static Axis ofCategories(const Chart& chart);

    double share(double value) const { return (value - m_range.low) / (m_range.high - m_range.low); }
    Range range() const { return m_range; }
    std::vector<Tick> ticks() const;

private:
    Axis(Range range, double step, bool isInPercent)
        : m_range(range), m_step(step), m_isInPercent(isInPercent)
    {
    }

    Range m_range;
    double m_step;
    bool m_isInPercent;
};

/// Returns the place of a line chart's datum along the bottom.
double numberOf(const Datum& datum);

} // namespace tacit
