#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// The labels of some utterances under one maxim.
struct VerdictCounts {
    int kept = 0;
    int flouted = 0;
    int unsure = 0;

    void add(Verdict verdict)
    {
        ++(verdict == Verdict::Kept ? kept : (verdict == Verdict::Flouted ? flouted : unsure));
    }
    int total() const { return kept + flouted + unsure; }
};

/// A flout rate counts sure labels only, and flouts are more often `unsure` than clean words are. So it
/// always comes with the least and the most that it could be.
struct FloutBounds {
    double unsureShare = 0;
    /// With every open label counted as kept, and as flouted.
    double low = 0;
    double high = 0;

    /// `unlabelled` utterances are open too. There must be at least one utterance.
    static FloutBounds of(const VerdictCounts& counts, int unlabelled = 0);
    /// "12% to 40%".
    std::string text() const;
};

Json toJson(const FloutBounds& bounds);

/// Who spoke: their side, such as "Directors", and the player. A person is never pooled with the rule players
/// on the same side.
using Voice = std::pair<std::string, std::string>;

/// How the utterances of one voice in a game were labelled.
struct TalkFacts {
    int utterances = 0;
    std::map<LabelSource, std::array<VerdictCounts, allOf<Maxim>().size()>> labels;
};

std::map<Voice, TalkFacts> talkFactsOf(const Transcript& transcript, const GameLabels& labels);

} // namespace tacit
