#include "base/text_file.h"
#include "cli/commands.h"
#include "report/agreement.h"

#include "report/agreement_results.h"
#include "report/corrected_rates.h"
#include "report/report.h"
#include <QFileInfo>

namespace tacit::cli {
namespace {

std::string textOf(const Comparison& comparison)
{
    constexpr std::string_view layout = "  {:<14}{:>7}  {:<22}{:<22}{:<22}{}\n";
    std::string text = comparison.title() + "\n" +
                       fmt::format(layout, "", "n", "prevalence", "raw agreement", "alpha", "Fleiss' kappa");
    std::set<std::string> reasons{comparison.overall.whyUndefined};
    const bool hasOwn = comparison.dimensions.size() > allOf<Maxim>().size();
    for (const auto& [dimension, own] : comparison.dimensions) {
        if (hasOwn && own.labels == 0) {
            continue;
        }
        const NominalAgreement& figures = own.figures;
        text += fmt::format(layout, dimension.name(), figures.alpha.n,
                            own.bounds ? figures.prevalence.text() : "", figures.raw.text(),
                            figures.alpha.text(), figures.fleissKappa.text());
        if (own.finerAlpha) {
            text += fmt::format("    alpha, {}: {}\n", wordsForAlpha(own.finerAlpha->first),
                                own.finerAlpha->second.text());
        }
        if (comparison.machine && (own.precision.value || own.recall.value)) {
            text += fmt::format("    precision {}, recall {}\n", own.precision.text(), own.recall.text());
        } else if (own.precision.value && dimension.maxim()) {
            text += fmt::format("    flouts that another person gave too: {}\n", own.precision.text());
        }
        for (const auto& [first, second, pair] : own.pairs) {
            text += fmt::format("    {} and {}: Cohen's kappa {}, n {}\n", first, second, pair.kappa.text(),
                                pair.kappa.n);
        }
        if (own.unsure > 0) {
            text += fmt::format("    unsure: {} of {}\n", own.unsure, counted(own.labels, "label"));
        }
        reasons.insert(figures.alpha.whyUndefined);
    }
    text += fmt::format("  Alpha on the set of flouted maxims (MASI): {}, n {}\n", comparison.overall.text(),
                        comparison.overall.n);
    for (const std::string& reason : reasons) {
        text += reason.empty() ? "" : "  Why a figure or an interval is missing: " + reason + ".\n";
    }
    return text;
}

Exit agree(const QString& path, bool asJson, double width)
{
    const bool isGames = QFileInfo(path).isDir() || path.endsWith(transcriptSuffix);
    GameFolder folder = isGames ? scanFolder(path) : GameFolder{};
    const AgreementReport report =
        isGames ? agreementOf(labelRowsOf(folder)) : agreementOf(readLabelTable(path, folder.errors));
    const ReportPart corrected = (isGames ? Corrections::of(folder) : Corrections()).part(width);
    if (asJson) {
        Json json = toJson(report);
        json["corrected_rates"] = corrected.json;
        printResult(dumpJson(json, 2) + "\n");
    } else {
        std::ranges::for_each(report.comparisons,
                              [](const Comparison& comparison) { printResult(textOf(comparison)); });
        printResult(reportText({.sections = corrected.sections}));
    }
    std::ranges::for_each(corrected.lacking, [](const std::string& note) { printNotice("note", note); });
    std::ranges::for_each(report.notes, [](const std::string& note) { printNotice("note", note); });
    return reportProblems(folder.errors, folder.warnings);
}

} // namespace

Command addAgree(CLI::App& app)
{
    const auto path = std::make_shared<std::string>();
    const auto asJson = std::make_shared<bool>();
    const auto width = std::make_shared<double>(usualWantedWidth);
    CLI::App* command =
        app.add_subcommand("agree", "Measure agreement among annotators, and between machines and them");
    command->add_option("labels", *path, "A table of labels, or a folder of games")
        ->required()
        ->type_name("FILE.csv|DIR");
    command->add_flag("--json", *asJson, "Print JSON");
    command->add_option("--width", *width, "The wanted width of a corrected rate's interval")
        ->check(CLI::Range(0.001, 1.0))
        ->capture_default_str();
    return {command, [=] { return agree(toQString(*path), *asJson, *width); }};
}

} // namespace tacit::cli
