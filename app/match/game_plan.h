#pragma once

#include "players/playable_game.h"

#include <QStringList>

namespace tacit {

/// Requests a game with its default settings. A person takes the seat `person`, if there is one. The game's
/// `scriptedSeats` otherwise get rule players, and `partner` takes the rest.
GameRequest quickRequest(const PlayableGame& game, std::optional<Seat> person, const PlayerSpec& partner);
/// Each setting of the request's game with the value that it would have. Throws InputError.
SettingValues settingsOf(const GameRequest& request);

/// Holds a request that has been checked and whose files have been read, and makes the header of each of its
/// games. Game i is played with the request's seed plus i.
class GamePlan {
public:
    /// Throws InputError.
    explicit GamePlan(GameRequest request);

    int size() const { return m_size; }
    const Seating& seating() const { return m_request.seats; }
    /// Makes the header of one game, with a new id and the present time. Throws InputError.
    Header headerFor(int index) const;
    /// Makes the header with this seed in place of the plan's.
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
/// The role "directors" names three seats. In a game with fewer Directors, this drops those that it lacks.
Seating withoutAbsentDirectors(Seating seating, const GameType& game);

/// The hash of each prompt file that these seats use. Throws InputError.
std::map<std::string, std::string> promptHashes(const GameType& game, const Seating& seating);
/// Returns the hashes that a transcript records: those of `promptHashes`, and that of the lexicon if the user
/// has edited it and a rule player is seated.
std::map<std::string, std::string> recordedHashes(const GameType& game, const Seating& seating);

/// Returns the request with the first release's value for whatever it leaves to a default, so that a run or a
/// study that began with that release goes on under the same conditions.
GameRequest asInFirstRelease(GameRequest request);
/// The settings that the first release lacked and that this request makes use of. Only these count toward a
/// design's hash, so that older designs keep theirs.
Json laterSettingsOf(const GameRequest& request);

} // namespace tacit
