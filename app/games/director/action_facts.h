#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"
#include "report/report_parts.h"

namespace tacit {

/// CRAFT's classes, in the order in which they are tried.
enum class FailureClass : std::uint8_t {
    LayerError,
    SpanError,
    OtherRefusal,
    WrongPosition,
    WrongColor,
    WrongSpan
};
constexpr auto namesOf(FailureClass /*tag*/)
{
    return nameList("layer-error", "span-error", "other-refusal", "wrong-position", "wrong-color",
                    "wrong-span");
}

/// Nothing for a turn without a refused or an incorrect move.
std::optional<FailureClass> failureClassOf(const TurnEnded& ended, const Board& goal);

using StatementsOf = std::function<std::shared_ptr<const Statements>(const Utterance&)>;

/// The Directors' utterances that a Builder's action followed: the one that it fits best, or all of the
/// turn's.
std::vector<Utterance> followedBy(const TurnEnded& ended, const std::vector<Utterance>& said,
                                  const Board& board, const StatementsOf& statementsOf);

/// How one source labelled the words that an action followed.
struct Blame {
    std::set<Maxim> flouted;
    std::set<std::string> kinds;
    /// Every maxim is kept. With one that is unsure, the words are neither clean nor a flout.
    bool clean = true;
};

/// What the measures need of one finished turn of the Director game.
struct ActionFacts {
    TurnResult result;
    std::optional<FailureClass> failure;
    /// For each source that labelled all the words that it followed.
    std::map<LabelSource, Blame> blame;
};

/// What the Director game adds to the facts of a game.
struct DirectorFacts {
    std::vector<ActionFacts> actions;
};

std::vector<ActionFacts> actionFactsOf(const Transcript& transcript, const GameLabels& labels);

/// The Director game's part of a report.
ReportPart directorResults(const GameSet& begun);
/// Outcomes by the maxims of the words that they followed.
ReportPart theoremResults(const GameSet& begun);

} // namespace tacit
