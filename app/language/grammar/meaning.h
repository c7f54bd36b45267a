#pragma once

#include "language/statements/doubt.h"
#include "world/seat.h"

#include <vector>

/// The types that hold what an utterance says, before it is matched to any board.
namespace tacit {

enum class Side : std::uint8_t {
    Left,
    Right,
    Front,
    Back,
    Top,
    Bottom,
    Middle,
    North,
    South,
    East,
    West,
    Longer,
    Shorter
};
constexpr auto namesOf(Side /*tag*/)
{
    return nameList("left", "right", "front", "back", "top", "bottom", "middle", "north", "south", "east",
                    "west", "longer", "shorter");
}

/// `End` is a free end of a row or a shape: an arm, a leg, a tip.
enum class Shape : std::uint8_t { Block, Stack, Row, Structure, End };
constexpr auto namesOf(Shape /*tag*/)
{
    return nameList("block", "stack", "row", "structure", "end");
}

enum class Determiner : std::uint8_t { Indefinite, Definite, Each, Pronoun };
constexpr auto namesOf(Determiner /*tag*/)
{
    return nameList("indefinite", "definite", "each", "pronoun");
}

/// Picks among the things that fit by their history: "the existing stack", "the one you just built", "the
/// other one".
enum class Age : std::uint8_t { Existing, Recent, Other, Floating };
constexpr auto namesOf(Age /*tag*/)
{
    return nameList("existing", "recent", "other", "floating");
}

/// Pieces to build, or pieces referred to: "a stack of three red blocks", "the leftmost one".
struct Description {
    Determiner determiner = Determiner::Indefinite;
    Shape shape = Shape::Block;
    bool plural = false;
    /// The number of blocks, in each stack or row if there are several.
    std::optional<int> count;
    std::optional<Color> color;
    std::optional<PieceSize> size;
    /// The sides that pick among several things: "the left one". With an ordinal, they say where counting
    /// starts.
    std::vector<Side> sides;
    std::optional<Age> age;
    /// The ordinal is counted from 0, so it is 0 in "the first block you placed" and 1 in "the second from
    /// the top".
    std::optional<int> ordinal;
    /// The number of stacks or rows.
    std::optional<int> copies;
    /// The dimensions of a box, as in "3x2".
    std::vector<int> extent;
    /// The colors after the first, as in "the red and blue blocks".
    std::vector<Color> moreColors;
    /// The thing that these pieces are part of, if any: the stack in "the top block of the red stack".
    std::vector<Description> whole;
    /// True if the count or the color is to match that of another thing: "of the same height".
    bool sameCount = false;
    bool sameColor = false;
    bool hasNoun = false;
    /// True if this pronoun means the previous clause's anchor, as the second "its" does in "one on its left
    /// and one on its right".
    bool isLastAnchor = false;
    TextSpan words;

    /// False for a bare number or pronoun.
    bool namesPieces() const { return hasNoun || color || size; }
    bool allows(Color other) const
    {
        return !color || other == color || std::ranges::count(moreColors, other) > 0;
    }
    bool needsCount() const
    {
        return !count && !sameCount && extent.empty() && (plural || shape != Shape::Block);
    }
};

/// `Vacated` is where something was just removed.
enum class Area : std::uint8_t { Spot, Corner, Edge, Layer, Row, Stack, Board, Wall, Gap, Vacated };
constexpr auto namesOf(Area /*tag*/)
{
    return nameList("spot", "corner", "edge", "layer", "row", "stack", "board", "wall", "gap", "vacated");
}

/// One step in naming a region, such as "the left" or "my top layer".
struct RegionPart {
    Area area = Area::Spot;
    std::vector<Side> sides;
    /// The ordinal is counted from 0, so it is 1 in "the second layer".
    std::optional<int> ordinal;
    bool each = false;
    /// The sides are a list, "left and middle", rather than one place, "middle left".
    bool listed = false;
    bool empty = false;
};

/// A place named without pieces. "The left of my top layer" has two parts.
struct Region {
    std::vector<RegionPart> parts;
    /// The Director whose left and right are meant, if one is named.
    std::optional<Seat> owner;
    TextSpan words;

    bool names(Area area) const { return std::ranges::find(parts, area, &RegionPart::area) != parts.end(); }
};

/// `Onto` continues what is there: "add it to the row".
enum class Link : std::uint8_t { Toward, Beside, BothSides, Around, Between, Onto };
constexpr auto namesOf(Link /*tag*/)
{
    return nameList("toward", "beside", "both-sides", "around", "between", "onto");
}

/// A place named from something else: "behind the red stack", "two squares left of the middle".
struct Relation {
    /// The direction from the anchor. It is used when `link` is `Toward`.
    std::optional<Side> side;
    int distance = 1;
    /// The pieces that the place is named from. Absent if the anchor is a region or is left unsaid.
    std::optional<Description> anchor;
    Region anchorRegion;
    Link link = Link::Toward;
    /// Further sides that each get the same blocks: "to the left and right of".
    std::vector<Side> moreSides;
    /// A second step, with its distance, that leads to the same one place: the "east" of "north-east of".
    std::optional<std::pair<Side, int>> turn;
    /// The second anchor of "between the red and the blue".
    std::optional<Description> secondAnchor;
    TextSpan words;

    bool hasAnchor() const { return anchor || !anchorRegion.parts.empty(); }
};

/// A `Mention` neither asks nor asserts, but a later "it" may refer to it.
enum class Intent : std::uint8_t { Place, Remove, Claim, BoardClaim, EmptyClaim, Mention };

/// What shapes a request in the speaker game beyond one color, one count and one place.
struct Form {
    /// The blocks' colors in order: from the bottom of a stack, or from the start of a row.
    std::vector<Color> pattern;
    /// The height that the stack is to reach: "until it is five high".
    std::optional<int> totalHeight;
    /// The height relative to `model`, which is -1 in "one shorter than the red tower". Without a model, it
    /// is relative to the anchor.
    std::optional<int> heightOver;
    std::optional<Description> model;
    /// The sides that pick the one place to leave out: "every corner except the back left".
    std::vector<Side> except;
    /// The coordinates of a square that is counted from the edges: "the second column from the left".
    std::optional<int> x;
    std::optional<int> z;
    /// How high a row is.
    int layers = 1;
    bool isCopy = false;
    bool isDiagonal = false;
    bool isWhole = false;
};

/// One request, claim or mention: the pieces that it is about, and their place.
struct Clause {
    Intent intent = Intent::Place;
    Description what;
    Region region;
    std::optional<Relation> relation;
    /// The direction in which a row runs.
    std::optional<Side> heading;
    /// The compass point that left and right are counted from.
    Side facing = Side::North;
    Form form;
    int sentence = 0;
    bool hasVerb = false;
    /// True if the clause was put together by a rule that is often right, but not always.
    bool isGuess = false;
    /// True if the clause has words that the grammar could not use. They may say what seems to be missing.
    bool hasUnreadWords = false;
    TextSpan words;

    bool namesPlace() const { return relation || !region.parts.empty(); }
    bool isRequest() const { return intent == Intent::Place || intent == Intent::Remove; }
};

/// The parse of one whole utterance. The parser produces it, and `readOnGrid` matches it to a board.
struct Meaning {
    /// The clauses are in the order in which they are to be done, with corrections applied.
    std::vector<Clause> clauses;
    /// A place named with nothing to put there, as in the answer "in the left corner".
    std::optional<Clause> barePlace;
    /// What a question asks for.
    std::vector<Topic> topics;

    /// The sides by which an answer picks: "the front right one". If it only rules out a side, this holds the
    /// opposite side.
    std::vector<Side> picks;
    /// How an answer says that blocks lie: "stacked up".
    std::optional<Shape> laid;
    /// The words that the grammar could not use.
    std::vector<TextSpan> skipped;
    /// The codes and roundabout names of colors in the text.
    std::vector<TextSpan> riddles;
    /// The words with which the speaker corrects a request or puts a step out of order.
    std::vector<TextSpan> reversals;

    bool isFullyRead() const { return skipped.empty() && riddles.empty(); }
    bool asksAbout(Topic topic) const { return std::ranges::find(topics, topic) != topics.end(); }
    /// Whether the utterance gives a value for the topic.
    bool tellsAbout(Topic topic) const;
    bool answersWhere() const { return tellsAbout(Topic::Place) || !picks.empty() || laid; }
    bool bearsOnBuild() const { return !clauses.empty() || barePlace || !topics.empty(); }
};

} // namespace tacit
