#pragma once

#include "stats/estimate.h"

/// Coefficients of agreement between raters, over categories that are numbered from 0.
namespace tacit {

/// One thing that was rated, with its ratings. There may be any number.
struct RatedItem {
    std::string game;
    std::vector<int> ratings;
};

struct NominalAgreement {
    /// The share of the ratings that are in category 1.
    Estimate prevalence;
    /// The mean, over items, of the share of pairs of raters who agree.
    Estimate raw;
    Estimate alpha;
    /// Where items have different numbers of raters, each item weighs the same.
    Estimate fleissKappa;
};

struct PairAgreement {
    Estimate kappa;
    /// The first rater's category, then the second's.
    std::vector<std::vector<int>> confusion;
};

/// Items with fewer than two ratings do not count.
NominalAgreement nominalAgreement(const std::vector<RatedItem>& items, int categories);
/// Cohen's kappa. Each item has exactly two ratings, in the same order.
PairAgreement pairAgreement(const std::vector<RatedItem>& items, int categories);
/// Between sets that are given as masks.
double masiDistance(unsigned a, unsigned b);
/// Krippendorff's alpha, where each rating is a set of up to four members.
Estimate masiAlpha(const std::vector<RatedItem>& items);

} // namespace tacit
