// The phrases that name a place on a wall without naming a piece.
#include "language/grammar/wall_phrases.h"

namespace tacit::wall {
namespace {

using Class = WordClass;

constexpr Lanes bothEnds{0b101};
constexpr std::size_t middle = 1;
constexpr std::size_t last = wallSide - 1;

bool overlap(Lanes a, Lanes b)
{
    return a.none() || b.none() || (a & b).any();
}

bool isAcross(const Word& word)
{
    const auto side = word.as<Side>();
    return word.isAnyOf(Class::Side, Class::Extreme) &&
           (side == Side::Left || side == Side::Right || side == Side::Middle);
}

} // namespace

bool Spot::agreesWith(const Spot& other) const
{
    return overlap(positions, other.positions) && overlap(layers, other.layers);
}

void Spot::narrow(const Spot& other)
{
    if (positions.none() || (isChoice && (positions & other.positions).any())) {
        positions = positions.none() || !other.isChoice ? other.positions : positions;
        isChoice = other.isChoice;
    } else if (positions.count() == 1 && !other.isChoice && (positions & other.positions).any()) {
        positions = other.positions;
    }
    layers = layers.any() ? layers : other.layers;
    isGap = isGap || other.isGap;
    isOnStack = isOnStack || other.isOnStack;
    isThere = isThere || other.isThere;
    isOpposite = isOpposite || other.isOpposite;
    isWholeWall = isWholeWall || other.isWholeWall;
    isOutside = isOutside || other.isOutside;
    isGuess = isGuess || other.isGuess;
    owner = owner ? owner : other.owner;
    words = joined(words, other.words);
}

bool Phrases::seesSide(std::size_t ahead) const
{
    return peek(ahead).isAnyOf(Class::Side, Class::Extreme);
}

bool Phrases::seesLayerNoun(std::size_t ahead) const
{
    const Word word = peek(ahead);
    return word.is(Class::Area, Area::Layer) || word.is(Class::Noun, Shape::Row) ||
           word.wordClass == Class::Ground;
}

bool Phrases::seesGlue(std::size_t ahead) const
{
    const Word word = peek(ahead);
    return word.isAnyOf(Class::Preposition, Class::On, Class::To, Class::From, Class::Of, Class::Possessive,
                        Class::Owner) ||
           (word.wordClass == Class::Determiner &&
            (word.as<Determiner>() != Determiner::Pronoun ||
             !peek(ahead + 1).isAnyOf(Class::Preposition, Class::On, Class::To, Class::There,
                                      Class::Determiner, Class::Possessive)));
}

bool Phrases::readSide(Spot& spot)
{
    if (!seesSide()) {
        return false;
    }
    const auto side = take().as<Side>();
    if (side == Side::Left || side == Side::Right) {
        spot.positions = spot.isChoice ? Lanes() : spot.positions;
        spot.isChoice = false;
        spot.positions.set(side == Side::Left ? 0 : last);
    } else if (side == Side::Top || side == Side::Bottom) {
        spot.layers.set(side == Side::Top ? last : 0);
    } else if (side != Side::Middle) {
        spot.isGuess = true;
    } else if (seesLayerNoun(0) && spot.layers.none() && !sees(Class::Number, 1) && !sees(Class::Ground)) {
        spot.layers.set(middle);
    } else if (spot.layers.none() && (isAcross(peek()) || spot.positions.any())) {
        // "Middle left" is in the middle layer, though clipped speech may mean two stacks by it.
        spot.layers.set(middle);
        spot.isGuess = true;
    } else {
        spot.positions.set(middle);
    }
    return true;
}

/// Reads a numbered layer or stack: "the second layer", "row 2", "the third column".
bool Phrases::readCounted(Spot& spot)
{
    const auto isStack = [](const Word& word) {
        return word.is(Class::Noun, Shape::Stack) || word.is(Class::Area, Area::Spot);
    };
    const bool isOrdinal = sees(Class::Ordinal);
    const Word number = peek(isOrdinal ? 0 : 1);
    const bool ofLayer =
        isOrdinal ? seesLayerNoun(1) || (number.value == 2 && !peek(1).isAnyOf(Class::Color, Class::Size,
                                                                               Class::Noun, Class::Number))
                  : seesLayerNoun(0) && !sees(Class::Ground) && spot.layers.none();
    const bool ofStack = isStack(peek(isOrdinal ? 1 : 0));
    if ((!isOrdinal && (number.wordClass != Class::Number || (number.value == 1 && spot.namesCells()))) ||
        (!ofLayer && !ofStack) || number.value < 0 || number.value > wallSide) {
        return false;
    }
    (ofStack ? spot.positions : spot.layers).set(std::max(number.value, 1) - 1);
    // Some count layers from 0, some floors from the one above the ground, and some rows from the top.
    spot.isGuess =
        spot.isGuess || !isOrdinal || ofStack || (number.value != 2 && !peek(1).is(Class::Area, Area::Layer));
    m_next += !isOrdinal || ofStack || seesLayerNoun(1) ? 2 : 1;
    return true;
}

bool Phrases::readArea(Spot& spot)
{
    const Word word = peek();
    const bool isEnd = word.is(Class::Area, Area::Corner) || word.is(Class::Area, Area::Edge) ||
                       (word.isAnyOf(Class::Noun, Class::Nouns) && word.as<Shape>() == Shape::End);
    if (isEnd && spot.positions.none() && !isAcross(peek(1))) {
        spot.positions = bothEnds;
        spot.isChoice = !word.plural;
        spot.isGuess = spot.isGuess || !word.is(Class::Area, Area::Corner);
    } else if (word.wordClass == Class::Ground) {
        spot.layers = spot.layers.any() ? spot.layers : Lanes(1);
    } else if (word.is(Class::Area, Area::Gap) || word.wordClass == Class::Empty) {
        spot.isGap = true;
    } else if (word.is(Class::Area, Area::Vacated) || word.wordClass == Class::There) {
        spot.isThere = true;
    } else if (word.is(Class::Area, Area::Wall) || word.is(Class::Area, Area::Board)) {
        spot.isWholeWall = true;
    } else if (word.wordClass == Class::Outside) {
        spot.isOutside = true;
    } else if (word.wordClass != Class::Area &&
               (!word.isAnyOf(Class::Noun, Class::Nouns) || word.as<Shape>() == Shape::Block)) {
        return false;
    }
    ++m_next;
    return true;
}

/// Reads the rest of "left and middle", or of "from the middle to the right".
bool Phrases::readFurtherPosition(Spot& spot)
{
    if (spot.positions.none() || spot.isChoice || !peek().isAnyOf(Class::And, Class::To, Class::Until)) {
        return false;
    }
    std::size_t ahead = 1;
    while (peek(ahead).is(Class::Determiner, Determiner::Definite) || sees(Class::Possessive, ahead)) {
        ++ahead;
    }
    const Lanes layers = spot.layers;
    const bool repeatsLayer = seesSide(ahead) && isAcross(peek(ahead + 1)) &&
                              layers == Lanes().set(peek(ahead).as<Side>() == Side::Top ? last : 0);
    ahead += repeatsLayer && !isAcross(peek(ahead)) ? 1 : 0;
    if (!isAcross(peek(ahead)) || (seesLayerNoun(ahead + 1) && peek(ahead).as<Side>() == Side::Middle)) {
        return false;
    }
    m_next += ahead;
    const auto side = take().as<Side>();
    spot.positions.set(side == Side::Middle ? middle : (side == Side::Left ? 0 : last));
    return true;
}

/// Reads the small words before a place. Returns true if they say "each", false if they say "one of", and
/// nothing otherwise.
std::optional<bool> Phrases::readLeadIn(Spot& spot)
{
    constexpr int mostWords = 7;
    std::optional<bool> isEach;
    for (int taken = 0; taken < mostWords; ++taken, ++m_next) {
        if (peek().is(Class::Number, 1) && sees(Class::Of, 1) && taken > 0) {
            isEach = false;
        } else if (!seesGlue()) {
            break;
        }
        spot.owner = sees(Class::Owner) ? std::optional(peek().as<Seat>()) : spot.owner;
        isEach = peek().is(Class::Determiner, Determiner::Each) ? std::optional(true) : isEach;
    }
    // The number in "two open cells" and "one end" adds nothing.
    const bool isEndNext = peek(1).is(Class::Area, Area::Edge) || peek(1).is(Class::Area, Area::Corner) ||
                           peek(1).is(Class::Noun, Shape::End);
    spot.isOpposite = isEndNext && peek().is(Class::Age, Age::Other);
    if (spot.isOpposite ||
        (sees(Class::Number) && (isEndNext || peek(1).isAnyOf(Class::Empty, Class::Area)))) {
        ++m_next;
    }
    return isEach;
}

std::optional<Spot> Phrases::spot()
{
    const std::size_t start = m_next;
    Spot spot;
    const std::optional<bool> isEach = readLeadIn(spot);
    const std::size_t first = m_next;
    while (readCounted(spot) || readSide(spot) || readArea(spot) || readFurtherPosition(spot)) {
    }
    if (m_next == first) {
        m_next = start;
        return std::nullopt;
    }
    const bool isOfSomething = sees(Class::Of) && seesGlue(1);
    spot.isOutside = spot.isOutside || (isOfSomething && spot.positions == Lanes().set(middle) &&
                                        peek(2).is(Class::Area, Area::Board));
    spot.isGuess = spot.isGuess && !(spot.isChoice && peek().isAnyOf(Class::Stop, Class::Comma));
    // "The top of my left stack" need not be the top layer.
    if (isOfSomething && spot.layers == Lanes().set(last) && m_next == first + 1 &&
        peek(3).is(Class::Noun, Shape::Stack)) {
        spot = {.isOnStack = true};
    }
    if (isEach && spot.positions.count() > 1) {
        spot.isChoice = !*isEach;
    }
    // "To the left" and "from the left" may be counted from a piece.
    const bool isWay = m_words[start].isAnyOf(Class::To, Class::From) && spot.isLine() && !isOfSomething &&
                       m_words[start + 1].wordClass != Class::Possessive;
    spot.isGuess = spot.isGuess || spot.layers.count() > 1 || isWay;
    spot.words = spanSince(start);
    return spot;
}

} // namespace tacit::wall
