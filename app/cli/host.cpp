#include "base/text_file.h"
#include "cli/commands.h"
#include "cli/player_options.h"
#include "web/study_host.h"

#include <QEventLoop>

namespace tacit::cli {

namespace {

struct HostOptions {
    std::string file;
    std::string out;
    int port = 0;
    std::string address = "127.0.0.1";
    std::string publicUrl;
    PlayerOptions players;
};

std::string newsOf(const Participant& own)
{
    if (const auto way = own.wayOut()) {
        return fmt::format("{} is out: {}", own.code(), nameOf(*way));
    }
    return own.code() + (own.grouping ? " is in the group " + own.group() : " has consented");
}

Exit hostStudy(const HostOptions& options)
{
    const QString file = toQString(options.file);
    const StudyFolder folder(toQString(options.out));
    const CheckedStudy checked = folder.recognised(CheckedStudy::load(file));
    const Reach reach{Reach::addressFrom(toQString(options.address)), options.port,
                      options.publicUrl.empty() ? QUrl()
                                                : Reach::publicUrlFrom(toQString(options.publicUrl))};
    options.players.requireConsentForScripts(checked.partners, file);
    StudyHost host(folder, checked, reach, options.players.makeRun(checked.partnersAndReader()));
    // The passphrase is no option, since every user of a computer can read a program's options.
    if (const QString passphrase = qEnvironmentVariable("TACIT_PASSPHRASE"); !passphrase.isEmpty()) {
        host.setPassphrase(passphrase.toStdString());
        printNotice("watch", host.reach().url().toString().toStdString() + "watch");
    }
    // With its file, the folder opens in the window as a study.
    if (!QFileInfo::exists(folder.studyFile())) {
        folder.copyStudyFrom(file);
    }
    std::vector<std::string> warnings = checked.cautions();
    std::ranges::copy(host.roster().errors, std::back_inserter(warnings));
    if (const auto taken = host.roster().versions();
        !taken.empty() && std::ranges::count(taken, checked.version) == 0) {
        warnings.push_back(fmt::format(
            "the study has changed, so the next participant begins version {}, whose results stand apart",
            taken.size() + 1));
    }
    reportProblems({}, warnings);
    printNotice(host.reach().address.isLoopback() ? "note" : "warning", host.reach().meaning());
    printNotice("rehearse", host.rehearsalUrl().toString().toStdString());
    QEventLoop loop;
    QObject::connect(&host, &Site::failed, &loop,
                     [](const std::string& cause) { printNotice("error", cause); });
    QObject::connect(&host, &StudyHost::rosterChanged, &loop, [&](const Participant& own) {
        printNotice("hosting", newsOf(own) + " · " + host.summary());
    });
    printResult(host.reach().url().toString().toStdString() + "\n");
    loop.exec();
    return Exit::Done;
}

} // namespace

Command addHost(CLI::App& app)
{
    const auto options = std::make_shared<HostOptions>();
    CLI::App* command =
        app.add_subcommand("host", "Let people take a study in their browsers, until stopped");
    command->add_option("study", options->file, "The study")->required()->type_name("FILE.json");
    command->add_option("--out", options->out, "The study's folder")->required()->type_name("DIR");
    command->add_option("--port", options->port, "0 takes any free port")
        ->required()
        ->check(CLI::Range(0, 65535));
    command->add_option("--host", options->address, "The address to listen on")
        ->capture_default_str()
        ->type_name("ADDRESS");
    command
        ->add_option("--public-url", options->publicUrl,
                     "The address that participants are told, behind a proxy")
        ->type_name("URL");
    command
        ->add_option("--spend-limit", options->players.spendLimit,
                     "Make no more calls once the whole study has spent this much")
        ->type_name("DOLLARS");
    options->players.addTrustTo(*command);
    return {command, [options] { return hostStudy(*options); }};
}

} // namespace tacit::cli
