#pragma once

#include "language/text.h"
#include "world/piece.h"
#include "world/seat.h"

#include <vector>

/// What an utterance says, before it is held against any board.
namespace tacit {

enum class Side : std::uint8_t { Left, Right, Front, Back, Top, Bottom, Middle };
constexpr auto namesOf(Side /*tag*/)
{
    return nameList("left", "right", "front", "back", "top", "bottom", "middle");
}

enum class Shape : std::uint8_t { Block, Stack, Row, Structure };
constexpr auto namesOf(Shape /*tag*/)
{
    return nameList("block", "stack", "row", "structure");
}

enum class Determiner : std::uint8_t { Indefinite, Definite, Each, Pronoun };
constexpr auto namesOf(Determiner /*tag*/)
{
    return nameList("indefinite", "definite", "each", "pronoun");
}

/// When the thing referred to was built: "the existing stack", "the one you just built".
enum class Age : std::uint8_t { Existing, Recent };
constexpr auto namesOf(Age /*tag*/)
{
    return nameList("existing", "recent");
}

/// Pieces to build, or pieces referred to: "a stack of three red blocks", "the leftmost one".
struct Description {
    Determiner determiner = Determiner::Indefinite;
    Shape shape = Shape::Block;
    bool plural = false;
    /// The number of blocks.
    std::optional<int> count;
    std::optional<Color> color;
    std::optional<PieceSize> size;
    /// Picks among several: "the left one".
    std::vector<Side> sides;
    std::optional<Age> age;
    /// Counted from 0 in the order of building: "the first block you placed".
    std::optional<int> ordinal;
    TextSpan words;
};

enum class Area : std::uint8_t { Spot, Corner, Edge, Layer, Row, Stack, Board };
constexpr auto namesOf(Area /*tag*/)
{
    return nameList("spot", "corner", "edge", "layer", "row", "stack", "board");
}

struct RegionPart {
    Area area = Area::Spot;
    std::vector<Side> sides;
    /// Counted from 0: "the second layer".
    std::optional<int> ordinal;
    bool each = false;
};

/// A place named without pieces. "The left of my top layer" has two parts.
struct Region {
    std::vector<RegionPart> parts;
    /// Whose left and right, where another Director is named.
    std::optional<Seat> owner;
    TextSpan words;
};

/// A place named from something else: "behind the red stack", "two squares left of the middle".
struct Relation {
    /// Absent for "next to".
    std::optional<Side> side;
    int distance = 1;
    /// Absent where the anchor is a region, or is left unsaid.
    std::optional<Description> anchor;
    Region anchorRegion;
    TextSpan words;
};

enum class Intent : std::uint8_t { Place, Remove, Claim, BoardClaim };
constexpr auto namesOf(Intent /*tag*/)
{
    return nameList("place", "remove", "claim", "board-claim");
}

struct Clause {
    Intent intent = Intent::Place;
    /// False for a bare phrase such as "three red ones".
    bool hasVerb = true;
    Description what;
    Region region;
    std::optional<Relation> relation;
    /// The way that a row runs.
    std::optional<Side> heading;
    int sentence = 0;
    TextSpan words;

    bool namesPlace() const { return relation || !region.parts.empty(); }
    bool isRequest() const { return intent == Intent::Place || intent == Intent::Remove; }
};

enum class Topic : std::uint8_t { Color, Count, Place, Size, NextStep };
constexpr auto namesOf(Topic /*tag*/)
{
    return nameList("color", "count", "place", "size", "next-step");
}

struct Meaning {
    std::vector<Clause> clauses;
    /// Places named with nothing to put there, as in the answer "in the left corner".
    std::optional<Clause> barePlace;
    /// What a question asks for.
    std::vector<Topic> topics;
    bool saysWallIsComplete = false;
    bool hasCourtesy = false;
    /// The words that the grammar could not use.
    std::vector<TextSpan> skipped;

    bool isFullyRead() const { return skipped.empty(); }
    bool asksAbout(Topic topic) const { return std::ranges::find(topics, topic) != topics.end(); }
    /// Whether it gives a value for the topic.
    bool tellsAbout(Topic topic) const;
    bool bearsOnBuild() const
    {
        return !clauses.empty() || barePlace || !topics.empty() || saysWallIsComplete;
    }
};

/// What keeps a clause from having exactly one reading on a board.
enum class DoubtKind : std::uint8_t { NoColor, NoCount, NoPlace, Ambiguous, NoReferent, Impossible };

/// What a question must ask for to remove the doubt.
Topic topicOf(DoubtKind kind);

struct Doubt {
    DoubtKind kind = DoubtKind::Ambiguous;
    TextSpan words;

    bool isOmission() const { return kind <= DoubtKind::NoPlace; }
    bool operator==(const Doubt&) const = default;
};

} // namespace tacit
