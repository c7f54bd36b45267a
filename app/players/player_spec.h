#pragma once

#include "models/model_run.h"
#include "models/prompt_book.h"
#include "players/calling_player.h"
#include "players/rule_policy.h"
#include "record/header.h"

namespace tacit {

inline constexpr std::string_view modelForms =
    "openai:MODEL[@BASE_URL], anthropic:MODEL[@BASE_URL], ollama:MODEL[@BASE_URL], local:GGUF";

/// Keys and values of a model's options.
using ModelOptions = std::vector<std::pair<std::string, std::string>>;

class PlayableGame;

/// The seat that a player is made for.
struct Placement {
    const PlayableGame& game;
    Seat seat = Seat::Builder;
    Seed seed{};
    std::string persona;
    EarlierCalls earlierCalls;
};

/// Describes who is to sit in a seat, as a plain value. `makePlayer` turns it into a `Player`.
struct PlayerSpec {
    PlayerKind kind = PlayerKind::Rule;
    AskPolicy policy = AskPolicy::Rational;
    QString script;
    ModelProfile profile;
    std::optional<FloutPolicy> flouting;
    /// The folder in which a study has frozen its prompts. If it is empty, the current prompts are used.
    QString promptFolder;
    /// The English name of the language that a model is told to speak. It is empty for English.
    std::string language;
    /// How often a rule builder slips, from 0 to 1.
    double slipRate = 0;

    static PlayerSpec person() { return {PlayerKind::Person}; }
    /// Describes a model, or an outside agent if the profile's protocol is A2A.
    static PlayerSpec model(ModelProfile profile);
    /// Reads `rule[:POLICY[:RATE]]`, `script:FILE`, `person`, `a2a:URL`, one of `modelForms` or a profile's
    /// name. Throws InputError.
    static PlayerSpec parse(std::string_view text);
    /// Works like `parse`, for a player that a file names. A model is held to the limits that the user has
    /// saved.
    static PlayerSpec namedInFile(std::string_view text);
    /// Describes the player that a transcript records. The saved profile is used only if it still names the
    /// same model and address, and even then the game's temperature, effort, tools and reply form are kept.
    static PlayerSpec of(const Occupant& occupant);

    /// Returns this player with the defaults of the first release, for a run or a study that began with it.
    PlayerSpec asInFirstRelease() const;

    /// Throws InputError.
    void setOptions(const ModelOptions& options);
    /// Works like `setOptions`, for options from a file, which cannot lift a limit.
    void setOptionsFromFile(const ModelOptions& options);
    /// Describes what the user must agree to before a file in this folder seats this player: reading a script
    /// that is hidden or outside the folder. The script's lines would go into the transcript, and to any
    /// model in the game. The result is empty if there is nothing to agree to.
    std::string trespassFrom(const QString& folder) const;
    /// Loads this player's prompts for the seat. Throws InputError if the prompt file is broken.
    PromptBook promptBook(const GameType& game, Seat seat) const;
    /// The hash of each of those files, by its name. Throws InputError.
    std::map<std::string, std::string> promptHashes(const GameType& game, Seat seat) const;
    /// A game that has no structured form is played in text.
    Replies repliesIn(const GameType& game, Seat seat) const;
    /// Throws InputError if this kind of player cannot take the seat.
    void requireFitFor(const GameType& game, Seat seat) const;
    Occupant occupant() const;
    /// Throws InputError.
    std::unique_ptr<Player> makePlayer(const Placement& placement,
                                       const std::shared_ptr<ModelRun>& run) const;

private:
    PromptBook bookNamed(const std::string& file) const;
};

/// Returns the players that would be seated if this game were resumed. Throws InputError.
std::vector<PlayerSpec> playersIn(const Header& header);

} // namespace tacit
