#include "base/text_file.h"
#include "cli/run_plan_options.h"
#include "experiments/experiment_plan.h"

namespace tacit::cli {
namespace {

struct RunOptions {
    std::string file;
    std::string shard = "0/1";
    RunPlanOptions runPlan;
};

Exit runExperiment(const RunOptions& options)
{
    const Shard shard = Shard::parse(options.shard);
    Experiment experiment = Experiment::load(toQString(options.file));
    std::map<std::string, std::vector<std::string>> named;
    for (const std::string& option : options.runPlan.players.seats) {
        const auto [role, player] = keyAndValue("--seat", option);
        named[roleName(role)].push_back(player);
        experiment.typedPlayers.insert(player);
    }
    named.merge(experiment.players);
    experiment.players = named;
    experiment.typedOptions = options.runPlan.players.modelOptions();
    const RunPlan runPlan = runPlanOf(experiment);
    options.runPlan.players.requireConsentForScripts(runPlan.players, experiment.path);
    return options.runPlan.play(runPlan, Listing::EachGame, shard);
}

} // namespace

Command addRun(CLI::App& app)
{
    const auto options = std::make_shared<RunOptions>();
    CLI::App* command = app.add_subcommand("run", "Run an experiment, or go on with it");
    command->add_option("experiment", options->file, "The design")->required()->type_name("FILE.json");
    command->add_option("--shard", options->shard, "Play only every Nth game; I may count from 0 or from 1")
        ->type_name("I/N");
    options->runPlan.addTo(*command);
    options->runPlan.reader.addTo(*command);
    options->runPlan.players.addTrustTo(*command);
    command->footer("--seat replaces the file's players for a role. Name a role again to compare players.");
    return {command, [options] { return runExperiment(*options); }};
}

} // namespace tacit::cli
