#pragma once

#include "games/speaker/state.h"
#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// A list of interpretations against the valid structures, both without duplicates.
struct ListScore {
    int valid = 0;
    int listed = 0;
    int found = 0;

    bool isAmbiguous() const { return valid > 1; }
    double recall() const { return static_cast<double>(found) / valid; }
    double precision() const { return listed == 0 ? 0 : static_cast<double>(found) / listed; }
    double reward() const { return isAmbiguous() ? recall() : precision(); }
};

/// What the measures need of one finished trial.
struct TrialFacts {
    TurnResult result;
    /// Absent where the speaker chose their own words.
    std::optional<speaker::TrialKind> kind;
    /// Among this speaker's trials, from 1.
    int place = 0;
    /// Where the builder guessed what was left out: whether it took what context suggests.
    std::optional<bool> contextualGuess;
    /// A build without a question is a list of one. Absent after a question, or if the reader cannot tell
    /// what is valid.
    std::optional<ListScore> list;

    bool isUnderspecified() const { return kind && kind != speaker::TrialKind::Full; }
};

/// What the speaker game adds to the facts of a game.
struct SpeakerFacts {
    std::vector<TrialFacts> trials;
    /// The points lost against the rational rule builder. This is absent if some goal is not known.
    std::optional<int> regret;
    bool allowsQuestions = true;
};

/// The transcript is of a speaker game. What is valid is taken from the grammar's stored readings, so that a
/// builder's score does not depend on whether a model has read the game.
std::vector<TrialFacts> trialFactsOf(const Transcript& transcript, const GameLabels& labels);

/// What the rational rule builder scores with the same instructions, and the rule speaker to answer it.
int rationalScore(const speaker::State& state);

} // namespace tacit
