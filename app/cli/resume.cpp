#include "base/text_file.h"
#include "cli/batch_output.h"
#include "cli/reader_options.h"
#include "library/game_folder.h"

namespace tacit::cli {
namespace {

struct ResumeOptions {
    std::vector<std::string> paths;
    int jobs = 1;
    PlayerOptions players;
    ReaderOptions reader;
};

Exit resume(const ResumeOptions& options)
{
    const ModelOptions changes = options.players.modelOptions();
    const auto run = options.players.makeRun({}, options.reader.profile(options.players));
    const auto reader = options.reader.make(options.players, run);
    Exit status = Exit::Done;
    QStringList unfinished;
    for (const std::string& path : options.paths) {
        const GameFolder folder = scanFolder(toQString(path));
        status = std::max(status, reportProblems(folder.errors, {}));
        for (const GameListing& game : folder.games) {
            if (game.status == Status::Interrupted && game.hasPerson) {
                printNotice("warning",
                            game.path.toStdString() + ": a person plays in it, so resume it in the window");
            } else if (game.status == Status::Interrupted) {
                unfinished.push_back(game.path);
            }
        }
    }
    unfinished.removeDuplicates();
    if (unfinished.isEmpty()) {
        printNotice("note", "there is no interrupted game to go on with");
    }
    Batch batch(
        static_cast<int>(unfinished.size()),
        [&](int index) {
            options.players.requireConsentForScripts(playersIn(readTranscript(unfinished[index]).header),
                                                     unfinished[index]);
            return Match::resume(unfinished[index], run, changes);
        },
        Batch::AfterBadGame::GoOn);
    readAlong(reader.get(), batch);
    status = std::max(status, runBatch(batch, options.jobs));
    return std::max(status, finishReading(reader.get()));
}

} // namespace

Command addResume(CLI::App& app)
{
    const auto options = std::make_shared<ResumeOptions>();
    CLI::App* command =
        app.add_subcommand("resume", "Go on with interrupted games, without repeating finished calls");
    command->add_option("paths", options->paths, "Transcripts, or folders of them")
        ->required()
        ->type_name("FILE|DIR");
    addJobsOption(*command, options->jobs);
    options->reader.addTo(*command);
    options->players.addModelOptionsTo(*command);
    options->players.addTrustTo(*command);
    return {command, [options] { return resume(*options); }};
}

} // namespace tacit::cli
