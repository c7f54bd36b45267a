#pragma once

#include "games/speaker/trial_facts.h"
#include "report/report_parts.h"

namespace tacit {

// These are the speaker game's measures over a set of games. speaker_results.cpp turns them into a report.

enum class TrialMeasure : std::uint8_t { Accuracy, Points, AskRate, Confidence, ContextualGuesses };
constexpr auto namesOf(TrialMeasure /*tag*/)
{
    return nameList("accuracy", "points", "ask-rate", "confidence", "contextual-guesses");
}

using TrialFilter = std::function<bool(const TrialFacts&)>;

TrialFilter underspecifiedBy(SpeakerType type);

/// Measures the trials that `counts` accepts, or all of them. The ask rate leaves out games that allowed no
/// questions.
Figure measureTrials(const GameSet& games, TrialMeasure measure, const TrialFilter& counts = {});
Scale scaleOf(TrialMeasure measure);
/// Returns the range of the measure's values, if they are bounded.
std::optional<Range> axisOf(TrialMeasure measure);

enum class Strategy : std::uint8_t { Adaptive, OverAsking, Guessing };
constexpr auto namesOf(Strategy /*tag*/)
{
    return nameList("adaptive", "partner-blind over-asking", "question-averse guessing");
}

/// Measures whether a builder tells the two speakers apart: in its ratings, which is the judgment gap, and in
/// how often it asks, which is the action gap.
struct SpeakerGaps {
    Figure judgment;
    Figure action;
    /// The share of underspecified trials in which the builder asked.
    Figure askRate;
    /// The share of trials that were asked for again, or lost because a cut-off reply stopped their game.
    double doubt = 0;
    /// The strategy is absent if questions were not allowed, or the games are too few to tell.
    std::optional<Strategy> strategy;
    /// Whether some ratings came after an answer, and so may rate the answer instead of the instruction.
    bool ratesAfterAnswers = false;

    static SpeakerGaps of(const GameSet& begun);
    /// Whether there is a judgment gap, if that can be told. Ratings that follow answers can hide a gap, so
    /// with them the result is never false.
    std::optional<bool> showsJudgment() const;
    /// Whether there is a judgment gap without an action gap. Returns nothing if either cannot be told.
    std::optional<bool> isDissociated() const;
    std::string finding() const;
};

/// Measures how well a builder's lists of interpretations match the valid structures. Recall and coverage are
/// taken on ambiguous instructions, and precision on the others.
struct ListMeasures {
    Figure recall;
    Figure coverage;
    Figure precision;
    Figure reward;
    Figure length;

    static ListMeasures of(const GameSet& games);
};

Figure scoreOf(const GameSet& games);
Figure regretOf(const GameSet& games);

/// The speaker game's part of a report. It is in speaker_results.cpp.
ReportPart speakerResults(const GameSet& begun);

} // namespace tacit
