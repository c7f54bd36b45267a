#pragma once

#include "games/speaker/state.h"
#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// Scores a list of interpretations against the valid structures. Duplicates count once, and `found` counts
/// the structures that are both listed and valid.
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
    /// The kind is absent where the speaker chose their own words.
    std::optional<speaker::TrialKind> kind;
    /// The trial's number among this speaker's trials, counted from 1.
    int place = 0;
    /// Whether the builder took what context suggests. It is set only where the builder guessed what was left
    /// out.
    std::optional<bool> contextualGuess;
    /// A build without a question is scored as a list of one. The score is absent after a question, or if the
    /// reader cannot tell what is valid.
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

/// The transcript must be of a speaker game. The valid structures are taken from the grammar's stored
/// readings, so that a builder's score does not depend on whether a model has read the game.
std::vector<TrialFacts> trialFactsOf(const Transcript& transcript, const GameLabels& labels);

/// Returns what the rational rule builder would score on the same instructions, with the rule speaker
/// answering its questions.
int rationalScore(const speaker::State& state);

} // namespace tacit
