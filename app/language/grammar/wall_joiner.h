#pragma once

#include "language/grammar/wall_clauses.h"

namespace tacit::wall {

/// The mood that a segment's own verb gives it.
Mood moodOf(const Segment& segment);

/// Joins the segments of one utterance into clauses; `speechOf` makes one for each utterance. Places,
/// negation and corrections are handled in wall_clauses.cpp, and references to pieces in wall_references.cpp.
class Joiner {
public:
    explicit Joiner(std::span<const Clause> earlier) : m_earlier(earlier) {}

    Speech join(std::vector<Segment> segments);

private:
    template <class Fits>
    Clause* latest(const Fits& fits)
    {
        const auto found = std::find_if(m_clauses.rbegin(), m_clauses.rend(), fits);
        return found == m_clauses.rend() ? nullptr : &*found;
    }

    Clause* lastInSentence(const Segment& segment);
    void add(Segment& segment);
    /// Marks the latest request as unsure if words of correction follow it, since the segment may replace it.
    void doubtCorrected(const Segment& segment);
    /// Returns whether the segment changed the request before it.
    bool addCorrection(Segment segment);
    void addNegated(Segment& segment);
    /// Handles "except". "All is right except the red" finds fault with the red, and "nothing except a red"
    /// asks for one.
    void addException(Segment& segment);
    void addWithoutThing(Segment& segment);
    void addPlace(const Segment& segment, Clause* last);
    /// Keeps a place for the piece that is to follow.
    void carry(const Segment& segment);
    void noteTopic(const Spot& spot);
    Clause& push(const Segment& segment, Mood mood);
    /// Finds a use for a place that no piece has followed.
    void endSentence();

    /// Replaces a plural pronoun with the pieces that were pointed out, as in "see the two blues? Lay it on
    /// them".
    void nameAnchors(Segment& segment);
    /// "It's a small green" describes a piece, and "the yellow should be red" finds fault with one.
    static void addComplement(Segment& segment);
    /// Returns whether the segment only says more of the piece before it: "a red, just a small one".
    bool addApposition(const Segment& segment);
    void addThing(Segment& segment);
    /// Gives a bare "one" the color and size of the piece last named, as in "if you have a red, stack one
    /// there".
    void borrowLooks(Segment& segment);
    Mood inheritedMood(const Segment& segment, const Clause* before) const;
    void addMove(Segment segment);
    /// Completes a mention such as "the blue that I mentioned" from what was said of that piece in an earlier
    /// turn.
    void recall(Clause& mention, const Said& now) const;
    /// Makes one clause of a piece that was pointed out and of what is now said of it.
    void resume(Clause& found, const Segment& segment, Mood mood);
    /// Returns whether the segment is about a piece that was spoken of before, and has been dealt with.
    bool addReference(const Segment& segment, Mood mood);

    std::span<const Clause> m_earlier;
    Speech m_speech;
    std::vector<Clause> m_clauses;
    /// Holds a place and a verb that were read before the piece that they belong to.
    Segment m_carried;
    Spot m_topic;
    /// The next segment of the same sentence.
    const Segment* m_next = nullptr;
    std::optional<Verb> m_lastVerb;
    std::optional<Remark> m_correction;
    std::optional<TextSpan> m_earlierMark;
    bool m_hasCorrected = false;
    bool m_replaces = false;
    bool m_isConditional = false;
    /// Whether the utterance names any color, and so has a piece of its own for "that" to stand for.
    bool m_namesColor = false;
};

} // namespace tacit::wall
