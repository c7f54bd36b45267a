#include "cli/programme_options.h"
#include "experiments/crossing.h"
#include "formats/text_file.h"

namespace tacit::cli {
namespace {

struct RunOptions {
    std::string file;
    std::string shard = "0/1";
    ProgrammeOptions programme;
};

Exit runExperiment(const RunOptions& options)
{
    const Shard shard = Shard::parse(options.shard);
    Experiment experiment = Experiment::load(toQString(options.file));
    std::map<std::string, std::vector<std::string>> named;
    for (const std::string& option : options.programme.players.seats) {
        const auto [role, player] = keyAndValue("--seat", option);
        named[roleName(role)].push_back(player);
        experiment.typedPlayers.insert(player);
    }
    named.merge(experiment.players);
    experiment.players = named;
    experiment.typedOptions = options.programme.players.modelOptions();
    const Programme programme = programmeOf(experiment);
    options.programme.players.requireConsentForScripts(programme.players, experiment.path);
    return options.programme.play(programme, Listing::EachGame, shard);
}

} // namespace

Command addRun(CLI::App& app)
{
    const auto options = std::make_shared<RunOptions>();
    CLI::App* command = app.add_subcommand("run", "Run an experiment, or go on with it");
    command->add_option("experiment", options->file, "The design")->required()->type_name("FILE.json");
    command->add_option("--shard", options->shard, "Play only every Nth game; I may count from 0 or from 1")
        ->type_name("I/N");
    options->programme.addTo(*command);
    options->programme.reader.addTo(*command);
    options->programme.players.addTrustTo(*command);
    command->footer("--seat replaces the file's players for a role. Name a role again to compare players.");
    return {command, [options] { return runExperiment(*options); }};
}

} // namespace tacit::cli
