#include "exchange/import.h"
#include "base/text_file.h"
#include "cli/reader_options.h"

namespace tacit::cli {
namespace {

struct ImportOptions {
    std::vector<std::string> files;
    std::string out;
    ReaderOptions reader;
    PlayerOptions players;
};

Exit importAll(const ImportOptions& options)
{
    const auto reader = options.reader.make(options.players, options.players.makeRun());
    QStringList paths;
    std::ranges::transform(options.files, std::back_inserter(paths), toQString);
    const ImportResult result = importFiles(paths, toQString(options.out));
    for (const QString& path : result.added + result.extended) {
        printResult(path.toStdString() + "\n");
    }
    const Exit status = reportProblems(result.errors, result.warnings);
    printNotice("note", result.headline());
    if (reader) {
        reader->addGames(result.added + result.extended + result.known);
    }
    return std::max(status, finishReading(reader.get()));
}

} // namespace

Command addImport(CLI::App& app)
{
    const auto options = std::make_shared<ImportOptions>();
    CLI::App* command = app.add_subcommand(
        "import", "Add other people's games, label tables and returned packets to a folder");
    command->add_option("files", options->files, "Their formats are told from their content")
        ->required()
        ->type_name("FILE");
    command->add_option("--out", options->out, "The folder of games")->required()->type_name("DIR");
    options->reader.addTo(*command);
    options->players.addModelOptionsTo(*command);
    return {command, [options] { return importAll(*options); }};
}

} // namespace tacit::cli
