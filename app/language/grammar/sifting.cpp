#include "language/grammar/sifting.h"

#include "language/grammar/wording.h"

namespace tacit {
namespace {

using Class = WordClass;

bool isPlainEnglish(std::span<const Word> words)
{
    return 2 * std::ranges::count(words, Class::Unknown, &Word::wordClass) <= std::ssize(words);
}

bool isAside(std::span<const Word> phrase)
{
    const auto has = [&](WordClass wanted) {
        return std::ranges::count(phrase, wanted, &Word::wordClass) > 0;
    };
    const bool removes =
        std::ranges::any_of(phrase, [](const Word& word) { return word.is(Class::Verb, Verb::Remove); });
    const bool isDoubtful =
        has(Class::Caveat) || has(Class::Figure) || (has(Class::Unknown) && (removes || has(Class::Number)));
    return !phrase.empty() && std::ranges::none_of(phrase, isOfTheBuild) && isPlainEnglish(phrase) &&
           !isDoubtful;
}

} // namespace

SiftedWords sift(std::span<const Word> words)
{
    SiftedWords sifted;
    sifted.words.reserve(words.size());
    for (auto first = words.begin(); first != words.end();) {
        const auto last = std::find_if(first, words.end(), isBreak);
        if (isAside({first, last})) {
            sifted.asides.push_back(joined(first->span, std::prev(last)->span));
        }
        first = last == words.end() ? last : last + 1;
    }
    for (const Word& word : words) {
        if (!sifted.words.empty() && word.is(Class::Determiner, Determiner::Definite) &&
            sifted.words.back().is(Class::Determiner, Determiner::Definite)) {
            continue; // "The the".
        }
        if (word.isAnyOf(Class::Unknown, Class::Caveat, Class::Elsewhere, Class::Figure, Class::Until)) {
            sifted.unknown.push_back(word.span);
        } else if (!word.isAnyOf(Class::Riddle, Class::Chatter, Class::Filler, Class::Assent, Class::Off)) {
            sifted.words.push_back(word);
        }
    }
    return sifted;
}

} // namespace tacit
