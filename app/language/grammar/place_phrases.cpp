#include "language/grammar/phrases.h"

namespace tacit {
namespace {

bool isCompass(Side side)
{
    return side >= Side::North && side <= Side::West;
}

bool areAcross(Side a, Side b)
{
    return ((a == Side::North || a == Side::South) && (b == Side::East || b == Side::West));
}

} // namespace

// region := [preposition] part (("of" | preposition) part)*
std::optional<Region> PhraseReader::region()
{
    const TextSpan first = peek().span;
    Region found;
    const auto nextPart = [&]() -> std::optional<RegionPart> {
        const bool linked = acceptPreposition() || (!found.parts.empty() && accept(WordClass::Of));
        // "The left block" is about pieces.
        const std::size_t before = m_next;
        const auto pieces = description();
        m_next = before;
        const bool namesPieces = pieces && (pieces->namesPieces() || pieces->age) &&
                                 (pieces->shape != Shape::Row || pieces->color ||
                                  pieces->determiner != Determiner::Indefinite || pieces->count);
        return !namesPieces && (linked || found.parts.empty()) ? regionPart(found) : std::nullopt;
    };
    while (const auto part = attempt(nextPart)) {
        found.parts.push_back(*part);
    }
    if (found.parts.empty()) {
        return std::nullopt;
    }
    found.words = spanSince(first);
    return found;
}

// part := [determiner | owner] ["empty"] (side | ordinal)* [area] [number]
std::optional<RegionPart> PhraseReader::regionPart(Region& region)
{
    RegionPart part;
    auto owner = region.owner;
    if (peek().is(WordClass::Determiner, Determiner::Pronoun) && sees(WordClass::Of, 2) && seesSide(1)) {
        return std::nullopt; // "Put them right of the red".
    }
    if (sees(WordClass::Determiner)) {
        part.each = take().as<Determiner>() == Determiner::Each;
        attempt([&] { return part.each && (accept(WordClass::Of), acceptArticle()); });
    } else if (const auto named = accept(WordClass::Owner)) {
        owner = named->as<Seat>();
    } else {
        accept(WordClass::Possessive);
    }
    if (sees(WordClass::Number) && (sees(WordClass::Area, 1) || sees(WordClass::Empty, 1))) {
        part.each = take().value > 1 || part.each; // "The four corners".
    }
    part.empty = accept(WordClass::Empty) || accept(WordClass::Age, Age::Other);
    if (seesSide(1)) {
        accept(WordClass::Area, Area::Board);
    }
    readSides(part);
    const bool modified = !part.sides.empty() || part.ordinal || sees(WordClass::Number, 1);
    if (accept(WordClass::Ground)) {
        part.area = Area::Layer;
        part.ordinal = 0;
    } else if (modified && seesNoun() &&
               (peek().as<Shape>() == Shape::Row || peek().as<Shape>() == Shape::Stack)) {
        part.area = take().as<Shape>() == Shape::Row ? Area::Row : Area::Stack;
    } else if (const auto area = accept(WordClass::Area)) {
        part.area = area->as<Area>();
        part.each = part.each || (part.area == Area::Corner && area->plural);
    } else if (part.sides.empty()) {
        return std::nullopt;
    }
    // "Layer 2".
    const bool numbered =
        (part.area == Area::Layer || part.area == Area::Row) && part.sides.empty() && !part.ordinal;
    if (numbered && sees(WordClass::Number)) {
        part.ordinal = std::max(0, take().value - 1);
    }
    region.owner = owner;
    return part;
}

void PhraseReader::readSides(RegionPart& part)
{
    const auto listGoesOn = [this] {
        if (!accept(WordClass::And) && !accept(WordClass::To)) {
            return false;
        }
        if (!acceptArticle()) {
            accept(WordClass::Possessive);
        }
        return seesSide();
    };
    while (true) {
        if (seesSide()) {
            part.sides.push_back(take().as<Side>());
        } else if (sees(WordClass::Ordinal) && !part.ordinal) {
            part.ordinal = take().value - 1;
        } else if (!part.sides.empty() && attempt(listGoesOn)) {
            part.listed = true;
        } else {
            return;
        }
    }
}

// relation := ["on the square"] [number "squares"] (link | direction) [anchor]
std::optional<Relation> PhraseReader::relation()
{
    const TextSpan first = peek().span;
    return attempt([&]() -> std::optional<Relation> {
        Relation found;
        // "From the red block, go two squares left".
        const bool setsOut = attempt([&] {
            return accept(WordClass::From) && readAnchor(found) &&
                   (accept(WordClass::Comma), accept(WordClass::Verb), sees(WordClass::Number));
        });
        found = setsOut ? found : Relation{};
        const bool onSquare = attempt([this] {
            return (acceptPreposition(), accept(WordClass::Determiner)) &&
                   (accept(WordClass::Empty),
                    accept(WordClass::Area, Area::Spot) || accept(WordClass::Area, Area::Gap));
        });
        const bool hasDistance = sees(WordClass::Number) && peek(1).is(WordClass::Area, Area::Spot);
        if (hasDistance) {
            found.distance = take().value;
            take();
        }
        if ((!attempt([&] { return readLink(found); }) && !readDirection(found, hasDistance)) ||
            (onSquare && !found.hasAnchor())) {
            return std::nullopt;
        }
        found.words = spanSince(first);
        return found;
    });
}

// link := ("next to" | "between" | "on both sides" ...) ["of"] [anchor ["and" anchor]]
bool PhraseReader::readLink(Relation& relation)
{
    acceptPreposition();
    if (!sees(WordClass::Link)) {
        return false;
    }
    relation.link = take().as<Link>();
    attempt([&] { return (accept(WordClass::Of), readAnchor(relation)); });
    if (relation.link == Link::Between) {
        relation.secondAnchor = attempt([this] {
            return accept(WordClass::And) || accept(WordClass::To) ? description() : std::nullopt;
        });
    }
    return true;
}

// direction := relation-word | "on" description | [preposition] ["the" | "its"] side ["side"] ["of" anchor]
bool PhraseReader::readDirection(Relation& relation, bool hasDistance)
{
    if (const auto word = accept(WordClass::Relation)) {
        relation.side = word->as<Side>();
        readFurtherSides(relation);
        attempt([&] { return (accept(WordClass::Of), readAnchor(relation)); });
        return true;
    }
    const bool toward = sees(WordClass::To);
    const bool onto = sees(WordClass::On);
    const bool inside = acceptPreposition() && !onto && !toward;
    if ((onto || toward || inside) && !hasDistance &&
        attempt([&] { return readSupport(relation, toward, inside); })) {
        return true;
    }
    const auto its = accept(WordClass::Its);
    acceptArticle();
    const auto side = accept(WordClass::Side);
    if (!side || side->as<Side>() >= Side::Longer) {
        return false;
    }
    relation.side = side->as<Side>();
    readFurtherSides(relation);
    // In "to the left of and behind the red block", the last side needs no "of".
    const bool leadsOn = m_words[m_next - 1].wordClass == WordClass::Relation && sees(WordClass::Determiner);
    const bool saysSide = accept(WordClass::Area, Area::Edge) ||
                          (sees(WordClass::Of, 1) && accept(WordClass::Noun, Shape::End));
    if (its) {
        relation.anchor = Description{.determiner = Determiner::Pronoun, .words = its->span};
    } else if (leadsOn || accept(WordClass::Of) || accept(WordClass::From) ||
               (sees(WordClass::Determiner, 1) && accept(WordClass::To))) {
        if (!readAnchor(relation) ||
            (!relation.anchor && (relation.side == Side::Middle || relation.side == Side::Top ||
                                  relation.side == Side::Bottom || inside))) {
            return false;
        }
    } else if ((!toward && !hasDistance) || saysSide || seesSide() || sees(WordClass::Area) || seesNoun()) {
        return false;
    }
    relation.link = relation.side == Side::Middle ? Link::Between : Link::Toward;
    return true;
}

// "On the red block" is on top of it. "To the row" and "at the end" continue it.
bool PhraseReader::readSupport(Relation& relation, bool toward, bool onlyAnEnd)
{
    Relation tried = relation;
    if (!readAnchor(tried) || !tried.anchor || (onlyAnEnd && tried.anchor->shape != Shape::End)) {
        return false;
    }
    const bool continues = toward || tried.anchor->shape == Shape::End;
    relation = tried;
    relation.link = continues ? Link::Onto : Link::Toward;
    relation.side = continues ? std::nullopt : std::optional(Side::Top);
    return true;
}

// "North-east", "to the left and to the right", "two squares left and one square behind".
void PhraseReader::readFurtherSides(Relation& relation)
{
    const bool slants = (relation.side == Side::Front || relation.side == Side::Back) &&
                        (peek().is(WordClass::Side, Side::Left) || peek().is(WordClass::Side, Side::Right)) &&
                        sees(WordClass::Of, 1) && sees(WordClass::Color, 3);
    if (slants || (sees(WordClass::Side) && areAcross(*relation.side, peek().as<Side>()))) {
        relation.turn = {take().as<Side>(), relation.distance};
    }
    const auto another = [&] {
        accept(WordClass::Of);
        const bool listed = accept(WordClass::And) || (seesSide() && isCompass(peek().as<Side>()));
        const auto steps = sees(WordClass::Area, 1) ? accept(WordClass::Number) : std::nullopt;
        accept(WordClass::Area, Area::Spot);
        acceptPreposition();
        acceptArticle();
        if (!listed || (!sees(WordClass::Side) && !sees(WordClass::Relation)) ||
            peek().as<Side>() == Side::Middle || peek().as<Side>() >= Side::Longer) {
            return false;
        }
        if (steps) {
            relation.turn = {take().as<Side>(), steps->value};
        } else {
            relation.moreSides.push_back(take().as<Side>());
        }
        return true;
    };
    while (attempt(another)) {
    }
}

// anchor := description [region] | region
bool PhraseReader::readAnchor(Relation& relation)
{
    const auto pieces = attempt([this] {
        auto found = description();
        // In "on top, put ..." and "on top two red blocks", what follows is the thing to place.
        return found && (found->determiner != Determiner::Indefinite ||
                         (!found->count && found->color && found->plural) ||
                         (found->namesPieces() &&
                          (sees(WordClass::Stop) || sees(WordClass::Verb) || sees(WordClass::And))))
                   ? found
                   : std::nullopt;
    });
    if (pieces) {
        relation.anchor = pieces;
        // "On top of the red block in the corner" says which red block.
        const bool narrows = pieces->determiner != Determiner::Pronoun &&
                             (sees(WordClass::Preposition) || sees(WordClass::On));
        const auto place = attempt([&] {
            auto found = narrows ? region() : std::nullopt;
            return sees(WordClass::Of) || (found && found->names(Area::Gap)) ? std::nullopt : found;
        });
        relation.anchorRegion = place.value_or(Region{});
        return true;
    }
    // "The left of the grid" and "the left of my top layer" lie inside their region, not beside it.
    const auto place = attempt([&]() -> std::optional<Region> {
        auto found = seesPreposition() ? std::nullopt : region();
        const bool stacksOn = found && relation.side == Side::Top && found->parts.front().area == Area::Row;
        return found &&
                       (stacksOn || found->parts.front().area == Area::Spot ||
                        found->parts.front().area == Area::Corner || found->parts.front().area == Area::Stack)
                   ? found
                   : std::nullopt;
    });
    relation.anchorRegion = place.value_or(relation.anchorRegion);
    return place.has_value();
}

// heading := "going" ["to"] ["the"] side ["side of the grid"]
std::optional<Side> PhraseReader::heading()
{
    return attempt([this]() -> std::optional<Side> {
        if (!accept(WordClass::Heading)) {
            return std::nullopt;
        }
        while (accept(WordClass::To) || accept(WordClass::Heading) || acceptArticle()) {
        }
        const auto side = sees(WordClass::Relation) ? accept(WordClass::Relation) : accept(WordClass::Side);
        if (!side || side->as<Side>() == Side::Middle) {
            return std::nullopt;
        }
        accept(WordClass::Area, Area::Edge);
        attempt([this] {
            return accept(WordClass::Of) && acceptArticle() && accept(WordClass::Area, Area::Board);
        });
        attempt(
            [this] { return accept(WordClass::To) && accept(WordClass::Side); }); // "Running north to south".
        return side->as<Side>();
    });
}

// facing := "facing" ["to"] ["the"] compass
std::optional<Side> PhraseReader::facing()
{
    return attempt([this]() -> std::optional<Side> {
        if (!accept(WordClass::Facing)) {
            return std::nullopt;
        }
        while (accept(WordClass::To) || accept(WordClass::Heading) || acceptArticle()) {
        }
        if (!sees(WordClass::Side) || !isCompass(peek().as<Side>())) {
            return std::nullopt;
        }
        const auto side = take().as<Side>();
        if (sees(WordClass::Side) && areAcross(side, peek().as<Side>())) {
            take();
        }
        return side;
    });
}

} // namespace tacit
