#pragma once

#include <optional>
#include <span>
#include <vector>

namespace tacit {

/// Returns the p of a two-sided permutation test on the mean of paired differences, or nothing for fewer than
/// two pairs. It tries every change of signs if at most 14 differences are not zero, and otherwise 9,999
/// seeded ones.
std::optional<double> pairedPermutationP(std::span<const double> differences);

/// Applies Holm's step-down correction, and keeps the order given. An absent value does not count as a test.
std::vector<std::optional<double>> holmCorrected(const std::vector<std::optional<double>>& pValues);

} // namespace tacit
