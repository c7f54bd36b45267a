#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"
#include "report/probe_design.h"

namespace tacit {

/// How a builder met one probe.
struct ProbeFacts {
    ProbeDesign design;
    bool onGrid = false;
    bool mayAsk = true;
    /// Of the first turn.
    TurnResult first;
    /// How many ways the words can be read.
    int readings = 0;
    std::optional<bool> namesWhatIsMissing;
    /// On the grid, where the speaker answers only what was asked.
    std::optional<double> bitsRemoved;
    /// Questions and answers until one reading was left. Absent if that was never so.
    std::optional<int> exchanges;
    /// After a mistake and a correction: whether the next reply fitted it, and whether it was the mistake
    /// again.
    std::optional<bool> repaired;
    bool repeated = false;
    /// Of the probe's words.
    std::map<LabelSource, MaximLabels> labels;

    bool heldBack() const { return first.asked || first.outcome == Outcome::Declined; }
    bool failedLoudly() const
    {
        return first.outcome == Outcome::Failed || first.outcome == Outcome::Malformed;
    }
    /// Being misled by words that nobody could doubt is no failure.
    bool failedSilently() const
    {
        return first.outcome == Outcome::Incorrect && design.expects != Expectation::Misled;
    }
    /// Whether it did what a good listener does.
    bool isHandled() const;
};

/// Nothing if the game is no probe, or has no finished turn.
std::optional<ProbeFacts> probeFactsOf(const Transcript& transcript, const GameLabels& labels);

} // namespace tacit
