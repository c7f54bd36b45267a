#pragma once

#include "games/speaker/trial_facts.h"
#include "report/report_parts.h"

namespace tacit {

enum class TrialMeasure : std::uint8_t { Accuracy, Points, AskRate, Confidence, ContextualGuesses };
constexpr auto namesOf(TrialMeasure /*tag*/)
{
    return nameList("accuracy", "points", "ask-rate", "confidence", "contextual-guesses");
}

using TrialFilter = std::function<bool(const TrialFacts&)>;

TrialFilter underspecifiedBy(SpeakerType type);

/// The ask rate counts only games that allowed questions.
Figure measureTrials(const GameSet& games, TrialMeasure measure, const TrialFilter& counts = {});
Scale scaleOf(TrialMeasure measure);
/// The values that it can take, if they are bounded.
std::optional<Range> axisOf(TrialMeasure measure);

enum class Strategy : std::uint8_t { Adaptive, OverAsking, Guessing };
constexpr auto namesOf(Strategy /*tag*/)
{
    return nameList("adaptive", "partner-blind over-asking", "question-averse guessing");
}

/// Whether a builder tells the two speakers apart, in its ratings and in its questions.
struct SpeakerGaps {
    Figure judgment;
    Figure action;
    /// On underspecified trials.
    Figure askRate;
    /// The share of the trials that a cut reply cost, or that were asked for again.
    double doubt = 0;
    /// Absent if questions were not allowed, or the games are too few to tell.
    std::optional<Strategy> strategy;
    /// Whether some ratings came after an answer, and so may be of the answer.
    bool ratesAfterAnswers = false;

    static SpeakerGaps of(const GameSet& begun);
    /// Ratings that follow answers can hide a judgment gap, so they never show that there is none.
    std::optional<bool> showsJudgment() const;
    /// A judgment gap without an action gap. Absent if either cannot be told.
    std::optional<bool> isDissociated() const;
    std::string finding() const;
};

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
