#include "base/text_file.h"
#include "cli/batch_output.h"
#include "cli/reader_options.h"
#include "library/relabel.h"

namespace tacit::cli {
namespace {

struct LabelOptions {
    std::string folder;
    bool onlyUnsure = false;
    int jobs = 1;
    ReaderOptions reader;
    PlayerOptions players;
};

Exit label(const LabelOptions& options)
{
    const auto reader = options.reader.make(options.players, options.players.makeRun(), options.jobs);
    GameFolder folder = scanFolder(toQString(options.folder));
    printResult(fmt::format("{}: {} labelled\n", LabelSource::rules().annotator,
                            counted(relabelByGrammar(folder), "utterance")));
    const Exit status = reportProblems(folder.errors, {});
    if (!reader) {
        return status;
    }
    reader->addGames(folder.paths(), options.onlyUnsure ? GameReader::Scope::WhereGrammarIsUnsure
                                                        : GameReader::Scope::Everything);
    const Exit read = finishReading(reader.get());
    printResult(fmt::format("{}: {} labelled\n", reader->source().annotator,
                            counted(reader->tally().labelled, "utterance")));
    return std::max(status, read);
}

} // namespace

Command addLabel(CLI::App& app)
{
    const auto options = std::make_shared<LabelOptions>();
    CLI::App* command = app.add_subcommand(
        "label", "Read saved games again with today's grammar and any model, going on from an earlier run");
    command->add_option("folder", options->folder, "A folder of games, or one transcript")
        ->required()
        ->type_name("DIR");
    CLI::Option* reader = options->reader.addTo(*command);
    command
        ->add_flag("--only-unsure", options->onlyUnsure, "The model reads only what the grammar is unsure of")
        ->needs(reader);
    addJobsOption(*command, options->jobs, "utterances");
    options->players.addModelOptionsTo(*command);
    return {command, [options] { return label(*options); }};
}

} // namespace tacit::cli
