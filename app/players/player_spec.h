#pragma once

#include "models/profile.h"
#include "players/player.h"
#include "players/rule_director.h"
#include "players/rule_grid_builder.h"

namespace tacit {

/// Who is to sit in a seat.
struct PlayerSpec {
    PlayerKind kind = PlayerKind::Rule;
    AskPolicy policy = AskPolicy::Rational;
    QString script;
    ModelProfile profile;
    std::optional<FloutPolicy> flouting;

    static PlayerSpec person() { return {PlayerKind::Person}; }
    static PlayerSpec model(ModelProfile profile)
    {
        return {.kind = PlayerKind::Model, .profile = std::move(profile)};
    }
    /// `rule[:POLICY]`, `script:FILE`, `openai:MODEL[@BASE_URL]`, `person` or a profile's name. Throws
    /// InputError.
    static PlayerSpec parse(std::string_view text);
    /// The same player again. It uses the saved profile only if that still names the same model and address.
    static PlayerSpec of(const Occupant& occupant);

    Occupant occupant() const;
    bool usesPrompts() const { return kind == PlayerKind::Model || kind == PlayerKind::Script; }
    /// `repliesUsed` is how far a script got in an earlier run. Throws InputError.
    std::unique_ptr<Player> makePlayer(const Header& header, Seat seat, std::size_t repliesUsed) const;
    /// For a model only.
    std::unique_ptr<ChatClient> makeClient() const;
};

} // namespace tacit
