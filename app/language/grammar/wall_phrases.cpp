// The phrases that describe a piece, and those that name a place from one.
#include "language/grammar/wall_phrases.h"

namespace tacit::wall {
namespace {

using Class = WordClass;

bool isPieceNoun(const Word& word)
{
    return word.isAnyOf(Class::Noun, Class::Nouns) && word.as<Shape>() == Shape::Block;
}

bool isOne(const Word& word)
{
    return word.wordClass == Class::Number && word.value == 1;
}

bool describesPiece(const Word& word)
{
    return word.isAnyOf(Class::Color, Class::Size) || isPieceNoun(word) || isOne(word);
}

void settleDeterminer(Thing& thing, bool isDescribed)
{
    thing.isPlural = thing.isPlural && (thing.determiner != Determiner::Indefinite || thing.count != 1);
    // "Both" stands for pieces that were spoken of.
    if (thing.determiner == Determiner::Each && !isDescribed) {
        thing.determiner = Determiner::Pronoun;
        thing.isPlural = true;
    }
    if (thing.isPronoun() && (thing.color || thing.size || thing.spot.isSaid())) {
        thing.determiner = Determiner::Definite;
        thing.isPointedAt = true;
    }
    thing.isPlural = thing.isPlural && (thing.isDefinite() || thing.count > 1 || !thing.determiner);
}

} // namespace

bool Phrases::accept(WordClass wordClass)
{
    const bool found = !atEnd() && sees(wordClass);
    m_next += found ? 1 : 0;
    return found;
}

TextSpan Phrases::spanSince(std::size_t start) const
{
    return joined(m_words[start].span, m_words[m_next - 1].span);
}

bool Phrases::seesThing()
{
    const std::size_t start = m_next;
    const bool found = thing().has_value();
    m_next = start;
    return found;
}

void Phrases::readDeterminers(Thing& thing)
{
    for (int taken = 0; taken < 5; ++taken) {
        const Word word = peek();
        const bool isPartitive = sees(Class::Of, 1) && sees(Class::Determiner, 2) &&
                                 (word.wordClass == Class::Number || thing.isAnother);
        if (word.is(Class::Age, Age::Other) && thing.determiner != Determiner::Definite) {
            thing.isAnother = true;
            thing.determiner = Determiner::Indefinite;
        } else if (isPartitive && (isOne(word) || thing.isAnother)) {
            // "One of those long reds" is a long red.
            thing.determiner = Determiner::Indefinite;
            thing.isAnother = thing.isAnother || !describesPiece(peek(3));
            m_next += 2;
        } else if (word.isAnyOf(Class::Possessive, Class::Owner) && !thing.determiner) {
            thing.determiner = Determiner::Definite;
            thing.spot.owner = word.wordClass == Class::Owner ? std::optional(word.as<Seat>()) : std::nullopt;
        } else if (word.wordClass == Class::Determiner &&
                   (!thing.determiner || thing.determiner == word.as<Determiner>())) {
            thing.determiner = word.as<Determiner>();
        } else if (word.wordClass == Class::Number && (!isOne(word) || !thing.isDefinite()) &&
                   word.value > 0) {
            thing.count = word.value;
            thing.determiner = thing.determiner.value_or(Determiner::Indefinite);
        } else {
            return;
        }
        ++m_next;
    }
}

bool Phrases::readAttribute(Thing& thing)
{
    const Word word = peek();
    // "A single long piece" is long, but "small red long blue" is two pieces.
    if (word.wordClass == Class::Size &&
        (!thing.size || !thing.color || thing.size == word.as<PieceSize>()) &&
        !(thing.color && sees(Class::Color, 1))) {
        thing.size = word.as<PieceSize>();
    } else if (word.wordClass == Class::Color && !thing.color) {
        thing.color = word.as<Color>();
    } else if (word.wordClass == Class::Age && (word.as<Age>() != Age::Other || thing.isDefinite())) {
        thing.age = word.as<Age>();
    } else if (word.is(Class::Same, Topic::Color)) {
        thing.hasSameColor = true;
    } else if (word.wordClass != Class::Shade || !thing.color) {
        return false;
    }
    thing.isPlural = thing.isPlural || (word.plural && word.isAnyOf(Class::Color, Class::Size));
    ++m_next;
    return true;
}

bool Phrases::readNoun(Thing& thing)
{
    if (!isPieceNoun(peek()) && (!isOne(peek()) || peek(1).isAnyOf(Class::Area, Class::Color, Class::Size))) {
        return false;
    }
    thing.isPlural = thing.isPlural || sees(Class::Nouns);
    thing.hasNoun = true;
    ++m_next;
    return true;
}

void Phrases::readAfterNoun(Thing& thing)
{
    // "The one that D2 just had you add".
    const std::size_t lead = peek().is(Class::Determiner, Determiner::Pronoun) || sees(Class::Query) ? 1 : 0;
    const std::size_t age = lead + (sees(Class::Owner, lead) ? 1 : 0);
    m_next += sees(Class::Age, age) ? age : 0;
    if (sees(Class::Age) && peek().as<Age>() != Age::Other) {
        thing.age = take().as<Age>();
    }
    if (sees(Class::Of) && sees(Class::Determiner, 1) && sees(Class::Number, 2) && !describesPiece(peek(3))) {
        m_next += 3; // "Of those two".
    }
}

std::optional<Thing> Phrases::thing()
{
    const std::size_t start = m_next;
    Thing thing;
    readDeterminers(thing);
    const std::size_t afterDeterminers = m_next;
    const bool isIt = thing.isPronoun() && m_words[start].span.end - m_words[start].span.begin <= 2;
    if (thing.isDefinite() && !isIt) {
        while (readSide(thing.spot)) {
            thing.spot.words = spanSince(start);
        }
    }
    const std::size_t afterSides = m_next;
    // "Make it red" has two phrases where "that red" has one.
    while (!isIt && readAttribute(thing)) {
    }
    if (!isIt && (m_next > start || !isOne(peek())) && readNoun(thing)) {
        readNoun(thing);
        while (!thing.isDefinite() && !sees(Class::Color, 1) && !sees(Class::Same) && readAttribute(thing)) {
        }
    }
    // "I said before" describes nothing without a piece to go with.
    const bool isDescribed = m_next > afterSides && (thing.color || thing.size || thing.hasNoun ||
                                                     thing.hasSameColor || thing.age == Age::Recent);
    const bool endsInOne =
        m_next > start && isOne(m_words[afterDeterminers - 1 + (afterDeterminers == start ? 1 : 0)]);
    const bool namesPlaceNext =
        afterSides > afterDeterminers ||
        peek().isAnyOf(Class::Area, Class::Noun, Class::Nouns, Class::Empty, Class::Ordinal, Class::Ground);
    const bool standsAlone = isIt || ((thing.isPronoun() || thing.isAnother || endsInOne ||
                                       (thing.determiner == Determiner::Each && !sees(Class::Of))) &&
                                      !namesPlaceNext);
    if (!isDescribed && !standsAlone) {
        m_next = start;
        return std::nullopt;
    }
    settleDeterminer(thing, isDescribed);
    readAfterNoun(thing);
    thing.words = spanSince(start);
    return thing;
}

/// Reads a bearing such as "to the left of", "on its right", "one spot to the left" or "on the left half of".
bool Phrases::readSidewaysBearing(Tie& tie)
{
    const bool isStep = isOne(peek()) && peek(1).is(Class::Area, Area::Spot);
    std::size_t ahead = isStep ? 2 : 0;
    while (peek(ahead).isAnyOf(Class::Preposition, Class::On, Class::To) ||
           peek(ahead).is(Class::Determiner, Determiner::Definite)) {
        ++ahead;
    }
    const bool isIts = sees(Class::Its, ahead);
    ahead += isIts ? 1 : 0;
    const auto side = peek(ahead).as<Side>();
    const bool isAnyEnd = isOne(peek(ahead)) && peek(ahead + 1).is(Class::Noun, Shape::End);
    if (!isAnyEnd && (!seesSide(ahead) || (side != Side::Left && side != Side::Right && side != Side::Top))) {
        return false;
    }
    const bool isHalf = peek(ahead + 1).is(Class::Noun, Shape::End);
    ahead += isHalf || peek(ahead + 1).is(Class::Area, Area::Edge) ? 2 : 1;
    if (!isIts && !isStep && !sees(Class::Of, ahead)) {
        return false;
    }
    m_next += ahead;
    tie.bearing =
        isHalf || side == Side::Top ? Bearing::Above : (side == Side::Left ? Bearing::Left : Bearing::Right);
    tie.half = isHalf && !isAnyEnd ? std::optional(side) : std::nullopt;
    tie.anchor.words = isIts ? m_words[m_next - 1].span : TextSpan{};
    return isIts || readAnchor(tie) || isStep;
}

bool Phrases::readAnchor(Tie& tie)
{
    const std::size_t start = m_next;
    if (!accept(Class::Of)) {
        accept(Class::To);
    }
    const auto anchor = thing();
    if (!anchor) {
        m_next = start;
        return false;
    }
    tie.anchor = *anchor;
    // "On the orange and green blocks" rests on two.
    const std::size_t afterFirst = m_next;
    if (tie.bearing == Bearing::Above && anchor->color && accept(Class::And)) {
        const auto second = thing();
        const bool isSubject = sees(Class::Verb) || sees(Class::Off) || sees(Class::Negation);
        const bool isAnchor = second && second->color && !isSubject &&
                              (second->isDefinite() || (second->isPlural && !second->determiner));
        tie.secondAnchor = isAnchor ? second : std::nullopt;
        tie.isGuess = tie.isGuess || isAnchor;
        m_next = isAnchor ? m_next : afterFirst;
    }
    if (tie.bearing == Bearing::Above && peek().is(Class::Relation, Side::Bottom)) {
        m_next += peek(1).is(Class::Determiner, Determiner::Pronoun) ? 2 : 1; // "On the red below it".
    }
    return true;
}

/// Reads a bearing such as "in the same row as the red" or "on that same stack".
bool Phrases::readSameLine(Tie& tie)
{
    std::size_t ahead = 0;
    while (ahead < 3 && peek(ahead).isAnyOf(Class::Preposition, Class::On, Class::Of, Class::Determiner)) {
        ++ahead;
    }
    const bool isLayer = seesLayerNoun(ahead + 1);
    if (!peek(ahead).is(Class::Age, Age::Existing) ||
        (!isLayer && !peek(ahead + 1).is(Class::Noun, Shape::Stack))) {
        return false;
    }
    m_next += ahead + 2;
    tie.bearing = isLayer ? Bearing::Level : Bearing::Above;
    tie.isGuess = !isLayer;
    if (peek().is(Class::Determiner, Determiner::Definite) || sees(Class::Possessive)) {
        readAnchor(tie);
    }
    return true;
}

bool Phrases::readBearing(Tie& tie)
{
    if (readSameLine(tie)) {
        return true;
    }
    const Word word = peek();
    if (word.wordClass == Class::Link) {
        ++m_next;
        tie.bearing = word.as<Link>() == Link::Between ? Bearing::Between : Bearing::Beside;
        tie.isGuess = tie.bearing == Bearing::Beside && word.as<Link>() != Link::Beside;
        const bool hasAnchor = readAnchor(tie);
        if (hasAnchor && tie.bearing == Bearing::Between && accept(Class::And)) {
            tie.secondAnchor = thing();
        }
        return hasAnchor || !seesGlue();
    }
    if (word.wordClass == Class::Relation) {
        ++m_next;
        const auto side = word.as<Side>();
        tie.bearing =
            side == Side::Top ? Bearing::Above : (side == Side::Bottom ? Bearing::Below : Bearing::Behind);
        tie.isGuess = side == Side::Front;
        const std::size_t start = m_next;
        // "On top of one end of the red".
        if (!readAnchor(tie) && side == Side::Top && !(accept(Class::Of) && readSidewaysBearing(tie))) {
            m_next = start;
            tie = {};
        }
        return true;
    }
    if (word.isAnyOf(Class::On, Class::Preposition)) {
        const std::size_t start = m_next++;
        if (!(isOne(peek()) && peek(1).is(Class::Noun, Shape::End)) && readAnchor(tie) &&
            (tie.anchor.isDefinite() || (word.wordClass == Class::On && tie.anchor.color))) {
            tie.isGuess = tie.isGuess || word.wordClass == Class::Preposition;
            return true;
        }
        m_next = start;
        tie = {};
    }
    return readSidewaysBearing(tie);
}

std::optional<Tie> Phrases::tie()
{
    const std::size_t start = m_next;
    Tie tie;
    if (!readBearing(tie)) {
        m_next = start;
        return std::nullopt;
    }
    tie.words = spanSince(start);
    return tie;
}

} // namespace tacit::wall
