#pragma once

#include "players/player_spec.h"

#include <QStringList>

namespace tacit {

using Seating = std::map<Seat, PlayerSpec>;

inline constexpr std::string_view defaultPreset = "tacit";

const PlayableGame& defaultGame();

/// What a user asks to play, from the command line or from the window.
struct GameRequest {
    const PlayableGame* game = &defaultGame();
    std::string preset{defaultPreset};
    /// Keys and values as `--set` takes them.
    std::vector<std::pair<std::string, std::string>> settings;
    QStringList scenarios;
    std::string item;
    /// A random seed is drawn if none is given.
    std::optional<Seed> seed;
    std::optional<int> games;
    /// A seat that is not named gets a rule player.
    Seating seats;

    PlayerKind kindIn(Seat seat) const
    {
        return seats.contains(seat) ? seats.at(seat).kind : PlayerKind::Rule;
    }
};

} // namespace tacit
