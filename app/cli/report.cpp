#include "report/report.h"

#include "base/text_file.h"
#include "cli/commands.h"

namespace tacit::cli {

Command addReport(CLI::App& app)
{
    struct Options {
        std::string folder;
        std::string html;
        std::string thresholds;
        bool asJson = false;
    };
    const auto options = std::make_shared<Options>();
    CLI::App* command = app.add_subcommand("report", "Compute every measure that a folder's games allow");
    command->add_option("folder", options->folder, "Searched with its subfolders")
        ->required()
        ->type_name("DIR");
    command->add_flag("--json", options->asJson, "Print JSON");
    command->add_option("--html", options->html, "Save one page with the charts")->type_name("FILE");
    command->add_option("--thresholds", options->thresholds, "For an audit's advice")->type_name("FILE");
    return {command, [options] {
                const Thresholds thresholds = options->thresholds.empty()
                                                  ? Thresholds::current()
                                                  : Thresholds::load(toQString(options->thresholds));
                GameFolder folder = unreadFolder(toQString(options->folder));
                const Report report = reportOn(folder, thresholds);
                if (!options->html.empty()) {
                    saveText(toQString(options->html), reportHtml(report));
                }
                if (options->asJson || options->html.empty()) {
                    printResult(options->asJson ? dumpJson(report.json, 2) + "\n" : reportText(report));
                }
                return reportProblems(folder.errors, folder.warnings);
            }};
}

} // namespace tacit::cli
