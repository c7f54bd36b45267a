#include "base/text_file.h"
#include "cli/batch_output.h"
#include "cli/reader_options.h"
#include "experiments/run_plan.h"

namespace tacit::cli {
namespace {

struct PlayOptions {
    std::string game;
    std::string out;
    std::vector<std::string> scenarios;
    std::string item;
    std::string seed;
    int games = 0;
    int jobs = 1;
    std::string preset{defaultPreset};
    std::vector<std::string> settings;
    PlayerOptions players;
    ReaderOptions reader;
};

GameRequest requestFrom(const PlayOptions& options)
{
    GameRequest request{.game = playableGameNamed(options.game),
                        .preset = options.preset,
                        .item = options.item,
                        .games = options.games > 0 ? std::optional(options.games) : std::nullopt,
                        .seats = options.players.seating()};
    for (const std::string& setting : options.settings) {
        request.settings.push_back(keyAndValue("--set", setting));
    }
    std::ranges::transform(options.scenarios, std::back_inserter(request.scenarios), toQString);
    if (!options.seed.empty()) {
        const auto seed = parseNumber<std::uint64_t>(options.seed);
        if (!seed) {
            throw InputError(
                fmt::format("--seed needs a whole number from 0 to {}, not \"{}\"", maxSeed, options.seed));
        }
        request.seed = Seed{*seed};
    }
    return request;
}

std::string settingsHelp()
{
    std::string text;
    for (const PlayableGame* game : playableGames()) {
        text += fmt::format("Settings of the {} game:\n", game->name());
        for (const auto& [info, value] : settingsOf({.game = game})) {
            text += fmt::format("  {:<18}{} (default {})\n", info.key, info.allowed, value);
        }
    }
    return text;
}

} // namespace

Command addPlay(CLI::App& app)
{
    const auto options = std::make_shared<PlayOptions>();

    CLI::App* play = app.add_subcommand("play", "Play games between models, scripts and rule players");
    std::vector<std::string> games;
    std::ranges::transform(playableGames(), std::back_inserter(games), &GameType::name);
    const auto presets = presetNames();
    play->add_option("game", options->game, "Which game")->required()->check(CLI::IsMember(games));
    play->add_option("--out", options->out, "The folder for transcripts and labels")
        ->required()
        ->type_name("DIR");
    play->add_option("--scenario", options->scenarios, "Structures or a stimulus list; generated if absent")
        ->allow_extra_args(false)
        ->type_name("FILE");
    play->add_option("--item", options->item, "Play only this structure or trial")->type_name("ID");
    play->add_option("--seed", options->seed, "The first game's seed; drawn if absent")->type_name("N");
    play->add_option("--games", options->games, "How many games")->check(CLI::Range(1, mostGamesInARun));
    addJobsOption(*play, options->jobs);
    play->add_option("--preset", options->preset, "The Director game's conditions")
        ->check(CLI::IsMember(std::vector<std::string>(presets.begin(), presets.end())));
    play->add_option("--set", options->settings, "Change a setting")
        ->allow_extra_args(false)
        ->type_name("KEY=VALUE");
    options->players.addSeatsTo(*play);
    options->reader.addTo(*play);
    options->players.addModelOptionsTo(*play);
    play->footer(settingsHelp);
    return {play, [options] {
                if (options->out.empty()) {
                    throw InputError("--out needs a folder");
                }
                if (playableGameNamed(options->game)->play().presets.empty() &&
                    options->preset != defaultPreset) {
                    printNotice("warning", "--preset changes the Director game only");
                }
                const GamePlan plan(requestFrom(*options));
                const auto run = options->players.makeRun();
                const auto reader = options->reader.make(options->players, run);
                Batch batch(plan.size(), [&](int index) {
                    return Match::start(plan, index, toQString(options->out), run);
                });
                readAlong(reader.get(), batch);
                const Exit played = runBatch(batch, options->jobs);
                return std::max(played, finishReading(reader.get()));
            }};
}

} // namespace tacit::cli
