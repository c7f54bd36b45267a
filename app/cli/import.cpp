#include "exchange/import.h"
#include "base/text_file.h"
#include "cli/reader_options.h"

namespace tacit::cli {
namespace {

struct ImportOptions {
    std::vector<std::string> files;
    std::string out;
    std::vector<std::string> columns;
    bool hasNoHeader = false;
    ReaderOptions reader;
    PlayerOptions players;
};

ColumnChoice choiceOf(const ImportOptions& options)
{
    ColumnChoice choice{.hasHeader = !options.hasNoHeader};
    for (const std::string& column : options.columns) {
        const std::size_t sign = column.find('=');
        const auto role = fromName<ColumnRole>(lowercased(trimmed(column.substr(0, sign))));
        if (!role || sign == std::string::npos) {
            throw InputError(fmt::format("--column needs {}, then = and a column's name, and not \"{}\"",
                                         listed(namesOf(ColumnRole{})), column));
        }
        choice.names[*role] = trimmed(column.substr(sign + 1));
    }
    return choice;
}

Exit importAll(const ImportOptions& options)
{
    const auto reader = options.reader.make(options.players, options.players.makeRun());
    QStringList paths;
    std::ranges::transform(options.files, std::back_inserter(paths), toQString);
    std::map<QString, ColumnChoice> choices;
    std::ranges::for_each(paths, [&](const QString& path) { choices[path] = choiceOf(options); });
    const ImportResult result = importFiles(paths, toQString(options.out), {}, choices);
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
        "import", "Add other people's games, conversations, label tables and returned packets to a folder");
    command->add_option("files", options->files, "Their formats are told from their content")
        ->required()
        ->type_name("FILE");
    command->add_option("--out", options->out, "The folder of games")->required()->type_name("DIR");
    command
        ->add_option("--column", options->columns,
                     "Which column of a table is the speaker, text, dialogue or time")
        ->type_name("ROLE=NAME")
        ->allow_extra_args(false);
    command->add_flag("--no-header", options->hasNoHeader,
                      "The first row is data, and the columns are named 1, 2 and so on");
    options->reader.addTo(*command);
    options->players.addModelOptionsTo(*command);
    return {command, [options] { return importAll(*options); }};
}

} // namespace tacit::cli
