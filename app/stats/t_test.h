#pragma once

#include "stats/estimate.h"

#include <span>

namespace tacit {

/// A two-sided t test, as R's `t.test` gives it.
struct TTest {
    bool isPaired = false;
    double t = 0;
    double degrees = 0;
    double p = 1;
    /// The standard deviation of the paired differences, or that pooled over both samples.
    double deviation = 0;
    /// Cohen's dz for pairs, and his d otherwise.
    double effectSize = 0;

    /// These return nothing if a sample has fewer than two values, or if the values do not vary.
    static std::optional<TTest> paired(std::span<const double> differences);
    static std::optional<TTest> welch(std::span<const double> first, std::span<const double> second);

    /// Returns text such as "Welch's t(9.3) = 2.61".
    std::string statistic() const;
    /// Returns text such as "d = 1.51".
    std::string effect() const;
};

/// Returns the sample's standard deviation. It needs two values.
double standardDeviation(std::span<const double> values);

/// Returns how many participants a two-sided t test at the 5% level needs, to find a difference of
/// `effectSize` standard deviations with this power. For a test that is not paired, that is the number on
/// each side. It matches R's `power.t.test`, rounded up.
int participantsNeeded(double effectSize, double power, bool isPaired);

} // namespace tacit
