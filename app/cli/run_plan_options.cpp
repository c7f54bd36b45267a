#include "cli/run_plan_options.h"

#include "base/text_file.h"
#include "experiments/cost_estimate.h"

namespace tacit::cli {

void RunPlanOptions::addTo(CLI::App& command)
{
    command.add_option("--out", out, "The folder for transcripts and labels")->type_name("DIR");
    command.add_flag("--estimate", onlyEstimate, "Only print the number of calls and their cost");
    addJobsOption(command, jobs);
    players.addSeatsTo(command);
    players.addModelOptionsTo(command);
}

Exit RunPlanOptions::play(const RunPlan& runPlan, Listing listing, Shard shard) const
{
    const auto readerProfile = reader.profile(players);
    const std::string estimate = estimateCost(runPlan, readerProfile).text();
    if (onlyEstimate) {
        printResult(estimate + "\n");
        return Exit::Done;
    }
    if (out.empty()) {
        throw InputError("--out needs a folder");
    }
    const auto run = players.makeRun(runPlan.players, readerProfile);
    const auto reading = reader.make(players, run);
    PendingGames pending(runPlan, toQString(out), shard);
    printNotice("note", "in all, " + estimate);
    if (pending.skipped() > 0) {
        printNotice("note", fmt::format("skipping {} finished before", counted(pending.skipped(), "game")));
    }
    for (const std::string& error : pending.errors()) {
        printNotice("warning", error + " (its game is played again)");
    }
    Batch batch(pending.size(), [&](int index) { return pending.open(index, run); });
    readAlong(reading.get(), batch);
    Exit status = runBatch(batch, jobs, listing,
                           runPlan.design.is_null() ? resumeAdvice : "The same command goes on from here");
    if (reading) {
        // Games that were finished before may not have been read.
        reading->addGames(pending.paths());
    }
    status = std::max(status, finishReading(reading.get()));
    const auto judge = batch.notStarted() == 0 ? pending.makeJudge(run) : nullptr;
    return judge ? std::max(status, runJudge(*judge)) : status;
}

} // namespace tacit::cli
