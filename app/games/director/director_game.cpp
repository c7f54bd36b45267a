#include "games/director/director_game.h"

#include "base/digest.h"
#include "base/settings_json.h"
#include "games/director/action_facts.h"
#include "games/director/goal_file.h"
#include "games/director/model_talk.h"
#include "games/director/rule_director.h"
#include "games/director/rule_wall_builder.h"
#include "games/director/state.h"
#include "report/game_measures.h"
#include "world/world_json.h"

namespace tacit::director {

namespace {

Settings settingsFor(const GameRequest& request)
{
    Settings settings =
        withChanges(Settings::of(fromName<Preset>(request.preset).value_or(Preset::Tacit)), request);
    // The base stance has no words, so its wordings must not count as different conditions.
    settings.wording = settings.prompt == Stance::Base ? 1 : settings.wording;
    return settings;
}

Setup plannedSetup(const Settings& settings, const std::vector<Goal>& goals, int index, Seed seed)
{
    Setup setup{.goal = goals.empty() ? generateGoal(settings.level, seed) : goals[index % goals.size()],
                .settings = settings,
                .seed = seed};
    const auto given = std::exchange(setup.goal.start, std::nullopt);
    setup.start = given && settings.start == Start::Empty
                      ? *given
                      : startingBoard(setup.goal.board, settings.start, seed);
    return setup;
}

/// Whether every stack that a wall shows is full, as in the papers.
bool isPublishedKind(const Board& goal)
{
    return std::ranges::all_of(
        goal.columns(), [&](Column column) { return isHidden(column) || goal.heightOf(column) == wallSide; });
}

/// Ties the parts of this folder to the interfaces that the rest of the program uses.
class DirectorGame final : public PlayableGame, public GameMeasures {
public:
    DirectorGame()
        : PlayableGame({.name = "director",
                        .noun = "Director game",
                        .seats = Settings{}.seats(),
                        .personas = {"assertive", "cautious", "observant", "skeptical", "synthesizer"}},
                       {.pitch = QT_TRANSLATE_NOOP("QObject", "three walls, one Builder"),
                        .presets = {{"tacit", "Tacit"}, {"craft", "CRAFT"}},
                        .askPolicies = {AskPolicy::AlwaysAsk, AskPolicy::NeverAsk},
                        .hasFloutingDirectors = true,
                        .scenarioFormat = std::string(structuresFormat),
                        .playsOneItem = true,
                        .isDefault = true})
    {
    }

    std::unique_ptr<GameState> start(const tacit::Setup& setup) const override
    {
        return std::make_unique<State>(setup.as<Setup>());
    }

    Json scenarioJson(const tacit::Setup& any) const override
    {
        const auto& setup = any.as<Setup>();
        Json json{{"item", setup.goal.id},
                  {"goal", toJson(setup.goal.board.pieces())},
                  {"start", toJson(setup.start.pieces())},
                  {"hidden_cells_empty", setup.goal.hiddenCellsEmpty}};
        for (const Board& wall : setup.shown) {
            json["shown_walls"].push_back(toJson(wall.pieces()));
        }
        return json;
    }

    Json settingsJson(const tacit::Setup& setup) const override
    {
        return tacit::settingsJson(setup.as<Setup>().settings);
    }

    tacit::Setup setupFrom(const JsonNode& firstLine, Seed seed,
                           const std::vector<Seat>& people) const override
    {
        const JsonNode scenario = firstLine["scenario"];
        Setup setup{{scenario["item"].text(), boardFrom(scenario["goal"], wallRules),
                     scenario.flagOr("hidden_cells_empty")},
                    boardFrom(scenario["start"], wallRules),
                    settingsFrom<Settings>(firstLine["settings"]),
                    seed,
                    people};
        std::erase(setup.alwaysHeard, Seat::Builder);
        for (const JsonNode& wall : scenario.itemsOr("shown_walls")) {
            setup.shown.push_back(recordedBoardFrom(wall, World::Walls));
        }
        if (!setup.shown.empty() && setup.shown.size() != directorSeats.size()) {
            scenario["shown_walls"].fail("there is one wall for each of the three Directors");
        }
        return setup;
    }

    std::vector<Seat> seatsAlwaysHeard(const tacit::Setup& any) const override
    {
        const auto& setup = any.as<Setup>();
        return setup.settings.speakers == Speakers::Random ? setup.alwaysHeard : std::vector<Seat>{};
    }

    SettingValues settingsOf(const GameRequest& request) const override
    {
        return valuesOf(settingsFor(request));
    }

    std::vector<Seat> seatsOf(const GameRequest& request) const override
    {
        return settingsFor(request).seats();
    }

    GameItems itemsOf(const GameRequest& request, const std::vector<ScenarioFile>& files) const override
    {
        std::vector<Goal> goals;
        for (const ScenarioFile& file : files) {
            std::ranges::move(goalsIn(file), std::back_inserter(goals));
        }
        if (!request.item.empty()) {
            goals = {Goal(*std::ranges::find(goals, request.item, &Goal::id))};
        }
        return {std::max(1, static_cast<int>(goals.size())),
                [settings = settingsFor(request), goals](int index, Seed seed) {
                    return plannedSetup(settings, goals, index, seed);
                }};
    }

    void adaptHeaderToPlayers(Header& header) const override
    {
        Setup setup = header.setup.as<Setup>();
        for (auto& [seat, occupant] : header.seats) {
            // A seat that was a person's stays always heard, so that whoever stands in plays the same game.
            if (isDirector(seat) && occupant.kind == PlayerKind::Person &&
                std::ranges::count(setup.alwaysHeard, seat) == 0) {
                setup.alwaysHeard.push_back(seat);
            }
            if (isDirector(seat) && occupant.kind == PlayerKind::Model &&
                setup.settings.personas == Switch::On) {
                occupant.persona =
                    Dice(setup.seed, Purpose::Personas, static_cast<int>(seat)).pick(info().personas);
            }
        }
        header.setup = std::move(setup);
    }

    bool recognises(const ScenarioFile& file) const override { return holdsGoals(file); }

    ScenarioContents contentsOf(const ScenarioFile& file) const override
    {
        std::vector<std::string> ids;
        double ceilings = 0;
        int undetermined = 0;
        for (const Goal& goal : goalsIn(file)) {
            ids.push_back(goal.id);
            ceilings += viewsCeiling(goal.board);
            undetermined += static_cast<int>(std::ranges::any_of(goal.board.pieces(), touchesHiddenCell));
        }
        return {ids,
                fmt::format(
                    "{} for the Director game, {} with pieces that no wall shows; mean views ceiling {:.3f}",
                    counted(ids.size(), "structure"), undetermined,
                    ceilings / static_cast<double>(ids.size()))};
    }

    PromptBook::Outlines promptOutlines() const override { return director::promptOutlines(); }
    std::set<std::string> laterPromptSections() const override { return director::laterPromptSections(); }

    ChatRequest promptFor(const tacit::Observation& seen, const PromptBook& book,
                          const std::string& persona) const override
    {
        return director::promptFor(seen.as<Observation>(), book, persona);
    }

    tl::expected<Action, std::string> actionChosen(const Json& choice,
                                                   const tacit::Observation& seen) const override
    {
        return director::actionChosen(choice, seen.as<Observation>());
    }

    tl::expected<Action, std::string> actionIn(const ModelReply& reply, const tacit::Observation& seen,
                                               Attempt attempt) const override
    {
        return director::actionIn(reply, seen.as<Observation>(), attempt);
    }

    RuleStrategy rulesFor(const RulePolicy& policy, const Lexicon& lexicon) const override
    {
        return [policy, &lexicon](const tacit::Observation& any) {
            const auto& seen = any.as<Observation>();
            if (seen.seat == Seat::Builder) {
                return buildByRules(seen, policy, lexicon);
            }
            return policy.flouting ? directWithFlouts(seen, *policy.flouting, policy.seed, lexicon)
                                   : directByRules(seen);
        };
    }

    std::array<double, 2> callsLeft(Seat seat, const Game& game) const override
    {
        const Settings& settings = game.as<State>().setup().settings;
        const double left = PlayableGame::callsLeft(seat, game).front();
        const double needed = std::min<double>(left, piecesNotIn(game.goal(), game.board()).size());
        if (seat == Seat::Builder) {
            return {needed, left * (settings.assist == Assist::Explore ? 1 + triesInATurn : 1)};
        }
        const double spoken = game.awaitedSeat() == Seat::Builder ? 1 : 0;
        return {std::max(0.0, needed - spoken) * (settings.speakers == Speakers::All ? 1 : 2.0 / 3),
                left - spoken};
    }

    void addFacts(GameFacts& facts, const Transcript& transcript, const GameLabels& labels) const override
    {
        const auto& setup = transcript.header.setup.as<Setup>();
        const bool beginsEmpty = setup.start.isEmpty() && setup.settings.start != Start::Random;
        // The starting board counts as a condition, so it is left out of the item's identity.
        facts.item = digestOf(dumpJson(toJson(setup.goal.board.pieces())), 16) +
                     std::to_string(static_cast<std::uint64_t>(setup.seed));
        facts.traits = {{"goal", isPublishedKind(setup.goal.board) ? "full" : "partial"},
                        {"begins", beginsEmpty ? "empty" : "part-built"}};
        facts.own = DirectorFacts{actionFactsOf(transcript, labels)};
    }

    ReportPart results(const GameSet& begun) const override { return directorResults(begun); }

    std::map<std::string, ReportPart> resultsByLabel(const GameSet& begun) const override
    {
        return {{"theorem1", theoremResults(begun)}};
    }
};

} // namespace

const PlayableGame& game()
{
    static const DirectorGame game;
    return game;
}

const GameType& Setup::gameType()
{
    return game();
}

const GameType& Observation::gameType()
{
    return game();
}

} // namespace tacit::director
