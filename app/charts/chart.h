#pragma once

#include "stats/figure.h"

namespace tacit {

struct Datum {
    /// A row of bars, or for lines a number along the bottom.
    std::string category;
    std::string series;
    Figure figure;
    /// It comes from a paper or from arithmetic, and has no cases.
    bool isReference = false;
};

struct Chart {
    enum class Form : std::uint8_t { Bars, Lines };

    std::string title;
    /// In plain words, to stand above it.
    std::string finding;
    Scale scale = Scale::Share;
    std::vector<Datum> data;
    /// The method and its limits, to stand below it.
    std::string note;
    Form form = Form::Bars;
    /// For lines: what the numbers along the bottom count.
    std::string across;
    /// The ends of a scale that has its own, such as 1 to 7. Otherwise the axis fits the figures.
    std::optional<Range> axis;
};

} // namespace tacit
