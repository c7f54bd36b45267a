#include "base/text_file.h"
#include "cli/run_plan_options.h"
#include "studies/participant_session.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

struct StudyOptions {
    std::string file;
    int dryRun = 0;
    bool preview = false;
    std::string standIn;
    RunPlanOptions runPlan;
};

Exit dryRun(const CheckedStudy& checked, const StudyFolder& folder, int participants,
            const std::shared_ptr<ModelRun>& run)
{
    // The folder is read once, and not again for each participant.
    Roster roster = folder.rosterAfterTidying();
    for (int count = 0; count < participants; ++count) {
        ParticipantSession session(folder, checked, ParticipantKind::DryRun,
                                   roster.nextCell(checked, ParticipantKind::DryRun).cell);
        session.setModelRun(run);
        QEventLoop loop;
        QObject::connect(&session, &ParticipantSession::stepChanged, &loop, [&] {
            if (session.phase() == ParticipantSession::Phase::Over) {
                loop.quit();
            }
        });
        QObject::connect(&session, &ParticipantSession::troubleChanged, &loop, &QEventLoop::quit);
        QTimer::singleShot(0, &session, &ParticipantSession::start);
        loop.exec();
        if (session.trouble()) {
            printNotice("error", session.trouble()->cause);
            return Exit::Failed;
        }
        roster.participants.push_back(*session.participant());
        printResult(
            fmt::format("{}\t{}\n", session.participant()->id, onOneLine(session.participant()->cell)));
    }
    return Exit::Done;
}

Exit runStudy(StudyOptions options)
{
    CheckedStudy checked = CheckedStudy::load(toQString(options.file));
    if (static_cast<int>(options.preview) + static_cast<int>(options.dryRun > 0) +
            static_cast<int>(!options.standIn.empty()) !=
        1) {
        throw InputError("give one of --dry-run, --preview and --stand-in. People take part in the window");
    }
    std::ranges::for_each(checked.cautions(),
                          [](const std::string& caution) { printNotice("warning", caution); });
    if (options.preview) {
        std::ranges::for_each(checked.schedules, [](const Schedule& schedule) {
            printResult(fmt::format("# {}\n{}\n", schedule.cell, schedule.text()));
        });
        return Exit::Done;
    }
    if (options.runPlan.out.empty() && !options.runPlan.onlyEstimate) {
        throw InputError("--out needs the study's folder");
    }
    const StudyFolder folder(toQString(options.runPlan.out));
    checked = folder.recognised(std::move(checked));
    options.runPlan.players.requireConsentForScripts(checked.partners, toQString(options.file));
    if (options.dryRun > 0) {
        return dryRun(checked, folder, options.dryRun, options.runPlan.players.makeRun(checked.partners));
    }
    options.runPlan.players.seats = {"builder=" + options.standIn};
    const RunPlan runPlan = standInRunPlan(checked, options.runPlan.players.seating().at(Seat::Builder));
    options.runPlan.out = folder.folderFor(runPlan).toStdString();
    return options.runPlan.play(runPlan, Listing::EachGame);
}

} // namespace

Command addStudy(CLI::App& app)
{
    const auto options = std::make_shared<StudyOptions>();
    CLI::App* command = app.add_subcommand("study", "Try a study out, or let a model play its items");
    command->add_option("study", options->file, "The study")->required()->type_name("FILE.json");
    CLI::Option* dry =
        command->add_option("--dry-run", options->dryRun, "Rule players stand in for this many participants")
            ->check(CLI::Range(1, 10'000));
    command->add_flag("--preview", options->preview, "Print every cell's schedule");
    command
        ->add_option("--stand-in", options->standIn,
                     "This player takes the participant's seat in each game once")
        ->type_name("PLAYER");
    options->runPlan.addTo(*command);
    options->runPlan.players.addTrustTo(*command);
    command->remove_option(command->get_option("--seat"));
    std::ranges::for_each(std::array{"--estimate", "--option"},
                          [&](const char* name) { dry->excludes(command->get_option(name)); });
    return {command, [options] { return runStudy(*options); }};
}

} // namespace tacit::cli
