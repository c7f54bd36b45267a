#include "base/text_file.h"
#include "cli/batch_output.h"
#include "cli/player_options.h"
#include "labels/model_judge.h"
#include "library/game_folder.h"
#include "models/service_client.h"
#include "players/player_spec.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

struct JudgeOptions {
    std::string folder;
    std::string model;
    bool onlyUnsure = false;
    PlayerOptions players;
};

Exit judge(const JudgeOptions& options)
{
    PlayerSpec spec = PlayerSpec::parse(options.model);
    spec.setOptions(options.players.modelOptions());
    if (spec.kind != PlayerKind::Model) {
        throw InputError(fmt::format("--model needs {} or the name of a saved profile", modelForms));
    }
    const GameFolder folder = scanFolder(toQString(options.folder));
    for (const std::string& error : folder.errors) {
        printNotice("error", error);
    }
    ModelJudge judge(
        makeClient(spec.profile, options.players.makeRun()), spec.profile.modelName(), folder.paths(),
        options.onlyUnsure ? ModelJudge::Scope::WhereRulesAreUnsure : ModelJudge::Scope::Everything);
    const Exit status = runJudge(judge);
    const ModelJudge::Tally& tally = judge.tally();
    printResult(fmt::format("{}: {} labelled, {} unreadable, {} of {} games done\n", judge.source().annotator,
                            counted(tally.labelled, "utterance"), tally.unreadable, tally.gamesDone,
                            judge.gameCount()));
    return status != Exit::Done || folder.errors.empty() ? status : Exit::BadInput;
}

} // namespace

Command addJudge(CLI::App& app)
{
    const auto options = std::make_shared<JudgeOptions>();
    CLI::App* command =
        app.add_subcommand("judge", "Label saved games with a model, going on from any earlier run");
    command->add_option("folder", options->folder, "A folder of games, or one transcript")
        ->required()
        ->type_name("DIR");
    command->add_option("--model", options->model, fmt::format("{} or a profile's name", modelForms))
        ->required()
        ->type_name("PLAYER");
    command->add_flag("--only-unsure", options->onlyUnsure, "Only utterances that the grammar was unsure of");
    options->players.addModelOptionsTo(*command);
    return {command, [options] { return judge(*options); }};
}

} // namespace tacit::cli
