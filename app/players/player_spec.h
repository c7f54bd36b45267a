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

/// Who is to sit in a seat.
struct PlayerSpec {
    PlayerKind kind = PlayerKind::Rule;
    AskPolicy policy = AskPolicy::Rational;
    QString script;
    ModelProfile profile;
    std::optional<FloutPolicy> flouting;
    /// Where a study has frozen its prompts. Empty for today's.
    QString promptFolder;

    static PlayerSpec person() { return {PlayerKind::Person}; }
    /// A model, or an outside agent.
    static PlayerSpec model(ModelProfile profile);
    /// `rule[:POLICY]`, `script:FILE`, `person`, `a2a:URL`, one of `modelForms` or a profile's name. Throws
    /// InputError.
    static PlayerSpec parse(std::string_view text);
    /// The same for a player that a file names, which is held to the limits that the user has saved.
    static PlayerSpec namedInFile(std::string_view text);
    /// The same player again. It uses the saved profile only if that still names the same model and address,
    /// and keeps the game's temperature, effort and tools even so.
    static PlayerSpec of(const Occupant& occupant);

    /// Throws InputError.
    void setOptions(const ModelOptions& options);
    /// The same for a file's options, which cannot lift a limit.
    void setOptionsFromFile(const ModelOptions& options);
    /// What playing would do that a file in this folder may not do unasked: read a script from outside it, or
    /// a hidden one. Its lines would go into the transcript, and to any model in the game. Empty if it would
    /// not.
    std::string trespassFrom(const QString& folder) const;
    /// Throws InputError if its prompt file is broken.
    PromptBook promptBook(const GameType& game, Seat seat) const;
    /// Throws InputError if this kind of player cannot take the seat.
    void requireFitFor(const GameType& game, Seat seat) const;
    Occupant occupant() const;
    /// Throws InputError.
    std::unique_ptr<Player> makePlayer(const Placement& placement,
                                       const std::shared_ptr<ModelRun>& run) const;
};

/// Those who would go on with a game. Throws InputError.
std::vector<PlayerSpec> playersIn(const Header& header);

} // namespace tacit
