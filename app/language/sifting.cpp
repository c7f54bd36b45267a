#include "language/sifting.h"

#include <span>

namespace tacit {
namespace {

bool isAnyOf(const Word& word, std::initializer_list<WordClass> classes)
{
    // As bits, which the compiler works out beforehand.
    static_assert(allOf<WordClass>().size() <= 64);
    std::uint64_t wanted = 0;
    for (const WordClass own : classes) {
        wanted |= std::uint64_t{1} << static_cast<unsigned>(own);
    }
    return ((wanted >> static_cast<unsigned>(word.wordClass)) & 1U) != 0;
}

bool isOfTheBuild(const Word& word)
{
    return isAnyOf(word,
                   {WordClass::Color, WordClass::Noun, WordClass::Nouns, WordClass::Area, WordClass::Side,
                    WordClass::Extreme, WordClass::Topic, WordClass::Complete, WordClass::Riddle});
}

bool isBreak(const Word& word)
{
    return isAnyOf(word, {WordClass::Comma, WordClass::Stop, WordClass::And, WordClass::Then});
}

/// The next few words after `index`, up to a break.
std::span<const Word> restOfPhrase(std::span<const Word> words, std::size_t index)
{
    constexpr std::size_t most = 6;
    const auto rest = words.subspan(index + 1, std::min(most, words.size() - index - 1));
    return {rest.begin(), std::ranges::find_if(rest, isBreak)};
}

/// Settles the words that may open a riddle: "the color of the sky" does, and "the color of that stack" does
/// not.
void settleRiddles(std::vector<Word>& words, std::string_view text)
{
    const bool aboutPieces = std::ranges::any_of(words, [](const Word& word) {
        return isAnyOf(
            word, {WordClass::Noun, WordClass::Nouns, WordClass::Size, WordClass::Side, WordClass::Area});
    });
    for (std::size_t index = 0; index < words.size(); ++index) {
        Word& word = words[index];
        const auto rest = restOfPhrase(words, index);
        const auto telling = std::ranges::find_if(rest, [](const Word& next) {
            return isAnyOf(next, {WordClass::Unknown, WordClass::Hint, WordClass::Chatter}) ||
                   (isOfTheBuild(next) && next.wordClass != WordClass::Nouns &&
                    next.wordClass != WordClass::Color);
        });
        const bool leavesBoard = telling != rest.end() && !isOfTheBuild(*telling);
        const bool compares =
            !rest.empty() && (rest.front().wordClass == WordClass::Of || word.wordClass == WordClass::Same);
        const bool namesColor =
            !rest.empty() && std::ranges::count(rest.first(std::min<std::size_t>(rest.size(), 3)),
                                                WordClass::Color, &Word::wordClass) > 0;
        const bool isComparison =
            word.wordClass == WordClass::Same || (word.wordClass == WordClass::Shade && !namesColor);
        const bool isCoordinate = word.wordClass == WordClass::Number && index + 2 < words.size() &&
                                  word.span.begin > 0 && text[word.span.begin - 1] == '(' &&
                                  words[index + 2].wordClass == WordClass::Number;
        if ((isComparison && compares && leavesBoard) || isCoordinate) {
            const auto place = std::find_if(telling, rest.end(), [](const Word& next) {
                return isAnyOf(next, {WordClass::Preposition, WordClass::On, WordClass::To, WordClass::Side,
                                      WordClass::Relation, WordClass::Link, WordClass::Noun});
            });
            word = {WordClass::Riddle, 0,
                    joined(word.span, isCoordinate ? words[index + 2].span : std::prev(place)->span)};
        } else if (word.wordClass == WordClass::Hint && !aboutPieces) {
            word.wordClass = WordClass::Unknown;
        }
    }
}

bool isPlainEnglish(std::span<const Word> words)
{
    const auto unknown = std::ranges::count(words, WordClass::Unknown, &Word::wordClass);
    return 2 * unknown <= std::ssize(words) - std::ranges::count_if(words, [](const Word& word) {
                              return isAnyOf(word, {WordClass::Comma, WordClass::Stop});
                          });
}

/// English about something else: it has words of chat, or enough small English words round its unknown ones.
bool isSmallTalk(std::span<const Word> words)
{
    const auto unknown = std::ranges::count(words, WordClass::Unknown, &Word::wordClass);
    const auto known = std::ranges::count_if(words, [](const Word& word) {
        return !isAnyOf(word, {WordClass::Unknown, WordClass::Comma, WordClass::Stop});
    });
    const bool chats = std::ranges::any_of(words, [](const Word& word) {
        return isAnyOf(word, {WordClass::Chatter, WordClass::Hesitation});
    });
    return std::ranges::none_of(words, isOfTheBuild) &&
           ((chats && known >= unknown) || (unknown >= 2 && known >= 4 && 3 * known >= 2 * unknown));
}

} // namespace

SiftedWords sift(std::vector<Word> words, std::string_view text)
{
    settleRiddles(words, text);
    SiftedWords sifted;
    sifted.words.reserve(words.size());
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if(first, words.end(), isBreak);
        const std::span<const Word> phrase(first, last);
        const bool doubtful =
            std::ranges::count(phrase, WordClass::Unknown, &Word::wordClass) > 0 &&
            std::ranges::any_of(phrase, [](const Word& word) {
                return word.is(WordClass::Verb, Verb::Remove) || word.wordClass == WordClass::Number;
            });
        if (!phrase.empty() && std::ranges::none_of(phrase, isOfTheBuild) && isPlainEnglish(phrase) &&
            !doubtful) {
            sifted.asides.push_back(joined(phrase.front().span, phrase.back().span));
        }
        first = last == words.end() ? last : last + 1;
    }
    sifted.isSmallTalk = isSmallTalk(words);
    for (Word word : words) {
        const bool inRiddle = !sifted.riddles.empty() && word.span.begin < sifted.riddles.back().end;
        if (isAnyOf(word, {WordClass::Riddle, WordClass::Hint}) && !inRiddle) {
            sifted.riddles.push_back(word.span);
        }
        word.wordClass = word.wordClass == WordClass::Hint ? WordClass::Color : word.wordClass;
        if (!sifted.words.empty() && word.is(WordClass::Determiner, Determiner::Definite) &&
            sifted.words.back().is(WordClass::Determiner, Determiner::Definite)) {
            continue; // "The the".
        }
        if (word.wordClass == WordClass::Unknown && !inRiddle) {
            sifted.unknown.push_back(word.span);
        } else if (inRiddle ? word.wordClass == WordClass::Color
                            : !isAnyOf(word, {WordClass::Riddle, WordClass::Chatter, WordClass::Filler})) {
            sifted.words.push_back(word);
        }
    }
    return sifted;
}

} // namespace tacit
