#include "language/grammar/wording.h"

namespace tacit {
namespace {

using Class = WordClass;

/// The next few words after `index`, up to a break.
std::span<const Word> restOfPhrase(std::span<const Word> words, std::size_t index)
{
    constexpr std::size_t most = 7;
    const auto rest = words.subspan(index + 1, std::min(most, words.size() - index - 1));
    return {rest.begin(), std::ranges::find_if(rest, isBreak)};
}

/// The words from `index` on that liken a color to something off the board: "the color of the sky" does, and
/// "the color of that stack" does not.
std::optional<TextSpan> likenessAt(std::span<const Word> words, std::size_t index)
{
    const Word& word = words[index];
    if (word.wordClass != Class::Shade && !word.is(Class::Same, Topic::Color)) {
        return std::nullopt;
    }
    const auto rest = restOfPhrase(words, index);
    const auto telling = std::ranges::find_if(rest, [](const Word& next) {
        return next.isAnyOf(Class::Unknown, Class::Hint, Class::Elsewhere, Class::Card, Class::Age,
                            Class::Number) ||
               isOfTheBuild(next);
    });
    const bool compares = !rest.empty() && rest.front().wordClass ==
                                               (word.wordClass == Class::Same ? Class::Filler : Class::Of);
    if (!compares || telling == rest.end() ||
        !telling->isAnyOf(Class::Unknown, Class::Hint, Class::Elsewhere)) {
        return std::nullopt;
    }
    const auto place = std::find_if(telling, rest.end(), [](const Word& next) {
        return next.isAnyOf(Class::Preposition, Class::On, Class::To, Class::Side, Class::Relation,
                            Class::Link, Class::Noun);
    });
    return joined(word.span, std::prev(place)->span);
}

std::optional<TextSpan> coordinatesAt(std::span<const Word> words, std::size_t index, std::string_view text)
{
    const Word& word = words[index];
    const bool are = word.wordClass == Class::Number && index + 2 < words.size() && word.span.begin > 0 &&
                     (text[word.span.begin - 1] == '(' || text[word.span.begin - 1] == '[') &&
                     words[index + 1].wordClass == Class::Comma &&
                     words[index + 2].wordClass == Class::Number;
    return are ? std::optional(joined(word.span, words[index + 2].span)) : std::nullopt;
}

std::ptrdiff_t occurrencesOf(std::span<const Word> words, WordClass wordClass)
{
    return std::ranges::count(words, wordClass, &Word::wordClass);
}

} // namespace

bool isBreak(const Word& word)
{
    return word.isAnyOf(Class::Comma, Class::Stop, Class::And, Class::Then);
}

bool isOfTheBuild(const Word& word)
{
    return word.isAnyOf(Class::Color, Class::Noun, Class::Nouns, Class::Area, Class::Side, Class::Extreme,
                        Class::Topic, Class::Complete, Class::Riddle, Class::Outside);
}

std::vector<TextSpan> settleRiddles(std::vector<Word>& words, std::string_view text)
{
    const bool aboutPieces = std::ranges::any_of(words, [](const Word& word) {
        return word.isAnyOf(Class::Noun, Class::Nouns, Class::Size, Class::Side, Class::Area, Class::Shade);
    });
    std::vector<TextSpan> riddles;
    for (std::size_t index = 0; index < words.size(); ++index) {
        Word& word = words[index];
        const bool isInRiddle = !riddles.empty() && word.span.begin < riddles.back().end;
        // "Sky blue" is plain, and so is "a cherry on top" where the color is given too.
        if (word.wordClass == Class::Hint && !isInRiddle &&
            (!aboutPieces || occurrencesOf(words, Class::Color) > 0)) {
            const bool qualifies = index + 1 < words.size() && words[index + 1].wordClass == Class::Color;
            word.wordClass = qualifies ? Class::Filler : Class::Unknown;
        }
        const auto phrase = likenessAt(words, index);
        const auto found = phrase ? phrase : coordinatesAt(words, index, text);
        const bool isCode = word.wordClass == Class::Riddle || (found && !phrase);
        if (!isInRiddle && (isCode || (aboutPieces && (phrase || word.wordClass == Class::Hint)))) {
            riddles.push_back(found.value_or(word.span));
        }
    }
    for (Word& word : words) {
        const auto riddle = std::ranges::upper_bound(riddles, word.span.begin, {}, &TextSpan::end);
        if (riddle != riddles.end() && riddle->begin <= word.span.begin) {
            word.wordClass = word.wordClass == Class::Hint ? Class::Color : Class::Riddle;
        }
    }
    return riddles;
}

bool isOffTask(std::span<const Word> words)
{
    const auto unknown = occurrencesOf(words, Class::Unknown);
    const auto elsewhere = occurrencesOf(words, Class::Elsewhere);
    const auto known =
        std::ssize(words) - unknown - occurrencesOf(words, Class::Comma) - occurrencesOf(words, Class::Stop);
    const auto ofBuild = std::ranges::count_if(words, isOfTheBuild);
    const bool namesPieces = std::ranges::any_of(words, [](const Word& word) {
        return word.isAnyOf(Class::Color, Class::Riddle, Class::Card, Class::Owner) ||
               (word.isAnyOf(Class::Noun, Class::Nouns) && word.as<Shape>() == Shape::Block) ||
               word.is(Class::Verb, Verb::Remove) || word.is(Class::Verb, Verb::Repeat) ||
               word.is(Class::Verb, Verb::Agree) || word.is(Class::Area, Area::Layer);
    });
    // Too few known words may be another language.
    if (namesPieces || 2 * known < 3 * unknown - 2 * elsewhere) {
        return false;
    }
    return ofBuild == 0 ? elsewhere > 0 || (unknown >= 3 && known >= 2 * unknown - 1)
                        : elsewhere > 1 && 2 * elsewhere + unknown >= 3 * ofBuild;
}

std::vector<TextSpan> unknownWords(std::span<const Word> words, bool withAsides)
{
    std::vector<TextSpan> spans;
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if(first, words.end(), isBreak);
        const bool counts = withAsides || std::any_of(first, last, isOfTheBuild);
        bool follows = false;
        for (; first != last; ++first) {
            const bool isUnknown = counts && first->isAnyOf(Class::Unknown, Class::Caveat, Class::Elsewhere);
            if (isUnknown && follows) {
                spans.back() = joined(spans.back(), first->span);
            } else if (isUnknown) {
                spans.push_back(first->span);
            }
            follows = isUnknown;
        }
        first += first == words.end() ? 0 : 1;
    }
    return spans;
}

} // namespace tacit
