#pragma once

#include "report/report_parts.h"

namespace tacit {

/// The results on one side of a comparison, usually of one game.
class ResultSum {
public:
    /// The value is asked for only if the game was finished.
    void add(const GameFacts& game, const std::function<double(const GameFacts&)>& valueOf);
    void addLost() { ++m_doubtful; }
    /// Of the finished games.
    std::optional<double> mean() const;
    /// Of all the games, if those that were lost or had a call repeated had come to this.
    double meanIfDoubtfulWere(double value) const;
    bool isInDoubt() const { return m_doubtful > 0; }

private:
    UnitSum m_finished;
    UnitSum m_sure;
    int m_doubtful = 0;
};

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
    /// The same test if every game in doubt had gone as far against the difference as any game went.
    std::optional<double> worstCaseP;
    /// Both after Holm's correction, over all the tests of one table.
    std::optional<double> corrected;
    std::optional<double> correctedWorstCase;

    static PairedTest of(const std::vector<MatchedPair>& pairs);
    bool isSignificant() const { return corrected && *corrected <= 0.05 && !isExplainedByLosses(); }
    /// Whether it would be significant, but for the games in doubt.
    bool isExplainedByLosses() const { return corrected && *corrected <= 0.05 && correctedWorstCase > 0.05; }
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

/// Compares the groups that differ in one factor, or if none do all groups, on the games that they share a
/// structure and seed in. Where a factor has more than eight levels, each is compared with the first only.
GroupComparisons compareGroups(const std::vector<GameGroup>& groups, const std::string& measure, Scale scale,
                               const std::function<double(const GameFacts&)>& valueOf);

} // namespace tacit
