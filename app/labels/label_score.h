#pragma once

#include "labels/checker.h"

#include <QString>

#include <map>

namespace tacit {

/// A situation whose right labels are known.
struct KnownCase {
    Situation situation;
    /// A maxim may be left out.
    std::map<Maxim, Verdict> expected;
    /// The board that the speaker meant, if the words are clean and ask for one.
    std::optional<Board> built;
};

/// Situations with the fields `expect` and `built`. Throws InputError.
std::vector<KnownCase> readKnownCases(const QString& path);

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

/// How well one source labels known cases.
struct LabelScore {
    /// Cases with every label right, and any first reading too.
    Share right;
    Share cleanWithFlout;
    Share cleanKept;
    Share floutedIsRight;
    Share floutsCaught;
    Share floutsKept;
    Share firstReadingIsRight;

    /// A source that gives no statements has no first reading to score.
    void add(const KnownCase& known, const MaximLabels& labels, const Statements* statements);
    /// The F1 of `flouted`, as a mean over the maxims that any case or label flouts.
    double meanF1() const;

private:
    /// For each maxim, twice the hits, out of that and the errors.
    std::map<Maxim, Share> m_f1;
};

} // namespace tacit
