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
    /// It goes where the piece before it was taken from.
    bool replaces = false;
    /// It is like the piece last placed in all that it leaves out: "same again on top".
    bool repeats = false;
    /// It has no verb of its own, so it may be a part of an answer or of a list.
    bool isBare = false;
    /// It follows another request after "and" or "then".
    bool isJoined = false;
    int sentence = 0;
    /// How often it was said.
    int times = 1;

    bool isRequest() const { return mood == Mood::Place || mood == Mood::Remove; }
    /// Whether the two could be about one piece.
    bool agreesWith(const Said& other) const;
    /// Takes on what the other says and this leaves out.
    void absorb(const Said& other);
    /// Takes on what the other says even where they differ. Returns whether they did.
    bool correct(const Said& other);
};

/// What a Director's words say, before they are held against the board.
struct Speech {
    /// In the order in which they are to be done, with corrections applied.
    std::vector<Clause> clauses;
    std::vector<Remark> remarks;
    /// Words about pieces that no clause has taken up.
    std::vector<TextSpan> leftOver;
    /// Every piece that is spoken of as known, even where the words were set aside.
    std::vector<Thing> presupposed;
    bool agrees = false;
    /// Words that name a place were set aside, as negated or as a purpose. They may settle what seems open.
    bool setsPlaceAside = false;
};

/// `earlier` holds the speaker's clauses of earlier turns, which "that yellow" may refer to.
Speech speechOf(std::span<const Word> words, std::span<const Clause> earlier = {});

/// Gives each piece of a list its cell: "my bottom row is red, blue, red".
void spreadLists(std::vector<Clause>& clauses);
/// Beside a real request, a noun that lacks a place and a color or a verb is only talk: "one piece to go".
void dropStrays(std::vector<Clause>& clauses);

} // namespace tacit::wall
