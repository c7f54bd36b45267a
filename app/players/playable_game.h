#pragma once

#include "base/setting.h"
#include "game/scenario_file.h"
#include "players/game_request.h"

namespace tacit {

class Lexicon;

/// A named set of settings to start from.
struct GamePreset {
    std::string name;
    /// Names the project whose conditions the preset follows, such as "CRAFT".
    std::string owner;
};

/// What forms and commands need to know to offer a game.
struct PlayInfo {
    /// A few words that tell this game from the others.
    const char* pitch = "";
    /// The list is empty if the game has only its default settings.
    std::vector<GamePreset> presets;
    /// The policies, besides the rational one, that make a difference to this game's rule builder.
    std::vector<AskPolicy> askPolicies;
    /// Whether its rule Directors heed a `FloutPolicy`.
    bool hasFloutingDirectors = false;
    /// The seats that stay with a rule player in a quick game, because their script is what the game tests.
    std::vector<Seat> scriptedSeats;
    /// The seat that an outside A2A agent can take.
    std::optional<Seat> agentSeat;
    /// The "format" field of this game's scenario files. It is empty if the items are always generated.
    std::string scenarioFormat;
    /// Whether a game is one item of a scenario file, and not a draw from all of them.
    bool playsOneItem = false;
    /// Whether the New game page starts with this game chosen.
    bool isDefault = false;
};

/// The games that a request leads to.
struct GameItems {
    /// How many games can be played before the scenario's items repeat.
    int count = 1;
    /// Makes the setup of the game with this index. It may throw InputError.
    std::function<Setup(int index, Seed seed)> setupOf;
};

/// What a scenario file holds.
struct ScenarioContents {
    std::vector<std::string> ids;
    /// A sentence for `tacit-cli check`.
    std::string description;
};

/// Chooses a rule player's action. It may learn, so each seat of each game has its own.
using RuleStrategy = std::function<Action(const Observation&)>;

/// Describes a game that can be played: how a request becomes its setup, how a model is prompted and
/// understood in it, and how its rule players act. Each game's folder has one subclass, which `registerGames`
/// lists.
class PlayableGame : public GameType {
public:
    PlayableGame(GameInfo info, PlayInfo play) : GameType(std::move(info)), m_play(std::move(play)) {}

    const PlayInfo& play() const { return m_play; }

    /// Each setting with the value that the request gives it. Throws InputError.
    virtual SettingValues settingsOf(const GameRequest& request) const = 0;
    /// The seats that the request's settings leave in play. Throws InputError.
    virtual std::vector<Seat> seatsOf(const GameRequest& /*request*/) const { return info().seats; }
    /// Returns the games that the request leads to. `recognises` has accepted every file. Throws InputError.
    virtual GameItems itemsOf(const GameRequest& request, const std::vector<ScenarioFile>& files) const = 0;
    /// Adapts a new game's header to who sits in its seats.
    virtual void adaptHeaderToPlayers(Header& /*header*/) const {}
    virtual bool recognises(const ScenarioFile& /*file*/) const { return false; }
    /// Reads a file that `recognises` has accepted. Throws InputError.
    virtual ScenarioContents contentsOf(const ScenarioFile& /*file*/) const { return {}; }

    /// Outlines the files under resources/prompts that this game's seats use. `promptFileOf` gives their
    /// names.
    /// A game that takes structured replies also outlines each seat's `structuredPromptFileOf`.
    virtual PromptBook::Outlines promptOutlines() const = 0;
    /// The sections that the first release's prompt files lacked.
    virtual std::set<std::string> laterPromptSections() const { return {}; }
    /// Returns the messages for a model, with its tools, or with a schema if the book is structured. Put what
    /// stays the same from turn to turn first: prompt caches can then reuse it, and the transcript need not
    /// store it again.
    virtual ChatRequest promptFor(const Observation& seen, const PromptBook& book,
                                  const std::string& persona) const = 0;
    /// The action in a model's reply. The error says what is wrong, for a reminder.
    virtual tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen,
                                                       Attempt attempt) const = 0;
    /// The action that a structured reply chose. The error says what is wrong, for a reminder.
    virtual tl::expected<Action, std::string> actionChosen(const Json& /*choice*/,
                                                           const Observation& /*seen*/) const
    {
        return tl::make_unexpected("this game takes replies in text");
    }
    virtual RuleStrategy rulesFor(const RulePolicy& policy, const Lexicon& lexicon) const = 0;
    /// Makes the player for an outside A2A agent. Only a game with an `agentSeat` needs to override this.
    virtual std::unique_ptr<Player> makeAgent(std::unique_ptr<ChatClient>&& /*client*/,
                                              const PromptBook& /*book*/,
                                              const EarlierCalls& /*earlierCalls*/) const
    {
        return nullptr;
    }
    /// The fewest and the most calls that a model in the seat has still to make, for a cost estimate.
    virtual std::array<double, 2> callsLeft(Seat seat, const Game& game) const;

private:
    PlayInfo m_play;
};

/// Makes a game known to the whole program. Call it before any other thread runs.
void registerGame(const PlayableGame& game);
/// Returns the games in the order in which they were registered.
std::vector<const PlayableGame*> playableGames();
/// Throws std::bad_cast if the type cannot be played.
const PlayableGame& playable(const GameType& type);
/// Returns null if there is no such game.
const PlayableGame* playableGameNamed(std::string_view name);
/// The game that the node names. Throws InputError.
const PlayableGame& playableGameFrom(const JsonNode& node);
/// The game that the file is for. Throws InputError.
const PlayableGame& gameOfScenario(const ScenarioFile& file);
/// Reads the file with its own game. Throws InputError.
ScenarioContents contentsOfScenario(const QString& path);
/// The names of the presets of all games. A game ignores one that it does not have.
std::vector<std::string_view> presetNames();
/// The preset that the node names. Throws InputError.
std::string presetFrom(const JsonNode& node);
/// Returns a game's seats as experiments and studies name them. "directors" stands for D1, D2 and D3.
std::set<std::string> rolesOf(const GameType& game);

/// A game's defaults with the request's changes. Throws InputError.
template <class Settings>
Settings withChanges(Settings settings, const GameRequest& request)
{
    if (const auto fault =
            applyChanges(settings, request.settings, fmt::format("the {} game", request.game->name()))) {
        throw InputError(*fault);
    }
    return settings;
}

} // namespace tacit
