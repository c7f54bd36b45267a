#include "report/agreement_results.h"

#include "report/agreement.h"

namespace tacit {

std::string wordsForAlpha(const std::string& name)
{
    return name == "kinds" ? "on kinds" : (name == "masi" ? "on sets" : name);
}

TextTable accuracyTable(const AgreementReport& report, const Comparison& comparison)
{
    TextTable table{"Precision and recall",
                    {"Maxim", "Precision", "Recall", "People with each other"},
                    {},
                    "Precision is the share of the machine's flouts that people also called flouted, and "
                    "recall is the share of "
                    "people's flouts that it found. Unsure counts as not found. The last column is the share "
                    "of one person's flouts "
                    "that another gave too, which a machine can hardly beat. Only blind labels count."};
    const auto textOf = [](const Estimate& share) {
        return share.value ? fmt::format("{}, n {}", figureText({share}, Scale::Share), share.n)
                           : "no flouts";
    };
    for (const auto& [dimension, own] : comparison.dimensions) {
        const DimensionAgreement& people = report.comparisons.front().dimensions.at(dimension);
        if (own.bounds && own.figures.alpha.n > 0) {
            table.rows.push_back(
                {dimension.title(), textOf(own.precision), textOf(own.recall),
                 people.figures.alpha.n > 0 ? textOf(people.precision) : "needs two people"});
        }
    }
    return table;
}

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
    const auto names = plainNamesOf(report.machines());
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
        for (const auto& [dimension, own] : comparison.dimensions) {
            const NominalAgreement& figures = own.figures;
            chart.data.push_back({dimension.title(), "Alpha", {figures.alpha}});
            if (own.finerAlpha) {
                chart.data.push_back({dimension.title(),
                                      "Alpha, " + wordsForAlpha(own.finerAlpha->first),
                                      {own.finerAlpha->second}});
            }
            table.rows.push_back({dimension.title(), std::to_string(figures.alpha.n),
                                  own.bounds ? figures.prevalence.text() : "", figures.raw.text(),
                                  figures.fleissKappa.text(), fmt::format("{} of {}", own.unsure, own.labels),
                                  own.bounds ? own.bounds->text() : ""});
        }
        chart.finding = spreadOf(chart, "Alpha", "Krippendorff's alpha");
        chart.data.push_back({"The set of maxims (MASI)", "Alpha", {comparison.overall}});
        part.sections.front().blocks.insert(part.sections.front().blocks.end(),
                                            {std::move(chart), std::move(table)});
    }
    for (const Comparison& comparison : report.comparisons | std::views::drop(1)) {
        TextTable table = accuracyTable(report, comparison);
        table.title = "Precision and recall of " + names.at(*comparison.machine);
        if (!table.rows.empty()) {
            part.sections.front().blocks.emplace_back(std::move(table));
        }
    }
    return part;
}

} // namespace tacit
