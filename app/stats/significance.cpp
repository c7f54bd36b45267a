#include "stats/significance.h"

#include "world/dice.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace tacit {

std::optional<double> pairedPermutationP(std::span<const double> differences)
{
    constexpr std::size_t mostExact = 14;
    constexpr int draws = 9999;
    if (differences.size() < 2) {
        return std::nullopt;
    }
    std::vector<double> own;
    std::ranges::copy_if(differences, std::back_inserter(own),
                         [](double value) { return std::abs(value) > 1e-12; });
    // Sums that tie may differ in their last digits.
    const double observed = std::abs(std::reduce(own.begin(), own.end())) - 1e-9;
    const bool exact = own.size() <= mostExact;
    const int rounds = exact ? 1 << own.size() : draws;
    Dice dice(Seed{1}, Purpose::Permutation);
    int asLarge = 0;
    for (int round = 0; round < rounds; ++round) {
        double sum = 0;
        int signs = round;
        for (std::size_t index = 0; index < own.size(); ++index, signs >>= 1) {
            signs = exact || index % 16 != 0 ? signs : dice.between(0, 0xffff);
            sum += (1 - 2 * (signs & 1)) * own[index];
        }
        asLarge += static_cast<int>(std::abs(sum) >= observed);
    }
    return exact ? static_cast<double>(asLarge) / rounds : (asLarge + 1.0) / (rounds + 1);
}

std::vector<std::optional<double>> holmCorrected(const std::vector<std::optional<double>>& pValues)
{
    std::vector<std::optional<double>> corrected = pValues;
    std::vector<double*> tests;
    for (std::optional<double>& p : corrected) {
        if (p) {
            tests.push_back(&*p);
        }
    }
    std::ranges::stable_sort(tests, {}, [](const double* p) { return *p; });
    double floor = 0;
    for (std::size_t rank = 0; rank < tests.size(); ++rank) {
        floor = std::max(floor, std::min(1.0, *tests[rank] * static_cast<double>(tests.size() - rank)));
        *tests[rank] = floor;
    }
    return corrected;
}

} // namespace tacit
