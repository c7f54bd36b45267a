#include "language/grammar/phrases.h"

namespace tacit {

// description := simple ["of" description] (selector | qualifier)*
std::optional<Description> PhraseReader::description()
{
    const TextSpan first = peek().span;
    auto found = attempt([this] { return simpleDescription(); });
    if (!found) {
        return std::nullopt;
    }
    const auto extended = [&] {
        return attempt([&] { return readWhole(*found); }) || attempt([&] { return readSelector(*found); }) ||
               qualifier(*found);
    };
    while (extended()) {
    }
    found->words = spanSince(first);
    return found;
}

// simple := [determiner] modifier* [noun]
std::optional<Description> PhraseReader::simpleDescription()
{
    Description found;
    if (const auto determiner = accept(WordClass::Determiner)) {
        found.determiner = determiner->as<Determiner>();
    } else if (accept(WordClass::Possessive) || (sees(WordClass::Color, 1) && accept(WordClass::Owner))) {
        found.determiner = Determiner::Definite;
    }
    if (found.determiner == Determiner::Each) {
        // "Each of them", "all of the".
        attempt([this] { return (accept(WordClass::Of), accept(WordClass::Determiner)); });
    }
    while (readModifier(found)) {
    }
    readNoun(found);
    const bool described = found.color || found.size || found.age;
    const bool isArea =
        !found.hasNoun && (sees(WordClass::Area) || sees(WordClass::Ground) || sees(WordClass::Empty));
    if ((isArea && !found.color) ||
        (!found.hasNoun && !described && !found.count && (found.ordinal || !found.sides.empty()))) {
        return std::nullopt;
    }
    const bool isTallest = found.shape == Shape::Stack && found.sides == std::vector{Side::Top};
    // "My left stack" and "the top row" are regions, unless they are "of" some pieces.
    const bool looksLikeRegion =
        (found.shape == Shape::Row || found.shape == Shape::Stack) && !described && !found.count &&
        (found.ordinal || (!found.sides.empty() && found.sides.back() < Side::Longer && !isTallest));
    if (looksLikeRegion && !attempt([&] { return readWhole(found); })) {
        return std::nullopt;
    }
    if (found.determiner == Determiner::Pronoun && (found.hasNoun || described || found.count)) {
        found.determiner = Determiner::Definite; // "That red stack".
        found.age = found.age.value_or(Age::Recent);
    }
    const bool standsAlone = found.determiner == Determiner::Pronoun || found.determiner == Determiner::Each;
    if (!found.hasNoun && !described && !found.count && !standsAlone) {
        return std::nullopt;
    }
    found.plural = found.plural || (found.shape == Shape::Block && found.count > 1);
    return found;
}

bool PhraseReader::readNumber(Description& description)
{
    if (!sees(WordClass::Number)) {
        return false;
    }
    if (sees(WordClass::Times, 1) && sees(WordClass::Number, 2)) {
        do {
            description.extent.push_back(take().value);
        } while (sees(WordClass::Number, 1) && accept(WordClass::Times));
        return true;
    }
    // In "the red one" the number is a noun, and in "two empty squares" it counts places.
    const bool isNoun =
        peek().value == 1 && !seesNoun(1) && !sees(WordClass::Color, 1) &&
        (description.determiner != Determiner::Indefinite || description.color || description.size);
    const bool countsPlaces = sees(WordClass::Area, 1) || sees(WordClass::Empty, 1);
    if (peek().value == 0 || isNoun || countsPlaces || description.count ||
        (description.color && !seesNoun(1))) {
        return false;
    }
    description.count = take().value;
    // "A three block tower", "a three high stack".
    attempt([this] {
        const bool unit = accept(WordClass::Noun, Shape::Block);
        const bool high = accept(WordClass::Dimension).has_value();
        const std::size_t noun = sees(WordClass::Color) ? 1 : 0;
        return (unit || high) && seesNoun(noun) && peek(noun).as<Shape>() != Shape::Block;
    });
    return true;
}

bool PhraseReader::readModifier(Description& description)
{
    const bool picks =
        description.determiner != Determiner::Indefinite || description.count || sees(WordClass::Extreme);
    if (readNumber(description)) {
        return true;
    }
    if (sees(WordClass::Color) &&
        (!description.color || (description.color == peek().as<Color>() && seesNoun(1)))) {
        description.plural = description.plural || peek().plural;
        description.color = take().as<Color>();
    } else if (description.color && description.determiner != Determiner::Indefinite &&
               sees(WordClass::And) && sees(WordClass::Color, 1) &&
               (sees(WordClass::Nouns, 2) || sees(WordClass::And, 2))) {
        take();
        description.moreColors.push_back(take().as<Color>());
    } else if (sees(WordClass::Size) && !description.size) {
        description.size = take().as<PieceSize>();
    } else if (sees(WordClass::Age) && !description.color) {
        description.age = take().as<Age>();
    } else if (sees(WordClass::Laid) && (seesNoun(1) || sees(WordClass::Color, 1))) {
        description.shape = take().as<Shape>();
    } else if (picks && seesSide() && !description.color &&
               ((!description.count && description.determiner != Determiner::Pronoun) ||
                !sees(WordClass::Of, 1))) {
        description.sides.push_back(take().as<Side>());
        attempt([this] { return accept(WordClass::And) && sees(WordClass::Extreme); });
    } else if (picks && sees(WordClass::Ordinal) && !description.color) {
        description.ordinal = take().value - 1;
    } else {
        return false;
    }
    return true;
}

void PhraseReader::readNoun(Description& description)
{
    const bool isSquare = peek().is(WordClass::Area, Area::Spot) && description.color;
    const bool isSide = peek().is(WordClass::Area, Area::Edge) && !description.sides.empty() &&
                        description.sides.back() >= Side::Longer;
    if ((sees(WordClass::Number) && peek().value == 1 && !description.count && !sees(WordClass::Area, 1)) ||
        isSquare || isSide) {
        const Word noun = take();
        // People call blocks "squares" too.
        description.plural = description.plural || noun.plural;
        description.shape = isSide ? Shape::End : description.shape;
        description.hasNoun = true;
        return;
    }
    if (!seesNoun()) {
        return;
    }
    // "The red block stack".
    if (peek().is(WordClass::Noun, Shape::Block) && seesNoun(1) && peek(1).as<Shape>() != Shape::Block &&
        !sees(WordClass::Number, 2) && !sees(WordClass::Determiner, 2)) {
        take();
    }
    const bool plural = sees(WordClass::Nouns);
    const auto shape = take().as<Shape>();
    description.hasNoun = true;
    if (shape == Shape::Block) {
        description.plural = description.shape == Shape::Block && (plural || description.plural);
        return;
    }
    description.shape =
        description.shape == Shape::Stack && shape == Shape::Row ? Shape::Stack : shape; // "A vertical row".
    description.plural = plural;
    if (plural || description.count == 1) {
        description.copies = std::exchange(description.count, std::nullopt);
    }
}

// "A stack of three red blocks" says what it is made of. "The top block of the red stack" says what it is in.
bool PhraseReader::readWhole(Description& description)
{
    constexpr int deepest = 4;
    const bool isOf =
        sees(WordClass::Of) || (sees(WordClass::With) && description.shape != Shape::Block &&
                                description.determiner == Determiner::Indefinite && !description.count);
    const bool isIn = description.determiner != Determiner::Pronoun &&
                      (description.determiner != Determiner::Indefinite
                           ? sees(WordClass::Preposition) || sees(WordClass::From)
                           : sees(WordClass::From));
    if ((!isOf && !isIn) || m_depth == deepest || !description.whole.empty()) {
        return false;
    }
    take();
    ++m_depth;
    const auto inner = this->description();
    --m_depth;
    if (!inner || (!isOf && inner->determiner == Determiner::Indefinite)) {
        return false;
    }
    if (inner->determiner != Determiner::Indefinite) {
        description.whole = {*inner};
        description.color = description.color ? description.color : inner->color;
        return true;
    }
    description.color = inner->color ? inner->color : description.color;
    description.age = inner->age ? inner->age : description.age;
    description.sides.insert(description.sides.end(), inner->sides.begin(), inner->sides.end());
    description.sameCount = description.sameCount || inner->sameCount;
    description.count = inner->count && (description.shape != Shape::Block || inner->plural)
                            ? inner->count
                            : description.count;
    description.plural = description.plural || (description.shape == Shape::Block && inner->plural);
    return true;
}

// selector := ["that"] age | extreme "to" side | "from" side
bool PhraseReader::readSelector(Description& description)
{
    if (description.determiner == Determiner::Pronoun) {
        return false;
    }
    if (sees(WordClass::Age, 1)) {
        accept(WordClass::Determiner, Determiner::Pronoun);
    }
    if (description.determiner != Determiner::Indefinite && sees(WordClass::Age) &&
        peek().as<Age>() != Age::Other) {
        description.age = take().as<Age>();
        return true;
    }
    acceptArticle();
    const bool counts = description.ordinal && accept(WordClass::From);
    if (!counts && !accept(WordClass::Extreme, Side::Front)) {
        return false;
    }
    accept(WordClass::To);
    acceptArticle();
    if (accept(WordClass::Ground)) {
        description.sides.push_back(Side::Bottom);
        return true;
    }
    const bool hasSide = seesSide();
    while (seesSide()) {
        description.sides.push_back(take().as<Side>());
    }
    accept(WordClass::Area);
    attempt(
        [this] { return accept(WordClass::Of) && acceptArticle() && accept(WordClass::Area, Area::Board); });
    return hasSide;
}

// measure := number [noun] ("high" | "long")
bool PhraseReader::readMeasure(Description& description)
{
    accept(WordClass::Comma);
    attempt([this] {
        return accept(WordClass::Determiner, Determiner::Pronoun) && accept(WordClass::Verb, Verb::Claim);
    });
    accept(WordClass::Determiner, Determiner::Each);
    const auto number = accept(WordClass::Number);
    const bool noun = accept(WordClass::Nouns, Shape::Block) || accept(WordClass::Noun, Shape::Block);
    const bool high = accept(WordClass::Dimension).has_value();
    if (!number || number->value == 0 || (!high && !(noun && accept(WordClass::Size, PieceSize::Large)))) {
        return false;
    }
    description.count = number->value;
    if (description.shape == Shape::Block) {
        description.shape = high ? Shape::Stack : Shape::Row;
        description.plural = false;
    }
    return true;
}

bool PhraseReader::qualifier(Description& description)
{
    return attempt([&] { return readMeasure(description); }) || attempt([&] {
               if (!accept(WordClass::Of)) {
                   accept(WordClass::Preposition);
               }
               acceptArticle();
               if (const auto same = accept(WordClass::Same)) {
                   (same->as<Topic>() == Topic::Color ? description.sameColor : description.sameCount) = true;
                   return true;
               }
               if (sees(WordClass::Color) && !description.color && description.hasNoun && !seesNoun(1)) {
                   description.color = take().as<Color>(); // "A tower in red".
                   return true;
               }
               const auto laid = accept(WordClass::Laid);
               if (laid && description.determiner == Determiner::Indefinite) {
                   description.plural = description.plural && description.shape != Shape::Block;
                   description.shape = laid->as<Shape>();
               }
               return laid.has_value();
           });
}

} // namespace tacit
