#pragma once

#include "labels/label_table.h"
#include "library/game_folder.h"
#include "report/flout_rates.h"
#include "stats/coefficients.h"

namespace tacit {

struct AnnotatorPair {
    std::string first;
    std::string second;
    PairAgreement agreement;
};

struct Disagreement {
    std::string utteranceId;
    /// Each rater's name and value.
    std::vector<std::pair<std::string, std::string>> values;
};

struct MaximAgreement {
    NominalAgreement figures;
    std::vector<AnnotatorPair> pairs;
    /// The pairs' tables, added up.
    std::vector<std::vector<int>> confusion;
    /// All the labels given, and those of them that are unsure.
    int labels = 0;
    int unsure = 0;
    /// Of all the labels given. Absent where the categories are a table's own.
    std::optional<FloutBounds> bounds;
    std::vector<Disagreement> disagreements;

    std::optional<double> unsureRate() const
    {
        return labels == 0 ? std::nullopt : std::optional(static_cast<double>(unsure) / labels);
    }
};

/// Among people, or between one machine and them.
struct Comparison {
    /// Absent among people.
    std::optional<LabelSource> machine;
    std::map<Maxim, MaximAgreement> maxims;
    /// Alpha on the set of flouted maxims.
    Estimate overall;

    std::string title() const;
};

struct AgreementReport {
    /// "kept" and "flouted", unless the table has its own.
    std::vector<std::string> categories;
    std::vector<std::string> annotators;
    /// The one among people comes first.
    std::vector<Comparison> comparisons;
    /// What was left out, and why.
    std::vector<std::string> notes;
};

/// Of one annotator's labels for an utterance and maxim, the last counts. Throws InputError.
AgreementReport agreementOf(const std::vector<LabelRow>& rows);
/// The same, with a note of the table's missing values.
AgreementReport agreementOf(const LabelTable& table);
/// The current labels of every utterance in the folder.
std::vector<LabelRow> labelRowsOf(GameFolder& folder, const KeepGoing& keepGoing = {});
Json toJson(const AgreementReport& report);

} // namespace tacit
