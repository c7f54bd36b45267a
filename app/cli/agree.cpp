#include "base/text_file.h"
#include "cli/commands.h"
#include "report/agreement.h"

#include <QFileInfo>

namespace tacit::cli {
namespace {

std::string textOf(const Comparison& comparison)
{
    constexpr std::string_view layout = "  {:<10}{:>7}  {:<22}{:<22}{:<22}{}\n";
    std::string text = comparison.title() + "\n" +
                       fmt::format(layout, "", "n", "prevalence", "raw agreement", "alpha", "Fleiss' kappa");
    std::set<std::string> reasons{comparison.overall.whyUndefined};
    for (const auto& [maxim, own] : comparison.maxims) {
        const NominalAgreement& figures = own.figures;
        text += fmt::format(layout, nameOf(maxim), figures.alpha.n, figures.prevalence.text(),
                            figures.raw.text(), figures.alpha.text(), figures.fleissKappa.text());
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
        text += reason.empty() ? "" : "  Where a figure or interval is missing, " + reason + ".\n";
    }
    return text;
}

Exit agree(const QString& path, bool asJson)
{
    const bool isGames = QFileInfo(path).isDir() || path.endsWith(transcriptSuffix);
    GameFolder folder = isGames ? scanFolder(path) : GameFolder{};
    const AgreementReport report = isGames ? agreementOf(labelRowsOf(folder))
                                           : agreementOf(readLabelTable(path, readText(path), folder.errors));
    if (asJson) {
        printResult(dumpJson(toJson(report), 2) + "\n");
    } else {
        std::ranges::for_each(report.comparisons,
                              [](const Comparison& comparison) { printResult(textOf(comparison)); });
    }
    std::ranges::for_each(report.notes, [](const std::string& note) { printNotice("note", note); });
    return reportProblems(folder.errors, folder.warnings);
}

} // namespace

Command addAgree(CLI::App& app)
{
    const auto path = std::make_shared<std::string>();
    const auto asJson = std::make_shared<bool>();
    CLI::App* command =
        app.add_subcommand("agree", "Measure agreement among annotators, and between machines and them");
    command->add_option("labels", *path, "A table of labels, or a folder of games")
        ->required()
        ->type_name("FILE.csv|DIR");
    command->add_flag("--json", *asJson, "Print JSON");
    return {command, [path, asJson] { return agree(toQString(*path), *asJson); }};
}

} // namespace tacit::cli
