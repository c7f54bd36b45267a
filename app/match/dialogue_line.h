#pragma once

#include "game/stage_view.h"
#include "match/history.h"

namespace tacit {

/// One step of a game as a viewer may read it.
struct DialogueLine {
    enum class Kind : std::uint8_t { Heading, Speech, Note, Result };

    Kind kind = Kind::Note;
    int turn = 0;
    std::optional<Seat> seat;
    /// "D1", or the speaker's name.
    std::string who;
    /// "you", "rule player", or the model's name.
    std::string player;
    std::string text;
    /// From the best source that the viewer may see, which is named.
    std::optional<MaximLabels> labels;
    LabelSource source;
    /// From the other sources. A spectator's alone, since they may rest on the goal.
    std::vector<GivenLabels> otherLabels;
    /// The label of Quality rests on a goal that the viewer may not see yet.
    bool qualityIsWithheld = false;
    /// Absent where the viewer may not know whether a move was right.
    std::optional<Outcome> outcome;
    /// Progress, or the score so far.
    std::optional<double> curve;
    std::string reasoning;
    bool operator==(const DialogueLine&) const = default;
};

constexpr auto namesOf(DialogueLine::Kind /*tag*/)
{
    return nameList("heading", "speech", "note", "result");
}

/// The name of the utterance's seat, or the one that a dialogue gives its speaker.
std::string describeSpeaker(const Utterance& utterance, const Game& game);
DialogueLine dialogueLineOf(const History& history, std::size_t step, Viewer viewer);
/// The same without labels or reasoning.
DialogueLine unlabelledLineOf(const History& history, std::size_t step, Viewer viewer);
/// For a participant of a study: also without anything that tells what a partner is.
DialogueLine blindLineOf(const History& history, std::size_t step, Seat viewer);
/// On one line, with its speaker or outcome in front.
std::string plainTextOf(const DialogueLine& line);

/// The first step that the viewer still remembers after this many.
std::size_t firstRememberedStep(const History& history, Viewer viewer, std::size_t position);
/// A reply that is still arriving. A seated viewer gets only words that are sure to be said aloud.
DialogueLine streamingLineOf(const History& history, Seat seat, const ModelReply& soFar, Viewer viewer);

} // namespace tacit
