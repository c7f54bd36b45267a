#include "exchange/import.h"
#include "cli/commands.h"
#include "formats/text_file.h"

namespace tacit::cli {

Command addImport(CLI::App& app)
{
    const auto files = std::make_shared<std::vector<std::string>>();
    const auto out = std::make_shared<std::string>();
    CLI::App* command = app.add_subcommand(
        "import", "Add other people's games, label tables and returned packets to a folder");
    command->add_option("files", *files, "Their formats are told from their content")
        ->required()
        ->type_name("FILE");
    command->add_option("--out", *out, "The folder of games")->required()->type_name("DIR");
    return {command, [files, out] {
                QStringList paths;
                std::ranges::transform(*files, std::back_inserter(paths), toQString);
                const ImportResult result = importFiles(paths, toQString(*out));
                for (const QString& path : result.added) {
                    printResult(path.toStdString() + "\n");
                }
                const Exit status = reportProblems(result.errors, result.warnings);
                printNotice("note", result.headline());
                return status;
            }};
}

} // namespace tacit::cli
