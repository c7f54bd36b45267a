#pragma once

#include "stats/figure.h"

namespace tacit {

/// One bar of a bar chart, or one point of a line chart.
struct Datum {
    /// In a bar chart this names the row. In a line chart it is the number along the bottom.
    std::string category;
    std::string series;
    Figure figure;
    /// A reference figure comes from a paper or from arithmetic, and has no cases. Its bar is drawn in
    /// outline.
    bool isReference = false;
};

/// The data and words of one chart in a report. `ChartDrawing` lays it out.
struct Chart {
    enum class Form : std::uint8_t { Bars, Lines };

    std::string title;
    /// What the chart shows, in plain words. It is printed above the chart.
    std::string finding;
    Scale scale = Scale::Share;
    std::vector<Datum> data;
    /// The method and its limits. It is printed below the chart.
    std::string note;
    Form form = Form::Bars;
    /// In a line chart, this says what the numbers along the bottom count.
    std::string across;
    /// The ends of a fixed scale, such as ratings from 1 to 7. Without them, the axis is fitted to the
    /// figures.
    std::optional<Range> axis;
};

} // namespace tacit
