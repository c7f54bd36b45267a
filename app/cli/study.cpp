#include "base/text_file.h"
#include "cli/run_plan_options.h"
#include "studies/dry_run.h"
#include "studies/recruiter_ids.h"

#include <QCoreApplication>
#include <QEventLoop>

namespace tacit::cli {
namespace {

struct StudyOptions {
    std::string file;
    int dryRun = 0;
    bool preview = false;
    bool payments = false;
    std::string standIn;
    RunPlanOptions runPlan;
};

Exit dryRun(const CheckedStudy& checked, const StudyFolder& folder, int participants,
            const std::shared_ptr<ModelRun>& models)
{
    const DryRun run(folder, checked, participants, models);
    std::string lines;
    std::optional<std::string> failure;
    QObject::connect(&run, &DryRun::completed, &run, [&](const Participant& own) {
        lines += fmt::format("{}\t{}\n", own.id, onOneLine(own.cell));
    });
    QObject::connect(&run, &DryRun::ended, &run, [&](const std::string& cause) { failure = cause; });
    while (!failure) {
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        printResult(std::exchange(lines, {}));
    }
    if (!failure->empty()) {
        printNotice("error", *failure);
    }
    return failure->empty() ? Exit::Done : Exit::Failed;
}

Exit runStudy(StudyOptions options)
{
    CheckedStudy checked = CheckedStudy::load(toQString(options.file));
    if (static_cast<int>(options.preview) + static_cast<int>(options.payments) +
            static_cast<int>(options.dryRun > 0) + static_cast<int>(!options.standIn.empty()) !=
        1) {
        throw InputError("give one of --dry-run, --preview, --stand-in and --payments. People take part in "
                         "the window, or by tacit-cli host");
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
    if (options.payments) {
        if (!QFileInfo(folder.path()).isDir()) {
            throw InputError(folder.path(), "", "there is no such folder");
        }
        printResult(paymentList(folder, checked.study.hosting));
        return Exit::Done;
    }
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
    command->add_flag("--payments", options->payments,
                      "Print who is owed what, with their recruiter's ids, as CSV");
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
