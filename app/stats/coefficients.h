#pragma once

#include "stats/estimate.h"
#include <set>

/// Coefficients of agreement between raters, over categories that are numbered from 0.
namespace tacit {

/// One thing that was rated, with any number of ratings. Intervals treat the items of one game as one unit.
struct RatedItem {
    std::string game;
    std::vector<int> ratings;
};

/// How well any number of raters agree on categories that have no order. `alpha` is Krippendorff's.
struct NominalAgreement {
    /// The share of the ratings that are in category 1.
    Estimate prevalence;
    /// The mean, over items, of the share of pairs of raters who agree.
    Estimate raw;
    Estimate alpha;
    /// Where items have different numbers of raters, each item weighs the same.
    Estimate fleissKappa;
};

/// How well two raters agree, as Cohen's kappa and a confusion table.
struct PairAgreement {
    Estimate kappa;
    /// Counts of items, indexed by the first rater's category and then by the second's.
    std::vector<std::vector<int>> confusion;
};

/// Items with fewer than two ratings do not count.
NominalAgreement nominalAgreement(const std::vector<RatedItem>& items, int categories);
/// Cohen's kappa. Each item has exactly two ratings, in the same order.
PairAgreement pairAgreement(const std::vector<RatedItem>& items, int categories);
/// Returns the MASI distance between two sets: 0 if they are equal, and 1 if they are disjoint.
double masiDistance(const std::set<std::string>& a, const std::set<std::string>& b);
/// Krippendorff's alpha with the MASI distance. Each rating is an index into `sets`.
Estimate masiAlpha(const std::vector<RatedItem>& items, const std::vector<std::set<std::string>>& sets);
/// Krippendorff's alpha for categories that are numbered in their order.
Estimate ordinalAlpha(const std::vector<RatedItem>& items, int categories);

} // namespace tacit
