#pragma once

#include "language/grammar/lexicon.h"
#include "world/wall.h"

#include <bitset>
#include <span>

/// The grammar of the Director game. Words become phrases, phrases become segments, segments become clauses,
/// and clauses are matched to the board.
namespace tacit::wall {

/// A set of a wall's three stacks or three layers. An empty set means that the words leave the choice open.
using Lanes = std::bitset<wallSide>;

/// A place on a wall that is named without pieces: "my bottom left", "the second row".
struct Spot {
    Lanes positions;
    Lanes layers;
    /// True if the positions are alternatives, as in "the corner". Otherwise all of them are meant.
    bool isChoice = false;
    bool isGap = false;
    /// True for "on top of my left stack", which is at whatever height that stack has.
    bool isOnStack = false;
    /// True for "there", which is the place that was last spoken of.
    bool isThere = false;
    /// True for "the other end", which is across from the piece last spoken of.
    bool isOpposite = false;
    bool isWholeWall = false;
    bool isOutside = false;
    /// True if the words could well mean another place.
    bool isGuess = false;
    std::optional<Seat> owner;
    TextSpan words;

    bool isSaid() const { return words.end > words.begin; }
    bool namesCells() const { return positions.any() || layers.any(); }
    bool isOneCell() const { return positions.count() == 1 && layers.count() == 1; }
    /// Whether the spot is one whole layer or one whole stack.
    bool isLine() const { return positions.count() + layers.count() == 1; }
    bool agreesWith(const Spot& other) const;
    /// Returns a copy without the text span, for use in another utterance.
    Spot unquoted() const
    {
        Spot spot = *this;
        spot.words = {};
        return spot;
    }
    /// Adds what `other` says of the place. Where the two disagree, this spot is kept.
    void narrow(const Spot& other);
};

/// A piece as it is described: "a long red one", "the green you just placed", "it".
struct Thing {
    /// Absent in clipped speech: "small red, top left".
    std::optional<Determiner> determiner;
    std::optional<Color> color;
    std::optional<PieceSize> size;
    std::optional<Age> age;
    int count = 1;
    bool isPlural = false;
    bool hasNoun = false;
    /// True for "that long one", which is the piece last spoken of if that piece fits.
    bool isPointedAt = false;
    /// True for "another", which is never the piece that was just spoken of.
    bool isAnother = false;
    bool hasSameColor = false;
    /// The place that picks the piece out, as in "the left one".
    Spot spot;
    TextSpan words;

    bool isPronoun() const { return determiner == Determiner::Pronoun; }
    bool isDefinite() const { return determiner && determiner != Determiner::Indefinite; }
    bool agreesWith(const Thing& other) const
    {
        return (!color || !other.color || color == other.color) &&
               (!size || !other.size || size == other.size);
    }
};

/// Where a piece lies relative to its anchor. `Level` means anywhere else in the same layer.
enum class Bearing : std::uint8_t { Above, Below, Left, Right, Beside, Between, Behind, Level };

/// A place that is named from another piece, the anchor: "on the long red", "to its left".
struct Tie {
    Bearing bearing = Bearing::Above;
    /// If the words name no anchor, it is a pronoun.
    Thing anchor{.determiner = Determiner::Pronoun};
    std::optional<Thing> secondAnchor;
    /// The place that is named right after the anchor. It may be the anchor's or the new piece's.
    Spot trailing;
    /// The half of the anchor that is meant, as in "the left half of the long red".
    std::optional<Side> half;
    bool isGuess = false;
    TextSpan words;
};

/// Reads things, spots and ties from a Director's words, which must have no fillers among them and must
/// outlive the reader. Each public rule either returns a phrase and moves past it, or stays where it was.
class Phrases {
public:
    explicit Phrases(std::span<const Word> words) : m_words(words) {}

    bool atEnd() const { return m_next >= m_words.size(); }
    std::size_t position() const { return m_next; }
    /// Returns a word without taking it. Past the end, it returns a full stop.
    Word peek(std::size_t ahead = 0) const
    {
        return m_next + ahead < m_words.size() ? m_words[m_next + ahead] : Word{WordClass::Stop};
    }
    Word take() { return m_words[m_next++]; }
    bool seesThing();

    std::optional<Thing> thing();
    std::optional<Spot> spot();
    std::optional<Tie> tie();

private:
    bool sees(WordClass wordClass, std::size_t ahead = 0) const { return peek(ahead).wordClass == wordClass; }
    bool accept(WordClass wordClass);
    bool seesSide(std::size_t ahead = 0) const;
    bool seesLayerNoun(std::size_t ahead) const;
    bool seesGlue(std::size_t ahead = 0) const;
    TextSpan spanSince(std::size_t start) const;

    void readDeterminers(Thing& thing);
    bool readAttribute(Thing& thing);
    bool readNoun(Thing& thing);
    void readAfterNoun(Thing& thing);
    std::optional<bool> readLeadIn(Spot& spot);
    bool readSide(Spot& spot);
    bool readCounted(Spot& spot);
    bool readArea(Spot& spot);
    bool readFurtherPosition(Spot& spot);
    bool readBearing(Tie& tie);
    bool readSidewaysBearing(Tie& tie);
    bool readSameLine(Tie& tie);
    bool readAnchor(Tie& tie);

    std::span<const Word> m_words;
    std::size_t m_next = 0;
};

} // namespace tacit::wall
