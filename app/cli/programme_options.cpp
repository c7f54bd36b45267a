#include "cli/programme_options.h"

#include "experiments/forecast.h"
#include "formats/text_file.h"

namespace tacit::cli {

void ProgrammeOptions::addTo(CLI::App& command)
{
    command.add_option("--out", out, "The folder for transcripts and labels")->type_name("DIR");
    command.add_flag("--estimate", onlyEstimate, "Only print the number of calls and their cost");
    addJobsOption(command, jobs);
    players.addSeatsTo(command);
    players.addModelOptionsTo(command);
}

Exit ProgrammeOptions::play(const Programme& programme, Listing listing, Shard shard) const
{
    const auto readerProfile = reader.profile(players);
    const std::string forecast = forecastOf(programme, readerProfile).text();
    if (onlyEstimate) {
        printResult(forecast + "\n");
        return Exit::Done;
    }
    if (out.empty()) {
        throw InputError("--out needs a folder");
    }
    const auto run = players.makeRun(programme.players, readerProfile);
    const auto reading = reader.make(players, run);
    Agenda agenda(programme, toQString(out), shard);
    printNotice("note", "in all, " + forecast);
    if (agenda.skipped() > 0) {
        printNotice("note", fmt::format("skipping {} finished before", counted(agenda.skipped(), "game")));
    }
    for (const std::string& error : agenda.errors()) {
        printNotice("warning", error + " (its game is played again)");
    }
    Batch batch(agenda.size(), [&](int index) { return agenda.open(index, run); });
    readAlong(reading.get(), batch);
    Exit status = runBatch(batch, jobs, listing,
                           programme.design.is_null() ? resumeAdvice : "The same command goes on from here");
    if (reading) {
        // Games that were finished before may not have been read.
        reading->addGames(agenda.paths());
    }
    status = std::max(status, finishReading(reading.get()));
    const auto judge = batch.notStarted() == 0 ? agenda.makeJudge(run) : nullptr;
    return judge ? std::max(status, runJudge(*judge)) : status;
}

} // namespace tacit::cli
