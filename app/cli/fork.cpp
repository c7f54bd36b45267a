#include "experiments/fork.h"

#include "base/text_file.h"
#include "cli/run_plan_options.h"

#include <QFileInfo>

namespace tacit::cli {
namespace {

struct ForkOptions {
    std::string file;
    int turn = 0;
    int utterance = 0;
    std::string words;
    CLI::Option* say = nullptr;
    int games = 1;
    RunPlanOptions runPlan;
};

Exit forkGame(ForkOptions& options)
{
    const Transcript parent = readTranscript(toQString(options.file));
    if ((options.turn > 0) == (options.utterance > 0)) {
        throw InputError("give either --turn or --utterance");
    }
    const std::vector<ForkPoint> points = forkPointsOf(parent);
    const auto point = std::ranges::find_if(points, [&](const ForkPoint& own) {
        return own.utterance ? own.utterance->number == options.utterance : own.turn == options.turn;
    });
    if (point == points.end()) {
        throw InputError(parent.path, "",
                         points.empty()
                             ? "this game has no turn that can be played on"
                             : (options.turn > 0
                                    ? fmt::format("the game has no turn {}", options.turn)
                                    : fmt::format("the game has no utterance {}, or it only confirms a move",
                                                  options.utterance)));
    }
    const PlayerOptions& players = options.runPlan.players;
    const RunPlan runPlan =
        forksOf(parent, {*point, options.say->count() > 0 ? std::optional(options.words) : std::nullopt,
                         players.seating(), players.modelOptions(), options.games});
    if (std::ranges::count(runPlan.players, PlayerKind::Person, &PlayerSpec::kind) > 0) {
        throw InputError(
            parent.path, "",
            "a person plays in it: give that seat a player with --seat, or fork it in the window");
    }
    players.requireConsentForScripts(runPlan.players, parent.path);
    if (options.runPlan.out.empty()) {
        options.runPlan.out = QFileInfo(parent.path).path().toStdString();
    }
    return options.runPlan.play(runPlan, Listing::EachGame);
}

} // namespace

Command addFork(CLI::App& app)
{
    const auto options = std::make_shared<ForkOptions>();
    CLI::App* command =
        app.add_subcommand("fork", "Play a game on from one of its turns, with other words or players");
    command->add_option("transcript", options->file, "The original, which stays as it is")
        ->required()
        ->type_name("FILE");
    command->add_option("--turn", options->turn, "From the start of this turn")->check(CLI::PositiveNumber);
    CLI::Option* utterance =
        command
            ->add_option("--utterance", options->utterance, "From just before this utterance, counted from 1")
            ->check(CLI::PositiveNumber);
    options->say = command->add_option("--say", options->words, "That utterance's words")->needs(utterance);
    command->add_option("--games", options->games, "How many times")->check(CLI::Range(1, mostGamesInARun));
    options->runPlan.addTo(*command);
    options->runPlan.players.addTrustTo(*command);
    command->footer(
        "Without --out, the forks are saved beside the original. `report` compares them with it.");
    return {command, [options] { return forkGame(*options); }};
}

} // namespace tacit::cli
