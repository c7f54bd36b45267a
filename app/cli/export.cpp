#include "exchange/export.h"
#include "base/text_file.h"
#include "cli/commands.h"
#include "exchange/tables.h"

namespace tacit::cli {
namespace {

struct ExportOptions {
    std::string folder;
    std::string table;
    std::string format;
    std::string out;
};

Exit exportFolder(const ExportOptions& options)
{
    if (options.table.empty() == options.format.empty()) {
        throw InputError("give either --table, or --format with --out");
    }
    GameFolder folder = scanFolder(toQString(options.folder));
    if (folder.games.empty() && folder.errors.empty()) {
        folder.warnings.push_back(options.folder + ": the folder holds no transcripts");
    }
    if (const auto table = fromName<Table>(options.table)) {
        writeTable(*table, folder, [](const std::string& text) { printResult(text); });
    } else {
        exportGames(*fromName<ExportFormat>(options.format), folder, toQString(options.out));
    }
    return reportProblems(folder.errors, folder.warnings);
}

template <NamedEnum Enum>
CLI::IsMember isNameOf()
{
    constexpr auto names = namesOf(Enum{});
    return CLI::IsMember(std::vector<std::string>(names.begin(), names.end()));
}

} // namespace

Command addExport(CLI::App& app)
{
    const auto options = std::make_shared<ExportOptions>();
    CLI::App* command =
        app.add_subcommand("export", "Print a table of a folder's games, or save them in another format");
    command->add_option("folder", options->folder, "Searched with its subfolders; or one transcript")
        ->required()
        ->type_name("DIR");
    command->add_option("--table", options->table, "Print this table as CSV")->check(isNameOf<Table>());
    CLI::Option* out =
        command->add_option("--out", options->out, "A folder for csv and elan, a file for the others")
            ->type_name("PATH");
    out->needs(
        command
            ->add_option("--format", options->format, "csv is every table, with a dictionary and R scripts")
            ->check(isNameOf<ExportFormat>())
            ->needs(out));
    return {command, [options] { return exportFolder(*options); }};
}

} // namespace tacit::cli
