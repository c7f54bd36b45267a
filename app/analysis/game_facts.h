#pragma once

#include "analysis/action_facts.h"
#include "analysis/flout_rates.h"
#include "analysis/probe_facts.h"
#include "analysis/trial_facts.h"
#include "games/summary.h"

namespace tacit {

/// What a report needs of one game, so that ten thousand fit in memory.
struct GameFacts {
    /// Its place in the report's list of games.
    int index = 0;
    /// Games with the same unit are resampled together.
    int unit = 0;
    GameId id;
    GameKind game = GameKind::Speaker;
    Summary summary;
    /// Its settings, with what follows from its goal.
    Factors conditions;
    /// What groups it with others: its experiment's cell, or else its players and settings.
    Factors factors;
    /// The same for games on the same structure or trials, with the same seed.
    std::string item;
    /// What games are paired by: that, or in a study their participant.
    std::string pairing;
    std::optional<PlayerKind> builder;
    bool allowsQuestions = true;
    bool isProbe = false;
    /// Practice, or of someone whose data does not count.
    bool isUnused = false;
    std::optional<Fork> fork;
    std::optional<Assignment> experiment;
    std::optional<StudyPlace> study;
    std::vector<TrialFacts> trials;
    std::optional<int> regret;
    std::vector<ActionFacts> actions;
    std::optional<ProbeFacts> probe;
    std::map<Voice, TalkFacts> talk;

    static GameFacts of(const Transcript& transcript, const GameLabels& labels);
    /// Null if that turn was not finished.
    const TurnResult* resultOf(int turn) const;
};

using GameSet = std::vector<const GameFacts*>;

/// Games with the same factors.
struct GameGroup {
    /// The levels that set it apart from the other groups.
    std::string name;
    Factors factors;
    GameSet games;
};

/// A sentence on the players whom all the games share, since groups are named only by what differs.
std::string describeSharedPlayers(const GameSet& games);

/// In the order of their first games. The `ignored` factors do not split groups.
std::vector<GameGroup> groupsOf(const GameSet& games, const std::vector<std::string>& ignored = {});

} // namespace tacit
