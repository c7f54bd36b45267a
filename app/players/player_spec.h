#pragma once

#include "models/model_run.h"
#include "players/calling_player.h"
#include "players/rule_director.h"
#include "players/rule_grid_builder.h"
#include "record/header.h"

namespace tacit {

inline constexpr std::string_view modelForms =
    "openai:MODEL[@BASE_URL], anthropic:MODEL[@BASE_URL], ollama:MODEL[@BASE_URL], local:GGUF";

/// Keys and values of a model's options.
using ModelOptions = std::vector<std::pair<std::string, std::string>>;

/// The seat that a player is made for.
struct Placement {
    GameKind game = GameKind::Speaker;
    Seat seat = Seat::Builder;
    Seed seed{};
    std::optional<director::Persona> persona;
    Recollection recollection;
};

/// Who is to sit in a seat.
struct PlayerSpec {
    PlayerKind kind = PlayerKind::Rule;
    AskPolicy policy = AskPolicy::Rational;
    QString script;
    ModelProfile profile;
    std::optional<FloutPolicy> flouting;

    static PlayerSpec person() { return {PlayerKind::Person}; }
    /// A model, or an outside agent.
    static PlayerSpec model(ModelProfile profile);
    /// `rule[:POLICY]`, `script:FILE`, `person`, `a2a:URL`, one of `modelForms` or a profile's name. Throws
    /// InputError.
    static PlayerSpec parse(std::string_view text);
    /// The same player again. It uses the saved profile only if that still names the same model and address,
    /// and keeps the game's temperature, effort and tools even so.
    static PlayerSpec of(const Occupant& occupant);

    /// Throws InputError.
    void setOptions(const ModelOptions& options);
    /// Throws InputError if this kind of player cannot take the seat.
    void requireFitFor(GameKind game, Seat seat) const;
    Occupant occupant() const;
    /// Empty for a player that uses none.
    std::string promptFile(GameKind game, Seat seat) const;
    /// Throws InputError.
    std::unique_ptr<Player> makePlayer(const Placement& placement,
                                       const std::shared_ptr<ModelRun>& run) const;
};

} // namespace tacit
