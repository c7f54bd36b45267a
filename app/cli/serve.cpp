#include "cli/player_options.h"
#include "games/speaker/a2a_server.h"

#include <QEventLoop>

namespace tacit::cli {
namespace {

struct ServeOptions {
    PlayerOptions players;
    A2aServer::Address address;
};

Exit serve(const ServeOptions& options)
{
    Seating seating = options.players.seating();
    const PlayerSpec builder = seating[Seat::Builder];
    if (seating.size() > 1) {
        throw InputError("only a builder can be served: use --seat builder=PLAYER");
    }
    const A2aServer server(std::make_unique<BuilderAgent>(builder, options.players.makeRun()),
                           options.address);
    QEventLoop loop;
    QObject::connect(&server.agent(), &BuilderAgent::failed, &loop,
                     [](const std::string& cause) { printNotice("error", cause); });
    QObject::connect(&server.agent(), &BuilderAgent::answered, &loop,
                     [](const std::string& activity) { printNotice("serving", activity); });
    if (!isLoopback(QUrl(QString::fromStdString(server.url())))) {
        printNotice("warning", "anyone who can reach this address can use the builder, and spend its credit");
    }
    printResult(server.url() + "\n");
    loop.exec();
    return Exit::Done;
}

} // namespace

Command addServe(CLI::App& app)
{
    const auto options = std::make_shared<ServeOptions>();
    CLI::App* command =
        app.add_subcommand("serve", "Offer a builder to BWIM's evaluator over A2A, until stopped");
    options->players.addSeatsTo(*command);
    command->add_option("--port", options->address.port, "0 takes any free port")
        ->required()
        ->check(CLI::Range(0, 65535));
    command->add_option("--host", options->address.host, "The address to listen on")->capture_default_str();
    command
        ->add_option("--card-url", options->address.cardUrl,
                     "The address that callers are told, behind a proxy")
        ->type_name("URL");
    options->players.addModelOptionsTo(*command);
    return {command, [options] { return serve(*options); }};
}

} // namespace tacit::cli
