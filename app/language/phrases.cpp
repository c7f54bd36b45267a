#include "language/phrases.h"

namespace tacit {

Word PhraseReader::peek(std::size_t ahead) const
{
    return m_next + ahead < m_words.size() ? m_words[m_next + ahead] : Word{WordClass::Stop};
}

Word PhraseReader::take()
{
    const Word word = peek();
    ++m_next;
    return word;
}

std::optional<Word> PhraseReader::accept(WordClass wordClass)
{
    return sees(wordClass) ? std::optional(take()) : std::nullopt;
}

bool PhraseReader::acceptPreposition()
{
    return accept(WordClass::Preposition) || accept(WordClass::On) || accept(WordClass::To);
}

bool PhraseReader::acceptArticle()
{
    return sees(WordClass::Determiner) && peek().as<Determiner>() == Determiner::Definite &&
           accept(WordClass::Determiner);
}

TextSpan PhraseReader::spanFrom(std::size_t start) const
{
    return {m_words[start].span.begin, m_words[m_next - 1].span.end};
}

// description := simple ["of" simple] [measure] [age]
std::optional<Description> PhraseReader::description()
{
    const std::size_t start = m_next;
    auto outer = simpleDescription();
    if (!outer) {
        return std::nullopt;
    }
    const std::size_t beforeOf = m_next;
    if (const auto inner = accept(WordClass::Of) ? simpleDescription() : std::nullopt) {
        outer->color = inner->color ? inner->color : outer->color;
        outer->age = inner->age ? inner->age : outer->age;
        if (outer->shape != Shape::Block) {
            outer->count = inner->count;
        }
    } else {
        m_next = beforeOf;
    }
    readMeasure(*outer);
    // "The stack that you built".
    if (sees(WordClass::Determiner) && sees(WordClass::Age, 1) && peek(1).as<Age>() == Age::Recent &&
        peek().as<Determiner>() == Determiner::Pronoun) {
        take();
    }
    if (const auto age = accept(WordClass::Age)) {
        outer->age = age->as<Age>();
    }
    outer->words = spanFrom(start);
    return outer;
}

// simple := [determiner] [number] modifier* [noun]
std::optional<Description> PhraseReader::simpleDescription()
{
    const std::size_t start = m_next;
    Description found;
    if (const auto determiner = accept(WordClass::Determiner)) {
        found.determiner = determiner->as<Determiner>();
    } else if (accept(WordClass::Possessive)) {
        found.determiner = Determiner::Definite;
    }
    if (found.determiner == Determiner::Each && sees(WordClass::Of) && sees(WordClass::Determiner, 1)) {
        m_next += 2;
    }
    const bool oneIsNoun = found.determiner != Determiner::Indefinite && peek().value == 1;
    if (sees(WordClass::Number) && !oneIsNoun) {
        found.count = take().value;
    }
    readModifiers(found);
    const bool hasNoun = readNoun(found);
    const bool described = found.color || found.size || found.age;
    if (!found.sides.empty() && !described && (!hasNoun || found.shape != Shape::Block)) {
        return giveUp<Description>(start); // "The left stack" and "the top row" are regions.
    }
    if (!hasNoun && !described && (sees(WordClass::Area) || found.ordinal)) {
        return giveUp<Description>(start);
    }
    if (found.determiner == Determiner::Pronoun && (hasNoun || described)) {
        found.determiner = Determiner::Definite; // "That red stack".
        found.age = found.age.value_or(Age::Recent);
    }
    const bool standsAlone = found.determiner == Determiner::Pronoun || found.determiner == Determiner::Each;
    if (!hasNoun && !described && !found.count && !standsAlone) {
        return giveUp<Description>(start);
    }
    found.plural = found.plural || (found.shape == Shape::Block && found.count > 1);
    if (found.shape != Shape::Block && found.count && !found.plural) {
        // "One stack" counts stacks; "a three block stack" counts blocks.
        found.count = found.count == 1 ? std::nullopt : found.count;
    }
    return found;
}

void PhraseReader::readModifiers(Description& description)
{
    // "A three high stack".
    if (description.count && accept(WordClass::Dimension) && !sees(WordClass::Noun) &&
        !sees(WordClass::Color)) {
        description.shape = Shape::Stack;
    }
    while (true) {
        const bool picks = description.determiner != Determiner::Indefinite && !description.color;
        if (sees(WordClass::Color) && !description.color) {
            description.color = take().as<Color>();
        } else if (sees(WordClass::Size) && !description.size) {
            description.size = take().as<PieceSize>();
        } else if (sees(WordClass::Age)) {
            description.age = take().as<Age>();
        } else if (picks && (sees(WordClass::Side) || sees(WordClass::Extreme))) {
            description.sides.push_back(take().as<Side>());
        } else if (picks && sees(WordClass::Ordinal)) {
            description.ordinal = take().value - 1;
        } else {
            return;
        }
    }
}

bool PhraseReader::readNoun(Description& description)
{
    // "The red one", but not "red, one on each side".
    if (sees(WordClass::Number) && peek().value == 1 && !description.count && !sees(WordClass::Area, 1)) {
        take();
        return true;
    }
    if (!sees(WordClass::Noun) && !sees(WordClass::Nouns)) {
        return false;
    }
    description.plural = sees(WordClass::Nouns);
    description.shape = take().as<Shape>();
    // "A three block tower".
    if (description.shape == Shape::Block && !description.plural && description.count > 1 &&
        sees(WordClass::Noun)) {
        description.shape = take().as<Shape>();
    }
    return true;
}

// measure := [","] number [noun] ("high" | "long")
void PhraseReader::readMeasure(Description& description)
{
    const std::size_t start = m_next;
    accept(WordClass::Comma);
    const auto number = accept(WordClass::Number);
    if (!accept(WordClass::Nouns)) {
        accept(WordClass::Noun);
    }
    if (number && accept(WordClass::Dimension)) {
        description.count = number->value;
    } else {
        m_next = start;
    }
}

// region := [preposition] part (["of" | preposition] part)*
std::optional<Region> PhraseReader::region()
{
    const std::size_t start = m_next;
    Region found;
    while (true) {
        const std::size_t beforeLink = m_next;
        const bool linked =
            found.parts.empty() ? acceptPreposition() : accept(WordClass::Of) || acceptPreposition();
        // "The left block" and "on the left of the red one" are about pieces.
        const std::size_t beforePart = m_next;
        const auto pieces = description();
        const bool namesPieces = pieces && (pieces->shape != Shape::Row || !pieces->ordinal);
        m_next = beforePart;
        const auto part = !namesPieces && (linked || found.parts.empty()) ? regionPart(found) : std::nullopt;
        if (!part) {
            m_next = beforeLink;
            break;
        }
        found.parts.push_back(*part);
    }
    if (found.parts.empty()) {
        return giveUp<Region>(start);
    }
    found.words = spanFrom(start);
    return found;
}

// part := [determiner | owner] ["board's"] (side | ordinal)* [area] [number]
std::optional<RegionPart> PhraseReader::regionPart(Region& region)
{
    RegionPart part;
    auto owner = region.owner;
    if (sees(WordClass::Determiner) && peek().as<Determiner>() != Determiner::Pronoun) {
        part.each = take().as<Determiner>() == Determiner::Each;
        if (part.each && accept(WordClass::Of)) {
            acceptArticle();
        }
        if (sees(WordClass::Number) && sees(WordClass::Area, 1)) {
            part.each = take().value > 1; // "The four corners".
        }
    } else if (const auto named = accept(WordClass::Owner)) {
        owner = named->as<Seat>();
    } else {
        accept(WordClass::Possessive);
    }
    if (sees(WordClass::Area) && peek().as<Area>() == Area::Board && sees(WordClass::Side, 1)) {
        take();
    }
    readSides(part);
    const bool modified = !part.sides.empty() || part.ordinal;
    const bool shapeAsArea = modified && (sees(WordClass::Noun) || sees(WordClass::Nouns)) &&
                             (peek().as<Shape>() == Shape::Row || peek().as<Shape>() == Shape::Stack);
    if (accept(WordClass::Ground)) {
        part.area = Area::Layer;
        part.ordinal = 0;
    } else if (shapeAsArea) {
        part.area = take().as<Shape>() == Shape::Row ? Area::Row : Area::Stack;
    } else if (const auto area = accept(WordClass::Area)) {
        part.area = area->as<Area>();
    } else if (part.sides.empty()) {
        return std::nullopt;
    }
    region.owner = owner;
    return part;
}

void PhraseReader::readSides(RegionPart& part)
{
    const auto seesSide = [this](std::size_t ahead) {
        return sees(WordClass::Side, ahead) || sees(WordClass::Extreme, ahead);
    };
    while (true) {
        const bool links = !part.sides.empty() && (sees(WordClass::And) || sees(WordClass::To));
        if (seesSide(0)) {
            part.sides.push_back(take().as<Side>());
        } else if (sees(WordClass::Ordinal) && !part.ordinal) {
            part.ordinal = take().value - 1;
        } else if (links && seesSide(1)) {
            take();
        } else if (links && (sees(WordClass::Determiner, 1) || sees(WordClass::Possessive, 1)) &&
                   seesSide(2)) {
            m_next += 2;
        } else {
            return;
        }
    }
}

// relation := [number "squares"] direction [anchor]
std::optional<Relation> PhraseReader::relation()
{
    const std::size_t start = m_next;
    Relation found;
    const bool hasDistance =
        sees(WordClass::Number) && sees(WordClass::Area, 1) && peek(1).as<Area>() == Area::Spot;
    if (hasDistance) {
        found.distance = take().value;
        take();
    }
    if (!readDirection(found, hasDistance)) {
        return giveUp<Relation>(start);
    }
    found.words = spanFrom(start);
    return found;
}

bool PhraseReader::readDirection(Relation& relation, bool hasDistance)
{
    if (sees(WordClass::Relation) || sees(WordClass::Beside)) {
        relation.side = sees(WordClass::Relation) ? std::optional(peek().as<Side>()) : std::nullopt;
        take();
        const std::size_t beforeOf = m_next;
        accept(WordClass::Of);
        if (!readAnchor(relation)) {
            m_next = beforeOf;
        }
        return true;
    }
    const bool toward = sees(WordClass::To);
    const bool onto = sees(WordClass::On);
    acceptPreposition();
    const std::size_t afterPreposition = m_next;
    if (onto && (relation.anchor = description())) {
        relation.side = Side::Top;
        return true;
    }
    m_next = afterPreposition;
    const bool anchoredByIts = accept(WordClass::Its).has_value();
    acceptArticle();
    const auto side = accept(WordClass::Side);
    if (!side || side->as<Side>() == Side::Middle) {
        return false;
    }
    relation.side = side->as<Side>();
    const bool saysSide = sees(WordClass::Area) && peek().as<Area>() == Area::Edge && accept(WordClass::Area);
    if (anchoredByIts) {
        relation.anchor = Description{.determiner = Determiner::Pronoun, .words = side->span};
        return true;
    }
    if (accept(WordClass::Of)) {
        return readAnchor(relation);
    }
    const bool continues =
        sees(WordClass::Side) || sees(WordClass::Area) || (sees(WordClass::And) && sees(WordClass::Side, 1));
    return (toward || hasDistance) && !saysSide && !continues && !sees(WordClass::Noun);
}

bool PhraseReader::readAnchor(Relation& relation)
{
    const std::size_t start = m_next;
    relation.anchor = description();
    if (!relation.anchor && (sees(WordClass::Preposition) || sees(WordClass::On) || sees(WordClass::To))) {
        return false;
    }
    const std::size_t afterAnchor = m_next;
    // "On top of the red block in the corner" says which red block.
    const bool mayNarrow = !relation.anchor || (relation.anchor->determiner != Determiner::Pronoun &&
                                                (sees(WordClass::Preposition) || sees(WordClass::On)));
    const auto place = mayNarrow ? region() : std::nullopt;
    if (!place) {
        m_next = afterAnchor;
        return relation.anchor.has_value();
    }
    // "The left of the grid" and "the left of my top layer" lie inside their region, not beside it.
    const Area area = place->parts.front().area;
    if (!relation.anchor &&
        (area == Area::Board || area == Area::Layer || area == Area::Row || area == Area::Edge)) {
        m_next = start;
        return false;
    }
    relation.anchorRegion = *place;
    return true;
}

// heading := "going" ["to"] ["the"] side
std::optional<Side> PhraseReader::heading()
{
    const std::size_t start = m_next;
    if (!accept(WordClass::Heading)) {
        return std::nullopt;
    }
    while (accept(WordClass::To) || accept(WordClass::Heading) || acceptArticle()) {
    }
    const auto side = accept(WordClass::Side);
    if (!side || side->as<Side>() == Side::Middle) {
        return giveUp<Side>(start);
    }
    if (sees(WordClass::Of) && sees(WordClass::Area, 2) && peek(2).as<Area>() == Area::Board) {
        m_next += 3;
    }
    return side->as<Side>();
}

} // namespace tacit
