#include "stats/t_test.h"

#include "stats/figure.h"

#include <boost/math/distributions/non_central_t.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <numeric>

namespace tacit {

namespace {

/// A deviation below this is rounding error.
constexpr double leastDeviation = 1e-9;

double averageOf(std::span<const double> values)
{
    return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
}

double twoSidedP(double t, double degrees)
{
    return 2 * boost::math::cdf(boost::math::students_t(degrees), -std::abs(t));
}

} // namespace

double standardDeviation(std::span<const double> values)
{
    const double mean = averageOf(values);
    const double squares =
        std::accumulate(values.begin(), values.end(), 0.0,
                        [mean](double sum, double value) { return sum + (value - mean) * (value - mean); });
    return std::sqrt(squares / static_cast<double>(values.size() - 1));
}

std::optional<TTest> TTest::paired(std::span<const double> differences)
{
    const double deviation = differences.size() < 2 ? 0 : standardDeviation(differences);
    if (deviation < leastDeviation) {
        return std::nullopt;
    }
    const auto n = static_cast<double>(differences.size());
    const double effect = averageOf(differences) / deviation;
    const double t = effect * std::sqrt(n);
    return TTest{true, t, n - 1, twoSidedP(t, n - 1), deviation, effect};
}

std::optional<TTest> TTest::welch(std::span<const double> first, std::span<const double> second)
{
    if (std::min(first.size(), second.size()) < 2) {
        return std::nullopt;
    }
    const auto n = static_cast<double>(first.size());
    const auto m = static_cast<double>(second.size());
    const double one = std::pow(standardDeviation(first), 2);
    const double other = std::pow(standardDeviation(second), 2);
    const double pooled = std::sqrt(((n - 1) * one + (m - 1) * other) / (n + m - 2));
    if (pooled < leastDeviation) {
        return std::nullopt;
    }
    const double gap = averageOf(first) - averageOf(second);
    const double variance = one / n + other / m;
    const double degrees =
        variance * variance / (std::pow(one / n, 2) / (n - 1) + std::pow(other / m, 2) / (m - 1));
    const double t = gap / std::sqrt(variance);
    return TTest{false, t, degrees, twoSidedP(t, degrees), pooled, gap / pooled};
}

std::string TTest::statistic() const
{
    return fmt::format("{} t({:.{}f}) = {}", isPaired ? "paired" : "Welch's", degrees, isPaired ? 0 : 1,
                       numberText(t, Scale::Number));
}

std::string TTest::effect() const
{
    return fmt::format("{} = {}", isPaired ? "dz" : "d", numberText(effectSize, Scale::Number));
}

int participantsNeeded(double effectSize, double power, bool isPaired)
{
    const double samples = isPaired ? 1 : 2;
    const auto powerWith = [&](int n) {
        const double degrees = (n - 1) * samples;
        const double critical = boost::math::quantile(boost::math::students_t(degrees), 0.975);
        return 1 - boost::math::cdf(boost::math::non_central_t(degrees, effectSize * std::sqrt(n / samples)),
                                    critical);
    };
    // No test needs fewer than the normal approximation does, and a t test needs only a few more.
    const boost::math::normal normal;
    const double reach = boost::math::quantile(normal, 0.975) + boost::math::quantile(normal, power);
    int n = std::max(2, static_cast<int>(samples * std::pow(reach / effectSize, 2)));
    while (powerWith(n) < power) {
        ++n;
    }
    return n;
}

} // namespace tacit
