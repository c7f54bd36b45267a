#pragma once

#include "stats/figure.h"

namespace tacit {

/// One estimate of a chart.
struct Datum {
    /// In a chart of estimates this names the condition. In a line chart it is the number along the bottom.
    std::string category;
    std::string series;
    Figure figure;
    /// A reference figure comes from a paper or from arithmetic, and has no cases. Its mark is hollow.
    bool isReference = false;

    /// Returns the mean of each unit's cases, under the unit's number. It is empty for a difference between
    /// two samples, whose cases are not on its scale.
    std::map<int, double> unitMeans() const;
    /// Returns the estimate with its interval and n.
    std::string numbers(Scale scale) const;
};

/// The data and words of one chart in a report. `ChartDrawing` lays it out.
struct Chart {
    enum class Form : std::uint8_t { Estimates, Lines };

    std::string title;
    /// What the chart shows, in plain words. It is printed above the chart.
    std::string finding;
    Scale scale = Scale::Share;
    std::vector<Datum> data;
    /// The method and its limits. It is printed below the chart.
    std::string note;
    Form form = Form::Estimates;
    /// The title of the axis of categories, or in a line chart of the numbers along the bottom.
    std::string across = "Condition";
    /// The ends of a fixed scale, such as ratings from 1 to 7. Without them, shares run to 100%, and other
    /// figures have an axis that is fitted to them.
    std::optional<Range> axis;
    /// The title of the axis of values.
    std::string measure = "Share";
    /// What the intervals are over, and what one point stands for, such as "participant".
    std::string unit;
};

/// Past this number, a chart draws the points of an evenly spread sample of the units.
inline constexpr std::size_t mostPointsDrawn = 200;

/// Says what the marks, the points and the intervals of the chart are.
std::string captionOf(const Chart& chart);

/// Returns text such as "rule player, Action gap: 0.62 (0.55 to 0.70), n 480".
std::string describeDatum(const Chart& chart, const Datum& datum);

} // namespace tacit
