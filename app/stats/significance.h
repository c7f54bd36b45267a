#pragma once

#include <optional>
#include <span>
#include <vector>

namespace tacit {

/// Two-sided, on the mean of paired differences. It tries every change of signs if at most 14 differences are
/// not zero, and otherwise 9,999 seeded ones. Nothing for fewer than two pairs.
std::optional<double> pairedPermutationP(std::span<const double> differences);

/// Cohen's dz: the mean difference over the differences' standard deviation. Nothing if they do not vary.
std::optional<double> pairedEffectSize(std::span<const double> differences);

/// Holm's step-down correction, in the order given. An absent value is no test.
std::vector<std::optional<double>> holmCorrected(const std::vector<std::optional<double>>& pValues);

} // namespace tacit
