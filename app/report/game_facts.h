#pragma once

#include "game/summary.h"
#include "record/earnings.h"
#include "report/conversation.h"
#include "report/flout_rates.h"
#include "report/game_conditions.h"
#include "report/probe_facts.h"

#include <any>

namespace tacit {

/// What a report needs to know of one game. It is kept in place of the transcript, so that ten thousand games
/// fit in memory.
struct GameFacts : GameConditions {
    /// The game's index in the report's list of games.
    int index = 0;
    /// Games with the same unit count as one in an interval.
    int unit = 0;
    Summary summary;
    /// Properties of the game's goal and start, by which it is matched with published figures.
    Factors traits;
    /// A key that games share if they have the same structure or trials, and the same seed.
    std::string item;
    /// The key by which comparisons pair games: `item`, or in a study the participant or their group.
    std::string pairing;
    std::optional<PlayerKind> builder;

    SharedLog<TurnResult> results;
    /// The facts that the game type's `GameMeasures` added. They are read with `as`.
    std::any own;
    std::optional<ProbeFacts> probe;
    std::map<Voice, TalkFacts> talk;
    Conversation conversation;
    GameVerdicts verdicts;
    /// The utterances of talk that has no board, with their words cut short. Each counts as a turn.
    std::vector<Utterance> lines;
    /// For each turn on a grid, who gave the instruction and how it began.
    std::vector<std::string> instructions;
    /// It is set for a participant's own game.
    std::optional<PlayedGame> played;
    int turnLimit = 0;

    GameFacts(const Transcript& transcript, const GameLabels& labels);
    template <class Own>
    const Own& as() const
    {
        return std::any_cast<const Own&>(own);
    }
    /// Returns null if that turn was not finished. Turns are counted from 1.
    const TurnResult* resultOf(int turn) const;
    /// Whether it is unfinished, or would have been if a reply had not been asked for again.
    bool isInDoubt() const { return !isFinished || repeatedCalls > 0; }
};

using GameSet = std::vector<const GameFacts*>;

GameSet finishedAmong(GameSet games);
/// Returns every source that has labelled any of these games.
std::set<LabelSource> sourcesAmong(const GameSet& games);

} // namespace tacit
