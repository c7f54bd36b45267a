#pragma once

#include "players/playable_game.h"

#include <QStringList>

namespace tacit {

/// A game with its defaults, with a person in one seat or none, and the partner in the others that have no
/// script.
GameRequest quickRequest(const PlayableGame& game, std::optional<Seat> person, const PlayerSpec& partner);
/// Each setting of the request's game with the value that it would have. Throws InputError.
SettingValues settingsOf(const GameRequest& request);

/// A request that has been checked, with its files read. Game i is played with the seed plus i.
class GamePlan {
public:
    /// Throws InputError.
    explicit GamePlan(GameRequest request);

    int size() const { return m_size; }
    const Seating& seating() const { return m_request.seats; }
    /// With a new id and the present time. Throws InputError.
    Header headerFor(int index) const;
    /// The same with a seed of its own.
    Header headerFor(int index, Seed seed) const;

private:
    void fillSeats();
    void readScenarios();

    GameRequest m_request;
    GameItems m_items;
    int m_size = 1;
};

/// A new game's header, with an id, the present time and its prompts' hashes. Throws InputError.
Header newHeader(Setup setup, const Seating& seating);

/// The seats that a role names: one by its own name, or "directors". Throws InputError.
std::vector<Seat> seatsOfRole(std::string_view role);

/// The hash of each prompt file that these seats use. Throws InputError.
std::map<std::string, std::string> promptHashes(const GameType& game, const Seating& seating);
/// The same for a transcript, with the user's own lexicon if a rule player speaks by it.
std::map<std::string, std::string> recordedHashes(const GameType& game, const Seating& seating);

} // namespace tacit
