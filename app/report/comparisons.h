#pragma once

#include "report/report_parts.h"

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

/// A difference over matched pairs, with its test.
struct PairedTest {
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

    static PairedTest of(const std::vector<MatchedPair>& pairs);
    bool isSignificant() const { return corrected && *corrected <= 0.05 && !isExplainedByLosses(); }
    /// Whether the difference is significant as measured, but not in the worst case for the games in doubt.
    bool isExplainedByLosses() const { return corrected && *corrected <= 0.05 && correctedWorstCase > 0.05; }
    /// Returns one table cell for each of `pairedTestColumns`.
    std::vector<std::string> cells(Scale scale) const;
};

inline const std::vector<std::string> pairedTestColumns{"Pairs", "Difference", "Effect size", "p",
                                                        "p (Holm)"};

Json toJson(const PairedTest& test);
void correctTogether(const std::vector<PairedTest*>& tests);

/// The paired tests between groups on one measure, as JSON, as a finding in words and as a table.
struct GroupComparisons {
    Json json = Json::array();
    /// The finding is empty if there is only one group.
    std::string finding;
    TextTable table;
};

/// Compares each two groups that differ in exactly one factor, or all groups if no two do. Games are matched
/// by their `pairing`. Where a factor has more than eight levels, each is compared with the first only.
GroupComparisons compareGroups(const std::vector<GameGroup>& groups, const std::string& measure, Scale scale,
                               const std::function<double(const GameFacts&)>& valueOf);

} // namespace tacit
