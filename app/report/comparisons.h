#pragma once

#include "report/report_parts.h"
#include "stats/t_test.h"

namespace tacit {

/// Adds up the results on one side of a comparison, which is usually one game. A game is in doubt if it was
/// lost (not finished) or had a call repeated.
class ResultSum {
public:
    /// Adds a game. `valueOf` is called only if the game was finished.
    void add(const GameFacts& game, const std::function<double(const GameFacts&)>& valueOf);
    void addLost() { ++m_doubtful; }
    /// Returns the mean over the finished games, or nothing if there are none.
    std::optional<double> mean() const;
    /// Returns the mean over all games, with `value` as the result of each game in doubt.
    double meanIfDoubtfulWere(double value) const;
    bool isInDoubt() const { return m_doubtful > 0; }

private:
    UnitSum m_finished;
    UnitSum m_sure;
    int m_doubtful = 0;
};

/// The results of two conditions on one item and seed, or for one participant.
struct MatchedPair {
    /// The case that stands for the pair. Its value is not used.
    Observed place;
    ResultSum first;
    ResultSum second;
};

/// A difference between two conditions, with its test.
struct DifferenceTest {
    Figure difference;
    std::optional<double> effectSize;
    std::optional<double> p;
    /// The p that the test would give if every game in doubt had gone as far against the difference as any
    /// game went.
    std::optional<double> worstCaseP;
    /// These are `p` and `worstCaseP` after Holm's correction over all tests of one table. `correctTogether`
    /// sets them.
    std::optional<double> corrected;
    std::optional<double> correctedWorstCase;

    /// It is set if the conditions share no items or participants. Otherwise the test permutes the signs of
    /// the pairs.
    std::optional<TTest> welch;

    static DifferenceTest of(const std::vector<MatchedPair>& pairs);
    /// Returns text such as "0.12, 95% CI 0.05 to 0.19; permutation test on 10 pairs, p = 0.004, dz = 1.20".
    /// There must be a `p`.
    std::string quoted(Scale scale) const;
    bool isSignificant() const { return corrected && *corrected <= 0.05 && !isExplainedByLosses(); }
    /// Whether the difference is significant as measured, but not in the worst case for the games in doubt.
    bool isExplainedByLosses() const { return corrected && *corrected <= 0.05 && correctedWorstCase > 0.05; }
    /// Returns one table cell for each of `differenceTestColumns`.
    std::vector<std::string> cells(Scale scale) const;
};

inline const std::vector<std::string> differenceTestColumns{"n", "Difference", "Effect size", "p",
                                                            "p (Holm)"};

Json toJson(const DifferenceTest& test);
void correctTogether(const std::vector<DifferenceTest*>& tests);

/// Returns the indices of each two groups that differ in exactly one factor, or of all groups if no two do.
/// Where a factor has more than eight levels, each is paired with the first only.
std::vector<std::pair<std::size_t, std::size_t>> comparablePairs(const std::vector<GameGroup>& groups);

/// The tests between groups on one measure, as JSON, as a finding in words and as a table.
struct GroupComparisons {
    Json json = Json::array();
    /// The finding is empty if there is only one group.
    std::string finding;
    TextTable table;
};

/// Compares the `comparablePairs`. Games are matched by their `pairing`, and groups that share none get
/// Welch's test.
GroupComparisons compareGroups(const std::vector<GameGroup>& groups, const std::string& measure, Scale scale,
                               const std::function<double(const GameFacts&)>& valueOf);

} // namespace tacit
