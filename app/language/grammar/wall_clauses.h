#pragma once

#include "language/grammar/wall_segments.h"

namespace tacit::wall {

/// A `Mention` neither asks nor asserts, but a later "it" may stand for it.
enum class Mood : std::uint8_t { Mention, Place, Remove, Describe, Deny, Empty, Right, Wrong };

/// One request or claim, with all that the utterance says of its piece and its place.
struct Clause : Said {
    Mood mood = Mood::Mention;
    Subject subject = Subject::Either;
    /// The place last spoken of, which fills in what this clause leaves out.
    Spot topic;
    /// True if the piece goes where the previous piece was taken from.
    bool replaces = false;
    /// True if whatever the clause leaves out is as for the piece last placed: "same again on top".
    bool repeats = false;
    /// True if the clause has no verb of its own, so that it may be part of an answer or of a list.
    bool isBare = false;
    /// True if the clause follows another request of its sentence, after a comma or a joining word.
    bool isJoined = false;
    int sentence = 0;
    /// How many times the speaker said this clause.
    int times = 1;

    bool isRequest() const { return mood == Mood::Place || mood == Mood::Remove; }
    /// Whether this clause and `other` could be about the same piece.
    bool agreesWith(const Said& other) const;
    /// Fills in from `other` whatever this clause leaves out.
    void absorb(const Said& other);
    /// Overwrites this clause with whatever `other` says. Returns whether the two disagreed.
    bool correct(const Said& other);
};

/// The parse of a Director's utterance, before it is matched to the board.
struct Speech {
    /// The clauses are in the order in which they are to be done, with corrections applied.
    std::vector<Clause> clauses;
    std::vector<Remark> remarks;
    /// Words about pieces that no clause has taken up.
    std::vector<TextSpan> leftOver;
    /// Every piece that the speaker takes to exist, as in "the long red", even if those words gave no clause.
    std::vector<Thing> presupposed;
    /// True if the speaker agrees with someone else.
    bool agrees = false;
    /// True if words that name a place were set aside as a negation or a purpose. They may settle what seems
    /// open.
    bool setsPlaceAside = false;
};

/// Parses a Director's words. `earlier` holds the speaker's clauses of earlier turns, which "that yellow" may
/// refer to.
Speech speechOf(std::span<const Word> words, std::span<const Clause> earlier = {});

/// Gives each piece of a list its cell: "my bottom row is red, blue, red".
void spreadLists(std::vector<Clause>& clauses);
/// Turns a placement that says very little, such as "one piece to go", into a mention if the utterance also
/// has a fuller request.
void dropStrays(std::vector<Clause>& clauses);

} // namespace tacit::wall
