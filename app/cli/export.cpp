#include "cli/commands.h"
#include "exchange/tables.h"
#include "formats/text_file.h"

namespace tacit::cli {
namespace {

Exit exportTable(const QString& path, Table table)
{
    GameFolder folder = scanFolder(path);
    if (folder.games.empty() && folder.errors.empty()) {
        folder.warnings.push_back(path.toStdString() + ": the folder holds no transcripts");
    }
    std::string pending;
    writeTable(table, folder, [&](std::string_view line) {
        constexpr std::size_t batchBytes = 1 << 16;
        pending += line;
        if (pending.size() > batchBytes) {
            printResult(std::exchange(pending, {}));
        }
    });
    printResult(pending);
    for (const std::string& warning : folder.warnings) {
        printNotice("warning", warning);
    }
    for (const std::string& error : folder.errors) {
        printNotice("error", error + " (left out of the table)");
    }
    return folder.errors.empty() ? Exit::Done : Exit::BadInput;
}

} // namespace

Command addExport(CLI::App& app)
{
    const auto folder = std::make_shared<std::string>();
    const auto table = std::make_shared<std::string>();
    constexpr auto names = namesOf(Table{});
    CLI::App* command = app.add_subcommand("export", "Print a table of a folder's games as CSV");
    command->add_option("folder", *folder, "Searched with its subfolders")->required()->type_name("DIR");
    command->add_option("--table", *table, "Which table")
        ->required()
        ->check(CLI::IsMember(std::vector<std::string>(names.begin(), names.end())));
    return {command, [folder, table] { return exportTable(toQString(*folder), *fromName<Table>(*table)); }};
}

} // namespace tacit::cli
