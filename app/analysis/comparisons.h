#pragma once

#include "analysis/report_parts.h"

namespace tacit {

/// A difference over matched pairs, with its test.
struct PairedTest {
    Figure difference;
    std::optional<double> effectSize;
    std::optional<double> p;
    /// After Holm's correction, over all the tests of one table.
    std::optional<double> corrected;

    /// Each case's value is one pair's difference.
    static PairedTest of(const Cases& differences);
    bool isSignificant() const { return corrected && *corrected <= 0.05; }
    /// Under `pairedTestColumns`.
    std::vector<std::string> cells(Scale scale) const;
};

inline const std::vector<std::string> pairedTestColumns{"Pairs", "Difference", "Effect size", "p",
                                                        "p (Holm)"};

Json toJson(const PairedTest& test);
void correctTogether(const std::vector<PairedTest*>& tests);

struct GroupComparisons {
    Json json = Json::array();
    /// Empty with one group.
    std::string finding;
    TextTable table;
};

/// Groups that differ in one factor, or if none do all groups, on the games that they share a structure and
/// seed in.
GroupComparisons compareGroups(const std::vector<GameGroup>& groups, const std::string& measure, Scale scale,
                               const std::function<double(const GameFacts&)>& valueOf);

} // namespace tacit
