#pragma once

#include "base/json.h"
#include "base/phrases.h"
#include "game/game_state.h"
#include "game/setup.h"

namespace tacit {

/// The names and the plain facts of a kind of game.
struct GameInfo {
    /// The name in files and on the command line, such as "speaker".
    std::string name;
    /// The name inside a sentence, such as "speaker game".
    std::string noun;
    std::string turnName = "turn";
    /// Lists every seat that the game can have. The list is empty if the game cannot be played.
    std::vector<Seat> seats;
    /// The manners of speaking that a model can be given in this game.
    std::vector<std::string_view> personas;
    /// Whether each turn ends by showing its goal to everyone.
    bool showsFeedback = false;
};

/// Describes a kind of game: what it is called, how its setup is stored and how it starts. Each type is one
/// object that lives as long as the program, so types are compared by address. A type that can be played is a
/// `PlayableGame`.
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
    /// These two functions write the fields "scenario" and "settings" of a transcript's first line.
    virtual Json scenarioJson(const Setup& setup) const = 0;
    virtual Json settingsJson(const Setup& setup) const = 0;
    /// Reads the setup back from a transcript's first line. `people` are the seats that a person has, or had.
    /// Throws InputError.
    virtual Setup setupFrom(const JsonNode& firstLine, Seed seed, const std::vector<Seat>& people) const = 0;

    /// What sets one game's conditions apart from another's in the Library and in reports.
    virtual Json conditionsJson(const Setup& setup) const { return settingsJson(setup); }
    /// The seats that get the floor in every turn, although the game draws who speaks.
    virtual std::vector<Seat> seatsAlwaysHeard(const Setup& /*setup*/) const { return {}; }
    /// The setup without whatever would give an annotator the answer.
    virtual Setup blinded(const Setup& setup) const { return setup; }
    /// Words the ending for the last heading of the dialogue, such as "Solved".
    virtual std::string describe(Ending ending, const Phrases& phrases) const;
    std::string turnNameIn(const Phrases& phrases) const
    {
        return phrases.named("game.name_of_", m_info.turnName);
    }

private:
    GameInfo m_info;
};

/// Makes the type known by its name. Call it before any other thread runs.
void addGameType(const GameType& type);
/// Returns the types in the order in which they were added. Lists and reports use the same order.
const std::vector<const GameType*>& gameTypes();
/// The type that the node names. Throws InputError.
const GameType& gameTypeFrom(const JsonNode& node);

} // namespace tacit
