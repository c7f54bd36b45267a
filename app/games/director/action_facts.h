#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"
#include "report/report_parts.h"

namespace tacit {

/// These are CRAFT's classes of failure. A move gets the first class that fits it.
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

/// Classifies a refused or incorrect move. Returns nothing for any other turn.
std::optional<FailureClass> failureClassOf(const TurnEnded& ended, const Board& goal);

using StatementsOf = std::function<std::shared_ptr<const Statements>(const Utterance&)>;

/// Returns the Directors' utterances that the Builder's action followed. That is the one that fits the move
/// best, or all of the turn's if none fits.
std::vector<Utterance> followedBy(const TurnEnded& ended, const std::vector<Utterance>& said,
                                  const Board& board, const StatementsOf& statementsOf);

/// How one source labelled the words that an action followed.
struct Blame {
    std::set<Maxim> flouted;
    std::set<std::string> kinds;
    /// Whether every maxim is kept. Words with an unsure label and no flout are neither clean nor flouting.
    bool clean = true;
};

/// What the measures need of one finished turn of the Director game.
struct ActionFacts {
    TurnResult result;
    std::optional<FailureClass> failure;
    /// There is an entry for each source that labelled all the utterances that the action followed.
    std::map<LabelSource, Blame> blame;
    bool attemptsRemoval = false;
    /// Whether a removal was among the oracle's moves or, in a turn without any, among all correct moves.
    bool callsForRemoval = false;
    /// Whether the Builder made one of the oracle's moves. It is absent in a turn without any.
    std::optional<bool> followsOracle;
};

/// What the Director game adds to the facts of a game.
struct DirectorFacts {
    std::vector<ActionFacts> actions;
};

std::vector<ActionFacts> actionFactsOf(const Transcript& transcript, const GameLabels& labels);

/// Makes the Director game's part of a report. It is in director_results.cpp.
ReportPart directorResults(const GameSet& begun);
/// Reports the outcomes of moves by the maxims that the words before them flouted. It is in
/// theorem_results.cpp.
ReportPart theoremResults(const GameSet& begun);

} // namespace tacit
