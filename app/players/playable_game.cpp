#include "players/playable_game.h"

#include "record/seat_record.h"

namespace tacit {

std::array<double, 2> PlayableGame::callsLeft(Seat /*seat*/, const Game& game) const
{
    const double left = game.turnLimit() - static_cast<int>(game.results().size());
    return {left, left};
}

void registerGame(const PlayableGame& game)
{
    addGameType(game);
    PromptBook::Outlines outlines = game.promptOutlines();
    for (const Seat seat : game.info().seats) {
        // Every model gets a reminder after a reply that cannot be read.
        outlines[promptFileOf(PlayerKind::Model, game, seat)]["reminder"] = {"problem"};
    }
    PromptBook::addOutlines(std::move(outlines), game.laterPromptSections());
}

std::vector<const PlayableGame*> playableGames()
{
    std::vector<const PlayableGame*> games;
    for (const GameType* type : gameTypes()) {
        if (type->isPlayable()) {
            games.push_back(&playable(*type));
        }
    }
    return games;
}

const PlayableGame& playable(const GameType& type)
{
    return dynamic_cast<const PlayableGame&>(type);
}

const PlayableGame* playableGameNamed(std::string_view name)
{
    const auto games = playableGames();
    const auto game = std::ranges::find(games, name, &GameType::name);
    return game == games.end() ? nullptr : *game;
}

const PlayableGame& defaultGame()
{
    return *std::ranges::max(playableGames(), {},
                             [](const PlayableGame* game) { return game->play().isDefault; });
}

const PlayableGame& playableGameFrom(const JsonNode& node)
{
    std::vector<std::string_view> names;
    for (const PlayableGame* game : playableGames()) {
        names.emplace_back(game->name());
    }
    return *playableGames().at(node.oneOf(names));
}

const PlayableGame& gameOfScenario(const ScenarioFile& file)
{
    std::vector<std::string> formats;
    for (const PlayableGame* game : playableGames()) {
        if (game->recognises(file)) {
            return *game;
        }
        if (!game->play().scenarioFormat.empty()) {
            formats.insert(formats.begin(), fmt::format("\"{}\"", game->play().scenarioFormat));
        }
    }
    throw InputError(
        file.path, "",
        fmt::format(R"(this is not a scenario: expected "format" to be {}, or a list of CRAFT structures)",
                    listed(formats)));
}

ScenarioContents contentsOfScenario(const QString& path)
{
    const ScenarioFile file = ScenarioFile::read(path);
    return gameOfScenario(file).contentsOf(file);
}

std::vector<std::string_view> presetNames()
{
    std::vector<std::string_view> names{defaultPreset};
    for (const PlayableGame* game : playableGames()) {
        for (const GamePreset& preset : game->play().presets) {
            if (std::ranges::count(names, preset.name) == 0) {
                names.emplace_back(preset.name);
            }
        }
    }
    return names;
}

std::string presetFrom(const JsonNode& node)
{
    return std::string(presetNames().at(node.oneOf(presetNames())));
}

std::set<std::string> rolesOf(const GameType& game)
{
    std::set<std::string> roles;
    for (const Seat seat : game.info().seats) {
        roles.emplace(isDirector(seat) ? "directors" : nameOf(seat));
    }
    return roles;
}

} // namespace tacit
