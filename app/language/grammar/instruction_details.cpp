// Finds the phrases that shape a request, such as a height or a gap, wherever in the request they stand.
#include "language/grammar/instruction.h"
#include "language/grammar/phrases.h"
#include "language/grammar/wording.h"
#include "world/move.h"

namespace tacit {
namespace {

using Class = WordClass;

/// A cursor that matches words from a given position. After a match, `end()` is the position just past it. A
/// rule that may have to go back works on a copy.
class Matcher {
public:
    Matcher(std::span<const Word> words, std::size_t start) : m_words(words), m_end(start) {}

    std::size_t end() const { return m_end; }
    Word peek(std::size_t ahead = 0) const
    {
        return m_end + ahead < m_words.size() ? m_words[m_end + ahead] : Word{Class::Stop};
    }
    template <class... Classes>
    bool accept(Classes... classes)
    {
        return advanceIf(m_end < m_words.size() && peek().isAnyOf(classes...));
    }
    template <class Enum>
    bool acceptOne(WordClass wordClass, Enum value)
    {
        return advanceIf(peek().is(wordClass, value));
    }
    template <class... Classes>
    void skip(Classes... classes)
    {
        for (int most = 6; most > 0 && accept(classes...); --most) {
        }
    }
    std::optional<int> number()
    {
        const int value = peek().value;
        return accept(Class::Number) ? std::optional(value) : std::nullopt;
    }
    void skipUnit()
    {
        advanceIf(peek().isAnyOf(Class::Noun, Class::Nouns) && peek().as<Shape>() == Shape::Block);
    }
    std::optional<Description> description()
    {
        PhraseReader reader(m_words.subspan(m_end));
        auto found = reader.description();
        m_end += reader.position();
        return found;
    }
    std::vector<Side> sides()
    {
        std::vector<Side> sides;
        for (; peek().isAnyOf(Class::Side, Class::Extreme); ++m_end) {
            sides.push_back(peek().as<Side>());
        }
        return sides;
    }

private:
    bool advanceIf(bool matches)
    {
        m_end += matches ? 1 : 0;
        return matches;
    }

    std::span<const Word> m_words;
    std::size_t m_end;
};

/// Reads a height: "until it is five high", "one block shorter than the red tower", "as tall as the other
/// one".
bool readHeight(Matcher& at, Detail& detail)
{
    const bool grows = at.accept(Class::Until);
    if (grows) {
        at.skip(Class::Determiner, Class::Its, Class::Verb, Class::Noun, Class::Color, Class::Preposition);
    }
    const bool isOne = at.peek(1).isAnyOf(Class::Noun, Class::Figure) &&
                       at.acceptOne(Class::Determiner, Determiner::Indefinite);
    const auto number = isOne ? std::optional(1) : at.number();
    at.skipUnit();
    const bool isTaller =
        number && (at.acceptOne(Class::Figure, FormWord::Taller) || at.acceptOne(Class::Extreme, Side::Top));
    const bool isShorter =
        number && !isTaller &&
        (at.acceptOne(Class::Figure, FormWord::Shorter) || at.acceptOne(Class::Side, Side::Shorter));
    if (isTaller || isShorter || (!number && at.acceptOne(Class::Figure, FormWord::AsTall))) {
        detail.form.heightOver = isShorter ? -*number : number.value_or(0);
        detail.form.model = at.description();
        return true;
    }
    if (grows && number) {
        at.skip(Class::Of, Class::Preposition, Class::Dimension);
        detail.form.totalHeight = number;
        return true;
    }
    if (grows && at.acceptOne(Class::Same, Topic::Count)) {
        detail.form.heightOver = 0;
        return true;
    }
    return false;
}

/// Reads a gap: "leave one empty square between them", "with a gap of two".
bool readGap(Matcher& at, Detail& detail)
{
    at.skip(Class::With, Class::Verb);
    const bool isOne = at.acceptOne(Class::Determiner, Determiner::Indefinite);
    const bool isGapOf =
        at.peek(1).wordClass == Class::Of && at.acceptOne(Class::Area, Area::Gap) && at.accept(Class::Of);
    const auto number = at.number();
    const bool isEmpty = at.accept(Class::Empty);
    const bool isSquare = at.acceptOne(Class::Area, Area::Spot);
    const bool isGap = at.acceptOne(Class::Area, Area::Gap) || isGapOf;
    const bool isEmptyAfter = at.accept(Class::Empty);
    const bool isBetween = at.acceptOne(Class::Link, Link::Between);
    if ((!number && !isOne) ||
        (!isGap && !(isSquare && (isBetween || isEmptyAfter)) && !(isEmpty && isBetween))) {
        return false;
    }
    while (isBetween && at.description() && at.accept(Class::And)) {
    }
    detail.gap = number.value_or(1);
    return true;
}

/// Reads an exception: "except the front left", "but not on the middle one".
bool readException(Matcher& at, Detail& detail)
{
    if (!at.accept(Class::Except)) {
        return false;
    }
    at.skip(Class::On, Class::Preposition, Class::Determiner, Class::Number);
    detail.form.except = at.sides();
    at.skip(Class::Area, Class::Number, Class::Color, Class::Noun);
    return !detail.form.except.empty();
}

/// Reads one coordinate of a square, such as "the second column from the left" or "row 3".
bool readCoordinate(Matcher& at, std::optional<int>& x, std::optional<int>& z)
{
    at.skip(Class::Preposition, Class::On, Class::Determiner, Class::Of);
    std::optional<int> index = at.peek().value;
    const bool isOrdinal = at.accept(Class::Ordinal);
    const bool isColumn = at.acceptOne(Class::Noun, Shape::Stack);
    const bool isRow = !isColumn && at.acceptOne(Class::Noun, Shape::Row);
    const bool isSquare = isOrdinal && !isColumn && !isRow && at.acceptOne(Class::Area, Area::Spot);
    index = isOrdinal ? index : at.number();
    const bool isFrom = at.accept(Class::From);
    at.skip(Class::Determiner);
    const auto sides = isFrom ? at.sides() : std::vector<Side>{};
    if (!index || (sides.size() != 1 && !isColumn && !isRow) || (isSquare && sides.empty()) ||
        (!isOrdinal && !isColumn && !isRow)) {
        return false;
    }
    if (!isOrdinal && at.peek().isAnyOf(Class::Color, Class::Noun, Class::Nouns, Class::Dimension,
                                        Class::Size, Class::Of, Class::Unknown, Class::Area)) {
        return false; // "Stack 3 reds".
    }
    at.acceptOne(Class::Area, Area::Edge);
    const Side from = sides.empty() ? (isColumn ? Side::Left : Side::Back) : sides.front();
    const bool isFar = from == Side::Right || from == Side::Front || from == Side::Bottom;
    (from == Side::Left || from == Side::Right ? x : z) = isFar ? gridRules.size.width - *index : *index - 1;
    return true;
}

bool readSquare(Matcher& at, Detail& detail)
{
    std::optional<int> x;
    std::optional<int> z;
    const Matcher start = at;
    if (!readCoordinate(at, x, z)) {
        return false;
    }
    bool isCounted = false;
    for (std::size_t ahead = 0; start.end() + ahead < at.end(); ++ahead) {
        isCounted = isCounted || start.peek(ahead).wordClass == Class::From;
    }
    Matcher further = at;
    further.skip(Class::Comma, Class::And);
    if (readCoordinate(further, x, z)) {
        at = further;
    } else if (!isCounted) {
        return false; // "The second stack" is one that stands.
    }
    detail.form.x = x;
    detail.form.z = z;
    return true;
}

/// Reads a row's length and perhaps its height: "three wide and two high".
bool readWidth(Matcher& at, Detail& detail)
{
    const auto width = at.number();
    at.skipUnit();
    at.acceptOne(Class::Area, Area::Spot);
    if (!width || !at.acceptOne(Class::Size, PieceSize::Large) ||
        at.peek().isAnyOf(Class::Color, Class::Noun, Class::Nouns)) {
        return false;
    }
    detail.count = width;
    detail.shape = Shape::Row;
    Matcher further = at;
    further.skip(Class::Comma, Class::And, Class::With);
    const auto height = further.number();
    further.skipUnit();
    if (height && further.accept(Class::Dimension)) {
        detail.form.layers = *height;
        at = further;
    }
    return true;
}

/// "One high" says only that the blocks lie flat.
bool readFlatness(Matcher& at, Detail& /*detail*/)
{
    at.accept(Class::Comma);
    const bool isOne = at.number() == 1;
    at.skipUnit();
    at.accept(Class::Of, Class::Area);
    return isOne && at.accept(Class::Dimension);
}

bool readFigureWord(Matcher& at, Detail& detail)
{
    detail.form.isDiagonal = at.acceptOne(Class::Figure, FormWord::Diagonal);
    const bool isApiece =
        at.peek(1).wordClass == Class::Stop && at.acceptOne(Class::Determiner, Determiner::Each);
    detail.form.isWhole =
        isApiece || (!detail.form.isDiagonal && at.acceptOne(Class::Figure, FormWord::Whole));
    return detail.form.isDiagonal || detail.form.isWhole;
}

/// Skips a height such as "on top" between the colors of a pattern, and stores it in `says`. Returns whether
/// there was one.
bool skipBetweenColors(Matcher& at, std::optional<Side>& says)
{
    const std::size_t start = at.end();
    Matcher place = at;
    place.skip(Class::Preposition, Class::On, Class::Determiner);
    const Word side = place.peek();
    const bool isHeight =
        side.isAnyOf(Class::Side, Class::Relation) &&
        (side.as<Side>() == Side::Top || side.as<Side>() == Side::Bottom || side.as<Side>() == Side::Middle);
    if ((isHeight || side.wordClass == Class::Ground) &&
        !place.peek(1).isAnyOf(Class::Area, Class::Side, Class::Determiner) &&
        (place.peek(1).wordClass != Class::Of || place.peek(2).is(Class::Determiner, Determiner::Pronoun))) {
        says = isHeight ? side.as<Side>() : Side::Bottom;
        place.accept(side.wordClass);
        at = place;
        if (at.accept(Class::Of)) {
            at.accept(Class::Determiner);
        }
    }
    return at.end() > start;
}

/// Reads one step of a pattern: "then two reds on top".
bool readStripe(Matcher& at, std::vector<Color>& colors, std::optional<Side>& height)
{
    at.acceptOne(Class::Determiner, Determiner::Indefinite);
    const int count = at.number().value_or(1);
    const auto color = at.peek().as<Color>();
    if (count > gridRules.size.width || !at.accept(Class::Color)) {
        return false;
    }
    at.skipUnit();
    if (at.peek().value == 1) {
        at.accept(Class::Number);
    }
    skipBetweenColors(at, height);
    const bool goesOn = at.peek().isAnyOf(Class::Noun, Class::Nouns, Class::Relation, Class::Link);
    colors.insert(colors.end(), goesOn ? 0 : static_cast<std::size_t>(count), color);
    return !goesOn;
}

} // namespace

std::vector<Detail> liftDetails(std::vector<Word>& words)
{
    constexpr std::size_t mostDetails = 12;
    std::vector<Detail> details;
    std::vector<Word> rest;
    for (std::size_t index = 0; index < words.size();) {
        std::size_t end = index;
        const bool fillsGap = index > 0 && (words[index - 1].is(Class::Determiner, Determiner::Definite) ||
                                            words[index - 1].isAnyOf(Class::Preposition, Class::On));
        for (const auto read :
             {readHeight, readGap, readException, readSquare, readWidth, readFlatness, readFigureWord}) {
            Matcher at(words, index);
            Detail detail;
            if (end == index && details.size() < mostDetails && (read != readGap || !fillsGap) &&
                read(at, detail)) {
                end = at.end();
                detail.words = joined(words[index].span, words[end - 1].span);
                details.push_back(std::move(detail));
            }
        }
        if (end == index && words[index].is(Class::Figure, FormWord::Copy)) {
            details.push_back({words[index].span, {.isCopy = true}});
            rest.push_back({Class::Noun, static_cast<int>(Shape::Stack), words[index].span});
        } else if (end == index) {
            rest.push_back(words[index]);
        }
        index = std::max(end, index + 1);
    }
    words = std::move(rest);
    return details;
}

std::optional<Detail> liftPattern(std::vector<Word>& words)
{
    for (std::size_t index = 0; index < words.size(); ++index) {
        Matcher at(words, index);
        Detail detail;
        std::vector<Color>& colors = detail.form.pattern;
        std::optional<Side> firstHeight;
        if ((index > 0 && words[index - 1].isAnyOf(Class::Side, Class::Extreme, Class::Age)) ||
            (index > 0 && words[index - 1].is(Class::Determiner, Determiner::Definite)) ||
            !readStripe(at, colors, firstHeight)) {
            continue;
        }
        const std::size_t firstStripe = colors.size();
        std::optional<Side> height;
        for (Matcher further = at; colors.size() < 2 * static_cast<std::size_t>(gridRules.size.width);
             at = further) {
            further.skip(Class::Comma, Class::And, Class::Then, Class::With);
            if (!readStripe(further, colors, height)) {
                break;
            }
        }
        if (colors.size() == firstStripe) {
            continue;
        }
        if (firstHeight == Side::Top || std::ranges::any_of(words, [](const Word& word) {
                return word.is(Class::Figure, FormWord::Downward);
            })) {
            std::ranges::reverse(colors);
        }
        detail.words = joined(words[index].span, words[at.end() - 1].span);
        words.erase(words.begin() + static_cast<std::ptrdiff_t>(index),
                    words.begin() + static_cast<std::ptrdiff_t>(at.end()));
        std::erase_if(words, [](const Word& word) { return word.is(Class::Figure, FormWord::Downward); });
        return detail;
    }
    return std::nullopt;
}

} // namespace tacit
