#pragma once

#include "game/summary.h"
#include "report/flout_rates.h"
#include "report/game_conditions.h"
#include "report/probe_facts.h"

#include <any>

namespace tacit {

/// What a report needs of one game, so that ten thousand fit in memory.
struct GameFacts : GameConditions {
    /// Its place in the report's list of games.
    int index = 0;
    /// Games with the same unit count as one in an interval.
    int unit = 0;
    Summary summary;
    /// What follows from its goal and its start, for matching it with published figures.
    Factors traits;
    /// The same for games on the same structure or trials, with the same seed.
    std::string item;
    /// What games are paired by: that, or in a study their participant.
    std::string pairing;
    std::optional<PlayerKind> builder;

    /// Practice, or of someone whose data does not count.
    bool isUnused = false;
    SharedLog<TurnResult> results;
    /// What its game's `GameMeasures` have added.
    std::any own;
    std::optional<ProbeFacts> probe;
    std::map<Voice, TalkFacts> talk;

    GameFacts(const Transcript& transcript, const GameLabels& labels);
    template <class Own>
    const Own& as() const
    {
        return std::any_cast<const Own&>(own);
    }
    /// Null if that turn was not finished.
    const TurnResult* resultOf(int turn) const;
    /// Whether it is unfinished, or would have been if a reply had not been asked for again.
    bool isInDoubt() const { return !isFinished || repeatedCalls > 0; }
};

using GameSet = std::vector<const GameFacts*>;

GameSet finishedAmong(GameSet games);

} // namespace tacit
