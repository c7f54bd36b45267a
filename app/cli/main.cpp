#include "base/storage.h"
#include "cli/commands.h"
#include "games/games.h"
#include "record/header.h"

#include <QCoreApplication>

namespace {

using namespace tacit::cli;

Exit run(int argc, char** argv)
{
    CLI::App app("Play, label, export and check Tacit's games without a display.", "tacit-cli");
    app.set_version_flag("--version", std::string(tacit::programVersion()));
    app.require_subcommand(0, 1);
    const std::array commands{addPlay(app),   addResume(app), addRun(app),    addAudit(app),  addFork(app),
                              addReport(app), addStudy(app),  addHost(app),   addServe(app),  addRead(app),
                              addLabel(app),  addJudge(app),  addImport(app), addSample(app), addAgree(app),
                              addExport(app), addCheck(app)};
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? Exit::Done : Exit::BadInput;
    }
    for (const Command& command : commands) {
        if (command.options->parsed()) {
            return command.run();
        }
    }
    std::cerr << app.help();
    return Exit::BadInput;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    tacit::reportFileSizeLimits();
    tacit::registerGames();
    Exit status = Exit::Failed;
    try {
        status = run(argc, argv);
    } catch (const tacit::InputError& error) {
        printNotice("error", error.what());
        status = Exit::BadInput;
    } catch (const std::exception& error) {
        printNotice("error", error.what());
    }
    return static_cast<int>(status);
}
