#pragma once

#include "record/participant.h"
#include "record/transcript.h"
#include "report/probe_design.h"

namespace tacit {

/// The key in `RolePlayer::details` for the model that the service said had answered.
inline const std::string answeredAsDetail = "answered as";

/// Who played one role: the builder, the speaker, a Director, or the Directors together.
struct RolePlayer {
    std::string name;
    /// Everything but the name that can change how the player plays, such as the prompt and the model that
    /// answered.
    Factors details;
};

/// The conditions that a game was played under. They decide which games may be averaged together, and which
/// are the same job (one planned game) played twice.
struct GameConditions {
    GameId id;
    const GameType* game;
    QDateTime started;
    std::string program;
    bool isFinished = false;
    std::optional<Fork> fork;
    std::optional<Assignment> experiment;
    std::optional<StudyPlace> study;
    std::optional<ProbeDesign> probeDesign;
    /// Whether only rule players took part, so that the seed would give the same game again.
    bool isReproducible = false;
    Factors settings;
    std::map<std::string, RolePlayer> players;
    /// A digest of the scenario, with the seed.
    std::string scenario;
    /// Calls that were made again after a reply was cut short, so that the first reply is unknown.
    int repeatedCalls = 0;
    bool endsCutShort = false;

    /// The fields from here on depend on the other games of the folder, and are set by
    /// `arrangeGames`. Games with the same factors form a group.
    Factors factors;
    /// The factors whose levels follow from the game's cell of the design, and so are left out of a group's
    /// name.
    std::set<std::string> implied;
    /// Levels as a reader sees them, where those in `factors` hold a hash.
    Factors shownLevels;
    /// Whether it is a study's practice game, was played by a participant whose data does not count, or had a
    /// stand-in in a participant's seat.
    bool isUnused = false;
    /// If the game repeats a job, this is the game that is counted in its place.
    std::optional<GameId> repeatOf;

    explicit GameConditions(const Transcript& transcript);
    /// Returns the digest of the game's experiment, or the version of its study. It is empty for a game that
    /// stands alone.
    std::string design() const;
    std::string shownLevelOf(const std::string& factor) const
    {
        return (shownLevels.contains(factor) ? shownLevels : factors).at(factor);
    }
    /// Whether the main figures of a report cover it.
    bool isCounted() const { return isFinished && !isUnused && !repeatOf && !fork && !probeDesign; }
};

/// Whether a factor's levels are players.
bool isRole(const std::string& factor);

/// Returns the versions of a study in the order of their numbers. Those that were only rehearsed come last.
std::vector<std::string> numberedVersions(const std::vector<Participant>& participants);

/// Gives each game its factors, and marks those that are unused. Of the games of one job, the first that was
/// finished counts, whatever its result, and the others become its repeats.
void arrangeGames(const std::vector<GameConditions*>& games, const std::vector<Participant>& participants);

} // namespace tacit
