// Rewrites clipped and roundabout speech into the words that the phrase grammar has rules for.
#include "language/grammar/instruction.h"
#include "language/grammar/wording.h"

namespace tacit {
namespace {

using Class = WordClass;

template <class Enum>
Word wordOf(WordClass wordClass, Enum value, TextSpan span)
{
    return {wordClass, static_cast<int>(value), span};
}

/// Does the work of `spellOut`: it copies the words one by one, dropping, adding and replacing some on the
/// way.
class Speller {
public:
    explicit Speller(std::span<const Word> words) : m_words(words) {}

    std::vector<Word> spell()
    {
        for (; m_next < m_words.size(); ++m_next) {
            if (!dropsWords() && !dropsEachSquare() && !respellsPhrase()) {
                addUnsaid();
                m_spelt.push_back(respelt());
                m_phraseBegins = isBreak(m_spelt.back()) ? m_spelt.size() : m_phraseBegins;
            }
        }
        return std::move(m_spelt);
    }

private:
    Word before(std::size_t back) const
    {
        return m_spelt.size() >= back ? m_spelt[m_spelt.size() - back] : Word{Class::Stop};
    }
    Word peek(std::size_t ahead = 0) const
    {
        return m_next + ahead < m_words.size() ? m_words[m_next + ahead] : Word{Class::Stop};
    }

    /// Skips words that add nothing, such as "on the ground" (blocks drop there anyway) or the "right" of
    /// "right behind". Returns whether it skipped any.
    bool dropsWords()
    {
        const std::size_t article = peek(1).is(Class::Determiner, Determiner::Definite) ? 1 : 0;
        const Word place = peek(1 + article);
        const bool isGround = place.wordClass == Class::Ground ||
                              (place.is(Class::Area, Area::Board) && peek().wordClass == Class::On &&
                               peek(2 + article).wordClass != Class::Side);
        if (peek().isAnyOf(Class::On, Class::Preposition) && isGround &&
            peek(2 + article).wordClass != Class::Of) {
            m_next += 1 + article;
            return true;
        }
        const bool stresses =
            peek().is(Class::Side, Side::Right) &&
            peek(1).isAnyOf(Class::Link, Class::On, Class::Preposition, Class::Relation) &&
            !before(1).isAnyOf(Class::Determiner, Class::Its, Class::Side, Class::Heading, Class::Area,
                               Class::To, Class::Possessive, Class::On, Class::Extreme);
        const bool isInterjection = m_spelt.empty() && peek().is(Class::Side, Side::Right) &&
                                    peek(1).wordClass == Class::Comma && m_words.size() > 6;
        const bool isSingle = peek().is(Class::Number, 1) && before(1).wordClass == Class::Number &&
                              peek(1).isAnyOf(Class::Color, Class::Noun, Class::Nouns);
        return stresses || isInterjection || isSingle ||
               (peek().is(Class::Noun, Shape::Block) && before(1).is(Class::Noun, Shape::End));
    }

    void addUnsaid()
    {
        const bool isOfASide = before(1).wordClass == Class::Of &&
                               (before(2).isAnyOf(Class::Side, Class::Relation, Class::Link) ||
                                before(2).is(Class::Area, Area::Edge));
        const bool followsPlace = isOfASide || before(1).isAnyOf(Class::On, Class::Link, Class::From) ||
                                  before(1).is(Class::Verb, Verb::Remove) ||
                                  (before(1).wordClass == Class::Relation &&
                                   (before(1).as<Side>() != Side::Top || !isBreak(before(2))));
        // Several blocks on one square are a stack.
        const bool isOneSquare = peek().isAnyOf(Class::On, Class::Preposition) &&
                                 peek(1).wordClass == Class::Determiner &&
                                 peek(2).is(Class::Area, Area::Spot) && !peek(2).plural;
        if (isOneSquare && before(1).isAnyOf(Class::Nouns, Class::Color) && before(1).plural) {
            m_spelt.push_back(wordOf(Class::Laid, Shape::Stack, peek().span));
        }
        const bool isVerb = peek(1).isAnyOf(Class::Number, Class::Determiner, Class::Color, Class::Of);
        if (before(1).wordClass == Class::Extreme && before(2).wordClass == Class::Determiner &&
            isBreak(peek()) && before(3).wordClass == Class::Of) {
            m_spelt.push_back({Class::Number, 1, before(1).span}); // "On top of the leftmost".
        }
        if (followsPlace && (peek().isAnyOf(Class::Color, Class::Extreme) ||
                             (peek().is(Class::Noun, Shape::Stack) && !isVerb))) {
            m_spelt.push_back(wordOf(Class::Determiner, Determiner::Definite, peek().span));
        }
    }

    /// Rewrites "the tall one gets a red", which names the place first, as "on the tall one put a red".
    Word turnedRound(const Word& gets)
    {
        if (before(1).isAnyOf(Class::Side, Class::Extreme) && before(2).wordClass == Class::Determiner) {
            m_spelt.push_back({Class::Number, 1, before(1).span});
        }
        const auto phrase = std::span(m_spelt).subspan(m_phraseBegins);
        if (phrase.size() > 2 && phrase[0].is(Class::Number, 1) && phrase[1].wordClass == Class::Of) {
            phrase[0] = {Class::On, 0, phrase[0].span}; // "One of the reds".
            phrase.back().plural = false;
            m_spelt.erase(m_spelt.begin() + static_cast<std::ptrdiff_t>(m_phraseBegins) + 1);
        } else if (!phrase.empty() && phrase[0].wordClass == Class::Determiner &&
                   std::ranges::count(phrase, Class::Area, &Word::wordClass) == 0) {
            m_spelt.insert(m_spelt.begin() + static_cast<std::ptrdiff_t>(m_phraseBegins),
                           {Class::On, 0, m_spelt[m_phraseBegins].span});
        }
        return wordOf(Class::Verb, Verb::Place, gets.span);
    }

    /// Turns "off" into "from". In a phrase with no verb, such as "red off the top", it also adds "remove".
    Word offAsPlace(const Word& off)
    {
        const auto phrase = m_spelt.begin() + static_cast<std::ptrdiff_t>(m_phraseBegins);
        if (phrase != m_spelt.end() && std::none_of(phrase, m_spelt.end(), [](const Word& word) {
                return word.wordClass == Class::Verb;
            })) {
            const bool isBare = phrase->wordClass == Class::Color;
            const auto verb = m_spelt.insert(phrase, wordOf(Class::Verb, Verb::Remove, phrase->span));
            if (isBare) {
                m_spelt.insert(verb + 1, wordOf(Class::Determiner, Determiner::Definite, verb->span));
            }
        }
        return {Class::From, 0, off.span};
    }

    /// "On each of the three empty squares between them" fills the place that the link names.
    bool dropsEachSquare()
    {
        std::size_t ahead = peek().is(Class::Number, 1) && isBreak(before(1)) ? 1 : 0;
        ahead += peek(ahead).isAnyOf(Class::On, Class::Preposition) ? 1 : 0;
        const bool isEach = peek(ahead).is(Class::Determiner, Determiner::Each);
        bool isSeveral = isEach;
        const std::size_t first = ahead;
        for (; ahead < first + 6 &&
               peek(ahead).isAnyOf(Class::Determiner, Class::Of, Class::Number, Class::Empty, Class::Link);
             ++ahead) {
            isSeveral = isSeveral || (peek(ahead).wordClass == Class::Number && peek(ahead).value > 1);
        }
        const bool isFilled =
            peek(ahead + 1).is(Class::Link, Link::Between) || peek(ahead + 1).is(Class::Link, Link::Around);
        if (peek(first).wordClass != Class::Determiner || !peek(ahead).is(Class::Area, Area::Spot) ||
            !(isSeveral || peek(ahead).plural) || (!isFilled && !(isEach && isBreak(peek(ahead + 1))))) {
            return false;
        }
        m_spelt.push_back(wordOf(Class::Figure, FormWord::Whole, peek(ahead).span));
        m_next += ahead;
        return true;
    }

    /// "One of the back corners" is a back corner, and "its right end" is the right end of it.
    bool respellsPhrase()
    {
        const std::size_t noun = peek(3).isAnyOf(Class::Side, Class::Number) ? 4 : 3;
        if (peek().is(Class::Number, 1) && peek(1).wordClass == Class::Of &&
            peek(noun).is(Class::Area, Area::Corner)) {
            m_spelt.push_back(peek(2));
            if (peek(3).wordClass == Class::Side) {
                m_spelt.push_back(peek(3));
            }
            m_spelt.push_back(wordOf(Class::Area, Area::Corner, peek(noun).span));
            m_next += noun;
            return true;
        }
        if (peek().wordClass == Class::Its && peek(1).wordClass == Class::Side &&
            peek(2).is(Class::Noun, Shape::End)) {
            const TextSpan end = peek(2).span;
            m_spelt.insert(m_spelt.end(),
                           {wordOf(Class::Determiner, Determiner::Definite, peek().span), peek(1), peek(2),
                            Word{Class::Of, 0, end}, wordOf(Class::Determiner, Determiner::Pronoun, end)});
            m_next += 2;
            return true;
        }
        return false;
    }

    Word respelt()
    {
        const Word word = peek();
        if (word.wordClass == Class::Off) {
            return offAsPlace(word);
        }
        if (word.wordClass == Class::From && before(1).wordClass == Class::Relation) {
            return {Class::Of, 0, word.span}; // "In front from".
        }
        if (word.is(Class::Figure, FormWord::Gets)) {
            return turnedRound(word);
        }
        if (word.is(Class::Area, Area::Spot) &&
            (before(2).wordClass == Class::Times ||
             (before(1).wordClass == Class::Color && before(3).wordClass == Class::Times))) {
            return wordOf(Class::Nouns, Shape::Block, word.span); // "A 2x2 square".
        }
        if (word.wordClass == Class::With && before(1).wordClass == Class::Number &&
            peek(1).wordClass == Class::Number) {
            return {Class::Times, 0, word.span}; // "Two by two".
        }
        const std::size_t side = peek(1).wordClass == Class::To ? 3 : 1;
        const bool leadsOn = word.wordClass == Class::Heading || word.is(Class::Verb, Verb::Extend);
        if (leadsOn && peek(side).wordClass == Class::Side && peek(side + 1).wordClass == Class::From &&
            !peek(side + 3).isAnyOf(Class::Side, Class::Area, Class::Extreme)) {
            return wordOf(Class::Laid, Shape::Row, word.span); // "Going left from the red one".
        }
        return word;
    }

    std::span<const Word> m_words;
    std::size_t m_next = 0;
    std::vector<Word> m_spelt;
    std::size_t m_phraseBegins = 0;
};

} // namespace

void spellOut(std::vector<Word>& words)
{
    words = Speller(words).spell();
}

} // namespace tacit
