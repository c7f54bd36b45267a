#pragma once

#include "base/json.h"
#include "game/game_state.h"
#include "game/setup.h"

namespace tacit {

/// The names and the plain facts of a kind of game.
struct GameInfo {
    /// As files and the command line have it, such as "speaker".
    std::string name;
    /// As it stands in a sentence, such as "speaker game".
    std::string noun;
    std::string turnName = "turn";
    /// Every seat that it can have. There are none if it cannot be played.
    std::vector<Seat> seats;
    /// The manners of speaking that a model in it can be given.
    std::vector<std::string_view> personas;
    /// Whether each turn ends by showing its goal to everyone.
    bool showsFeedback = false;
};

/// A kind of game: what it is called, and how its setup is stored and begun. Each is one object that lives as
/// long as the program, so types are compared by address. One that can be played is a `PlayableGame`.
class GameType {
public:
    explicit GameType(GameInfo info) : m_info(std::move(info)) {}
    GameType(const GameType&) = delete;
    GameType& operator=(const GameType&) = delete;
    virtual ~GameType() = default;

    const GameInfo& info() const { return m_info; }
    const std::string& name() const { return m_info.name; }
    std::string title() const { return capitalised(m_info.noun); }
    bool isPlayable() const { return !m_info.seats.empty(); }
    bool hasSeat(Seat seat) const { return std::ranges::count(m_info.seats, seat) > 0; }

    virtual std::unique_ptr<GameState> start(const Setup& setup) const = 0;
    /// These two are the fields "scenario" and "settings" of a transcript's first line.
    virtual Json scenarioJson(const Setup& setup) const = 0;
    virtual Json settingsJson(const Setup& setup) const = 0;
    /// Reads them back. `people` are the seats that a person has, or had. Throws InputError.
    virtual Setup setupFrom(const JsonNode& firstLine, Seed seed, const std::vector<Seat>& people) const = 0;

    /// What sets one game's conditions apart from another's in the Library and in reports.
    virtual Json conditionsJson(const Setup& setup) const { return settingsJson(setup); }
    /// The seats that get the floor in every turn, although the game draws who speaks.
    virtual std::vector<Seat> seatsAlwaysHeard(const Setup& /*setup*/) const { return {}; }
    /// The setup without whatever would give an annotator the answer.
    virtual Setup blinded(const Setup& setup) const { return setup; }
    /// The last heading of the dialogue.
    virtual std::string describe(Ending ending) const;

private:
    GameInfo m_info;
};

/// Makes the type known by its name. Call it before any other thread runs.
void addGameType(const GameType& type);
/// In the order in which they were added, which is that of lists and reports.
const std::vector<const GameType*>& gameTypes();
/// The type that the node names. Throws InputError.
const GameType& gameTypeFrom(const JsonNode& node);

} // namespace tacit
