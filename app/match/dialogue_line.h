#pragma once

#include "base/phrases.h"
#include "game/stage_view.h"
#include "match/history.h"

namespace tacit {

/// One step of a game as a viewer may read it.
struct DialogueLine {
    enum class Kind : std::uint8_t { Heading, Speech, Note, Result };

    Kind kind = Kind::Note;
    int turn = 0;
    std::optional<Seat> seat;
    /// The name of the seat, such as "D1", or the speaker's own name.
    std::string who;
    /// Says who sits in the seat: "you", "rule player", or the model's name.
    std::string player;
    std::string text;
    /// The labels from the best source that the viewer may see. `source` names that source.
    std::optional<MaximLabels> labels;
    LabelSource source;
    /// The labels from all other sources. Only a spectator gets them, since they may rest on the goal.
    std::vector<GivenLabels> otherLabels;
    /// Whether Quality is hidden, because its label rests on a goal that the viewer may not see yet.
    bool qualityIsWithheld = false;
    /// The outcome is absent where the viewer may not know whether a move was right.
    std::optional<Outcome> outcome;
    /// The progress or the score so far, for the timeline.
    std::optional<double> curve;
    std::string reasoning;
    /// A step that the viewer has forgotten, or is not told of, has a blank line, which takes no room.
    bool isBlank() const { return kind == Kind::Note && text.empty(); }
    bool operator==(const DialogueLine&) const = default;
};

constexpr auto namesOf(DialogueLine::Kind /*tag*/)
{
    return nameList("heading", "speech", "note", "result");
}

/// How a seat's screen is worded. A study chooses it for its participants.
struct Audience {
    Phrases phrases = Phrases::standard();
    /// Whether a participant reads what a Builder says to confirm its move, as well as the report of that
    /// move.
    bool hearsConfirmations = false;
};

/// The name of the utterance's seat, or the one that a dialogue gives its speaker.
std::string describeSpeaker(const Utterance& utterance, const Game& game,
                            const Phrases& phrases = Phrases::standard());
DialogueLine dialogueLineOf(const History& history, std::size_t step, Viewer viewer);
/// Works like `dialogueLineOf`, but leaves out labels and reasoning.
DialogueLine unlabelledLineOf(const History& history, std::size_t step, Viewer viewer,
                              const Phrases& phrases = Phrases::standard());
/// Makes a line for a study's participant. It has no labels, no reasoning, and nothing that tells whether a
/// partner is a person or a model.
DialogueLine blindLineOf(const History& history, std::size_t step, Seat viewer,
                         const Audience& audience = {});
/// Returns the line as plain text, with its speaker or its outcome in front.
std::string plainTextOf(const DialogueLine& line);

/// Returns the first step that the viewer still remembers once `position` steps have happened.
std::size_t firstRememberedStep(const History& history, Viewer viewer, std::size_t position);
/// Makes the line for a reply that is still arriving. A seated viewer gets only words that are sure to be
/// said aloud.
DialogueLine streamingLineOf(const History& history, Seat seat, const ModelReply& soFar, Viewer viewer);

} // namespace tacit
