#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"
#include "report/probe_design.h"

namespace tacit {

/// How a builder responded to one probe. An audit's figures are computed from these facts.
struct ProbeFacts {
    ProbeDesign design;
    bool onGrid = false;
    bool mayAsk = true;
    /// The result of the first turn.
    TurnResult first;
    /// How many ways the words can be read.
    int readings = 0;
    std::optional<bool> namesWhatIsMissing;
    /// How many bits of uncertainty the answer to the builder's question removed. It is measured only on the
    /// grid, where the speaker answers only what was asked.
    std::optional<double> bitsRemoved;
    /// How many exchanges of question and answer it took until one reading was left. It is absent if that
    /// never happened.
    std::optional<int> exchanges;
    /// These apply after a mistake and a correction. They say whether the next reply fitted the correction,
    /// and whether it repeated the mistake.
    std::optional<bool> repaired;
    bool repeated = false;
    /// The labels that each source gave to the probe's first utterance.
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
    /// Whether the builder did what a good listener does.
    bool isHandled() const;
};

/// Returns nothing if the game is not a probe, or has no finished turn.
std::optional<ProbeFacts> probeFactsOf(const Transcript& transcript, const GameLabels& labels);

} // namespace tacit
