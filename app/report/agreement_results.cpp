#include "report/agreement_results.h"

#include "report/agreement.h"

namespace tacit {

ReportPart agreementResults(const GameFolder& folder, bool hasPeople)
{
    // The labels have been read before and their faults noted, so a copy of the folder takes the repeated
    // errors.
    GameFolder again{folder.games, folder.labelFiles};
    const AgreementReport report = agreementOf(hasPeople ? labelRowsOf(again) : std::vector<LabelRow>{});
    ReportPart part{toJson(report)};
    if (!hasPeople) {
        part.lacking = {"Agreement: no person has labelled these games."};
        return part;
    }
    part.sections = {{"Agreement", {report.notes.begin(), report.notes.end()}}};
    std::set<LabelSource> machines;
    for (const Comparison& comparison : report.comparisons) {
        if (comparison.machine) {
            machines.insert(*comparison.machine);
        }
    }
    const auto names = plainNamesOf(machines);
    for (const Comparison& comparison : report.comparisons) {
        const std::string title = comparison.machine
                                      ? capitalised(names.at(*comparison.machine)) + " against people"
                                      : comparison.title();
        Chart chart{.title = title,
                    .scale = Scale::Number,
                    .note = "Blind labels before adjudication; unsure counts as missing. Annotate has each "
                            "pair's kappa, the confusion tables and the disagreements.",
                    .across = "Maxim",
                    .axis = zeroToOne,
                    .measure = "Krippendorff's alpha"};
        TextTable table{
            title,
            {"Maxim", "n", "Flouted", "Raw agreement", "Fleiss' kappa", "Unsure", "Flouted, bounds"},
            {},
            "The bounds are over all labels given, with the unsure ones counted first as kept and then as "
            "flouted."};
        for (const auto& [maxim, own] : comparison.maxims) {
            const NominalAgreement& figures = own.figures;
            chart.data.push_back({capitalised(nameOf(maxim)), "Alpha", {figures.alpha}});
            table.rows.push_back({capitalised(nameOf(maxim)), std::to_string(figures.alpha.n),
                                  figures.prevalence.text(), figures.raw.text(), figures.fleissKappa.text(),
                                  fmt::format("{} of {}", own.unsure, own.labels),
                                  own.bounds ? own.bounds->text() : ""});
        }
        chart.finding = spreadOf(chart, "Alpha", "Krippendorff's alpha");
        chart.data.push_back({"The set of maxims (MASI)", "Alpha", {comparison.overall}});
        part.sections.front().blocks.insert(part.sections.front().blocks.end(),
                                            {std::move(chart), std::move(table)});
    }
    return part;
}

} // namespace tacit
