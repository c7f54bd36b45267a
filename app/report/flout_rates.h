#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// Counts the verdicts that some utterances were given under one maxim.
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

/// The least and the most that a flout rate could be. The rate counts sure labels only, and flouts are more
/// often `unsure` than clean words are, so it is always shown with these bounds.
struct FloutBounds {
    double unsureShare = 0;
    /// `low` counts every unsure or missing label as kept, and `high` counts it as flouted.
    double low = 0;
    double high = 0;

    /// `unlabelled` is the number of further utterances that have no label. There must be at least one
    /// utterance in all.
    static FloutBounds of(const VerdictCounts& counts, int unlabelled = 0);
    /// Returns text such as "12% to 40%".
    std::string text() const;
};

Json toJson(const FloutBounds& bounds);

/// Says in a sentence or two what a source's labels are, and what the tables call it.
std::string explainSource(const LabelSource& source);

/// Who spoke: their side, such as "Directors", and the player. A person is never pooled with the rule players
/// on the same side.
using Voice = std::pair<std::string, std::string>;

/// How the utterances of one voice in a game were labelled.
struct TalkFacts {
    int utterances = 0;
    std::map<LabelSource, std::array<VerdictCounts, allOf<Maxim>().size()>> labels;
};

/// For each source, the verdicts on each utterance of a game, in order. A verdict is absent where none was
/// given.
using GameVerdicts =
    std::map<LabelSource, std::vector<std::array<std::optional<Verdict>, allOf<Maxim>().size()>>>;

/// What a rule player meant to do is no verdict, and is left out. Rulings count only within
/// `LabelSource::settled`, because alone they would give the rate among disputed utterances.
GameVerdicts verdictsOf(const Transcript& transcript, const GameLabels& labels);
std::map<Voice, TalkFacts> talkFactsOf(const Transcript& transcript, const GameVerdicts& verdicts);

/// Returns "Speaker", "Directors" or "Builder".
std::string sideOf(Seat seat);

} // namespace tacit
