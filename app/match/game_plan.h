#pragma once

#include "players/player_spec.h"

#include <QStringList>

namespace tacit {

using Seating = std::map<Seat, PlayerSpec>;

/// What a user asks to play, from the command line or from the window.
struct GameRequest {
    GameKind game = GameKind::Director;
    director::Preset preset = director::Preset::Tacit;
    /// Keys and values as `--set` takes them.
    std::vector<std::pair<std::string, std::string>> settings;
    QStringList scenarios;
    std::string item;
    /// Drawn if absent.
    std::optional<Seed> seed;
    std::optional<int> games;
    /// A seat that is not named gets a rule player.
    Seating seats;
};

/// A game with its defaults, a person in one seat or none, and the partner in the others. The speaker's
/// seat stays with the rule player, whose scripted omissions are what the game tests.
GameRequest quickRequest(GameKind game, std::optional<Seat> person, const PlayerSpec& partner);
std::vector<Seat> seatsIn(GameKind game);
/// Each setting of the order's game with the value that it would have. Throws InputError.
std::vector<std::pair<SettingInfo, std::string>> settingsOf(const GameRequest& request);

/// An order that has been checked, with its files read. Game i is played with the seed plus i.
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
    void readScenarios();
    void fillSeats();
    void chooseItem();
    speaker::Setup speakerSetup(Seed seed) const;
    director::Setup directorSetup(int index, Seed seed) const;

    GameRequest m_request;
    std::vector<director::Goal> m_goals;
    std::vector<speaker::StimulusList> m_lists;
    std::optional<speaker::Stimulus> m_onlyStimulus;
    int m_size = 1;
};

/// A new game's header, with an id, the present time and its prompts' hashes. Throws InputError.
Header newHeader(Setup setup, const Seating& seating);

/// The seats that a role names: one by its own name, or "directors". Throws InputError.
std::vector<Seat> seatsOfRole(std::string_view role);

/// The hash of each prompt file that these seats use. Throws InputError.
std::map<std::string, std::string> promptHashes(GameKind game, const Seating& seating);
/// The same for a transcript, with the user's own lexicon if a rule player speaks by it.
std::map<std::string, std::string> recordedHashes(GameKind game, const Seating& seating);

} // namespace tacit
