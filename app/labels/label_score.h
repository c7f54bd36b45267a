#pragma once

#include "labels/checker.h"

#include <QString>

#include <map>

namespace tacit {

/// A situation whose right labels are known.
struct KnownCase {
    Situation situation;
    /// The right verdicts. A maxim that is left out is not scored.
    std::map<Maxim, Verdict> expected;
    /// The board that the speaker meant, if the utterance flouts no maxim and asks for something to be built.
    std::optional<Board> built;
};

/// Reads a file of situations that also have the fields `expect` and, optionally, `built`. Throws InputError.
std::vector<KnownCase> readKnownCases(const QString& path);

/// A proportion: `count` out of `total`.
struct Share {
    int count = 0;
    int total = 0;

    void add(bool holds)
    {
        count += static_cast<int>(holds);
        ++total;
    }
    double value() const { return total == 0 ? 0 : static_cast<double>(count) / total; }
};

/// Measures how well one source labels known cases. A case is clean if it is expected to keep every maxim.
struct LabelScore {
    /// The cases in which every label is right, and so is the first reading where that is scored.
    Share right;
    /// The clean cases that were wrongly given a flout.
    Share cleanWithFlout;
    Share cleanKept;
    /// Precision: how many of the `flouted` labels that were given are right.
    Share floutedIsRight;
    /// Recall: how many of the expected flouts were labelled `flouted`.
    Share floutsCaught;
    /// How many of the expected flouts were wrongly labelled `kept`.
    Share floutsKept;
    Share firstReadingIsRight;

    /// A source that gives no statements has no first reading to score.
    void add(const KnownCase& known, const MaximLabels& labels, const Statements* statements);
    /// The F1 of `flouted`, as a mean over the maxims that any case or label flouts.
    double meanF1() const;

private:
    /// Each maxim's F1 as a share: 2 * hits out of 2 * hits + misses + false alarms.
    std::map<Maxim, Share> m_f1;
};

} // namespace tacit
