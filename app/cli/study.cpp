#include "cli/programme_options.h"
#include "formats/text_file.h"
#include "studies/sitting.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

struct StudyOptions {
    std::string file;
    int dryRun = 0;
    bool preview = false;
    std::string standIn;
    ProgrammeOptions programme;
};

Exit dryRun(const CheckedStudy& checked, const StudyFolder& folder, int participants,
            const std::shared_ptr<ModelRun>& run)
{
    // The folder is read once, and not again for each participant.
    Roster roster = folder.roster();
    for (int count = 0; count < participants; ++count) {
        Sitting sitting(folder, checked, Attendance::DryRun,
                        roster.nextCell(checked, Attendance::DryRun).cell);
        sitting.setModelRun(run);
        QEventLoop loop;
        QObject::connect(&sitting, &Sitting::stepChanged, &loop, [&] {
            if (sitting.stage() == Sitting::Stage::Over) {
                loop.quit();
            }
        });
        QObject::connect(&sitting, &Sitting::troubleChanged, &loop, &QEventLoop::quit);
        QTimer::singleShot(0, &sitting, &Sitting::start);
        loop.exec();
        if (sitting.trouble()) {
            printNotice("error", sitting.trouble()->cause);
            return Exit::Failed;
        }
        roster.participants.push_back(*sitting.participant());
        printResult(
            fmt::format("{}\t{}\n", sitting.participant()->id, onOneLine(sitting.participant()->cell)));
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
    if (options.preview) {
        std::ranges::for_each(checked.schedules, [](const Schedule& schedule) {
            printResult(fmt::format("# {}\n{}\n", schedule.cell, schedule.text()));
        });
        return Exit::Done;
    }
    if (options.programme.out.empty() && !options.programme.onlyEstimate) {
        throw InputError("--out needs the study's folder");
    }
    const StudyFolder folder(toQString(options.programme.out));
    checked = folder.recognised(std::move(checked));
    options.programme.players.requireConsentForScripts(checked.partners, toQString(options.file));
    if (options.dryRun > 0) {
        return dryRun(checked, folder, options.dryRun, options.programme.players.makeRun(checked.partners));
    }
    options.programme.players.seats = {"builder=" + options.standIn};
    const Programme programme =
        standInProgramme(checked, options.programme.players.seating().at(Seat::Builder));
    options.programme.out = folder.folderFor(programme).toStdString();
    return options.programme.play(programme, Listing::EachGame);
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
    options->programme.addTo(*command);
    options->programme.players.addTrustTo(*command);
    command->remove_option(command->get_option("--seat"));
    std::ranges::for_each(std::array{"--estimate", "--option"},
                          [&](const char* name) { dry->excludes(command->get_option(name)); });
    return {command, [options] { return runStudy(*options); }};
}

} // namespace tacit::cli
