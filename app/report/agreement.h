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

/// An utterance to which the raters gave different values or kinds under one dimension.
struct Disagreement {
    std::string utteranceId;
    /// Each rater's name and value.
    std::vector<std::pair<std::string, std::string>> values;
};

/// How well the raters of one comparison agree on one dimension.
struct DimensionAgreement {
    /// These are "kept" and "flouted" for a maxim, unless a table of labels uses other values.
    std::vector<std::string> categories;
    NominalAgreement figures;
    /// Alpha with a finer distance than same or different, under its name: "kinds" for the sets of kinds of
    /// flout, "ordinal" for numbers, and "masi" for sets of choices.
    std::optional<std::pair<std::string, Estimate>> finerAlpha;
    /// The share of a machine's flouts that a person called flouted, and of people's that the machine found.
    /// Among people both are the share of one's flouts that another gave too.
    Estimate precision;
    Estimate recall;
    std::vector<AnnotatorPair> pairs;
    /// The sum of the confusion tables of all pairs.
    std::vector<std::vector<int>> confusion;
    /// How many labels were given, and how many of them are unsure.
    int labels = 0;
    int unsure = 0;
    /// The bounds of the flout rate over all labels given. They are absent if there are no labels, or if
    /// "flouted" is not among the categories.
    std::optional<FloutBounds> bounds;
    std::vector<Disagreement> disagreements;

    std::optional<double> unsureRate() const
    {
        return labels == 0 ? std::nullopt : std::optional(static_cast<double>(unsure) / labels);
    }
};

/// The agreement among people, or between one machine and the people.
struct Comparison {
    /// The machine that is compared with the people. It is absent in the comparison among people.
    std::optional<LabelSource> machine;
    /// It has the four maxims, and any other dimension that has labels.
    std::map<Dimension, DimensionAgreement> dimensions;
    /// Alpha on the set of flouted maxims.
    Estimate overall;

    std::string title() const;
};

/// All agreement figures for a folder of games or a table of labels.
struct AgreementReport {

    std::vector<std::string> annotators;
    /// The comparison among people comes first, followed by one for each machine.
    std::vector<Comparison> comparisons;
    /// What was left out, and why.
    std::vector<std::string> notes;

    std::set<LabelSource> machines() const;
};

/// Measures the agreement. If an annotator labelled an utterance twice under one dimension, the last row
/// counts. Throws InputError.
AgreementReport agreementOf(const std::vector<LabelRow>& rows);
/// Measures the agreement in a table's rows, and adds a note on its missing values.
AgreementReport agreementOf(const LabelTable& table);
/// The current labels of every utterance in the folder.
std::vector<LabelRow> labelRowsOf(GameFolder& folder, const KeepGoing& keepGoing = {});
Json toJson(const AgreementReport& report);

} // namespace tacit
