#include "language/grammar/parser.h"

#include "language/grammar/clauses.h"
#include "language/grammar/sifting.h"
#include "language/grammar/wording.h"

namespace tacit {
namespace {

/// Sorts the spans, joins neighbours, and drops those that lie in an aside.
void tidySkipped(Meaning& meaning, const SiftedWords& sifted)
{
    std::vector<TextSpan> all = std::exchange(meaning.skipped, {});
    all.insert(all.end(), sifted.unknown.begin(), sifted.unknown.end());
    std::ranges::sort(all, {}, &TextSpan::begin);
    for (const TextSpan span : all) {
        const auto aside = std::ranges::lower_bound(sifted.asides, span.end, {}, &TextSpan::end);
        if (aside != sifted.asides.end() && aside->begin <= span.begin && meaning.bearsOnBuild()) {
            continue;
        }
        if (!meaning.skipped.empty() && span.begin <= meaning.skipped.back().end + 1) {
            meaning.skipped.back() = joined(meaning.skipped.back(), span);
        } else {
            meaning.skipped.push_back(span);
        }
    }
}

void notePicks(std::span<const Word> words, Meaning& meaning)
{
    constexpr std::array opposites{Side::Right, Side::Left, Side::Back, Side::Front, Side::Bottom, Side::Top};
    std::vector<Side> ruledOut;
    bool isNegated = false;
    bool isDefinite = false;
    for (const Word& word : words) {
        isNegated = word.wordClass == WordClass::Negation || (isNegated && !isBreak(word));
        isDefinite = word.is(WordClass::Determiner, Determiner::Definite) || (isDefinite && !isBreak(word));
        const bool isSide = word.isAnyOf(WordClass::Side, WordClass::Extreme) ||
                            word.is(WordClass::Relation, Side::Front) ||
                            word.is(WordClass::Relation, Side::Back);
        if (isSide && !isNegated && std::ranges::count(meaning.picks, word.as<Side>()) == 0) {
            meaning.picks.push_back(word.as<Side>());
        } else if (isSide && isNegated && word.as<Side>() <= Side::Bottom) {
            ruledOut = {opposites.at(static_cast<std::size_t>(word.value))};
        } else if ((word.wordClass == WordClass::Laid ||
                    (word.isAnyOf(WordClass::Noun, WordClass::Nouns) && !isDefinite)) &&
                   !isNegated && (word.as<Shape>() == Shape::Stack || word.as<Shape>() == Shape::Row)) {
            meaning.laid = meaning.laid.value_or(word.as<Shape>());
        }
    }
    meaning.picks = meaning.picks.empty() ? ruledOut : meaning.picks;
}

} // namespace

Meaning meaningOf(std::span<const Word> words)
{
    const SiftedWords sifted = sift(words);
    Meaning meaning;
    addClauses(sentencesOf(sifted.words, meaning), meaning);
    // Talk with nothing of the build in it has no clauses, unless it is a bare number or a removal.
    const bool removes = std::ranges::count(meaning.clauses, Intent::Remove, &Clause::intent) > 0;
    if (!removes && std::ranges::none_of(words, isOfTheBuild)) {
        std::erase_if(meaning.clauses,
                      [](const Clause& clause) { return !clause.what.count && !clause.what.sameColor; });
    }
    tidySkipped(meaning, sifted);
    notePicks(sifted.words, meaning);
    for (Clause& clause : meaning.clauses) {
        clause.hasUnreadWords = std::ranges::any_of(meaning.skipped, [&](TextSpan span) {
            return span.begin <= clause.words.end + 1 && span.end > clause.words.begin;
        });
    }
    return meaning;
}

Meaning parseUtterance(std::string_view text, const Lexicon& lexicon)
{
    if (countCharacters(text) > maxUtteranceCharacters) {
        return {.skipped = {{0, text.size()}}};
    }
    std::vector<Word> words = lexicon.wordsOf(text);
    const auto riddles = settleRiddles(words, text);
    Meaning meaning = meaningOf(words);
    meaning.riddles = riddles;
    return meaning;
}

bool isOpenTo(Seat seat, std::string_view question, const Lexicon& lexicon)
{
    // "D2, which one?" is for D2. A Director who is named further on is only spoken of.
    const auto words = lexicon.wordsOf(question);
    const auto opening = std::ranges::find_if(words, [](const Word& word) {
        return word.wordClass != WordClass::Owner && word.wordClass != WordClass::And;
    });
    return std::ranges::count(words.begin(), opening, WordClass::Owner, &Word::wordClass) == 0 ||
           std::any_of(words.begin(), opening,
                       [&](const Word& word) { return word.is(WordClass::Owner, seat); });
}

} // namespace tacit
