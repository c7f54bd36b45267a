// Clipped and roundabout speech, put into the words that the phrase grammar has rules for.
#include "language/instruction.h"
#include "language/wording.h"

namespace tacit {
namespace {

using Class = WordClass;

template <class Enum>
Word wordOf(WordClass wordClass, Enum value, TextSpan span)
{
    return {wordClass, static_cast<int>(value), span};
}

class Speller {
public:
    explicit Speller(std::span<const Word> words) : m_words(words) {}

    std::vector<Word> spell()
    {
        for (; m_next < m_words.size(); ++m_next) {
            if (!dropsWords()) {
                addArticle();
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

    /// Passes over words that add nothing where blocks drop by themselves.
    bool dropsWords()
    {
        const std::size_t article = peek(1).is(Class::Determiner, Determiner::Definite) ? 1 : 0;
        const Word place = peek(1 + article);
        const bool isGround = place.wordClass == Class::Ground || (place.is(Class::Area, Area::Board) && peek().wordClass == Class::On && peek(2 + article).wordClass != Class::Side);
        if (peek().isAnyOf(Class::On, Class::Preposition) && isGround && peek(2 + article).wordClass != Class::Of) {
            m_next += 1 + article;
            return true;
        }
        const bool stresses = peek().is(Class::Side, Side::Right) && peek(1).isAnyOf(Class::Link, Class::On, Class::Preposition, Class::Relation) &&
                              !before(1).isAnyOf(Class::Determiner, Class::Its, Class::Side, Class::Heading, Class::Area, Class::To, Class::Possessive, Class::On, Class::Extreme);
        return stresses || (peek().is(Class::Noun, Shape::Block) && before(1).is(Class::Noun, Shape::End));
    }

    void addArticle()
    {
        const bool isOfASide = before(1).wordClass == Class::Of && (before(2).isAnyOf(Class::Side, Class::Relation, Class::Link) || before(2).is(Class::Area, Area::Edge));
        const bool followsPlace = isOfASide || before(1).isAnyOf(Class::On, Class::Link, Class::From) || before(1).is(Class::Verb, Verb::Remove) ||
                                  (before(1).wordClass == Class::Relation && (before(1).as<Side>() != Side::Top || !isBreak(before(2))));
        const bool isVerb = peek(1).isAnyOf(Class::Number, Class::Determiner, Class::Color, Class::Of);
        if (followsPlace && (peek().wordClass == Class::Color || (peek().is(Class::Noun, Shape::Stack) && !isVerb))) {
            m_spelt.push_back(wordOf(Class::Determiner, Determiner::Definite, peek().span));
        }
    }

    /// "The tall one gets a red" names the place first.
    Word turnedRound(const Word& gets)
    {
        if (before(1).isAnyOf(Class::Side, Class::Extreme) && before(2).wordClass == Class::Determiner) {
            m_spelt.push_back({Class::Number, 1, before(1).span});
        }
        if (m_phraseBegins < m_spelt.size() && m_spelt[m_phraseBegins].wordClass == Class::Determiner) {
            m_spelt.insert(m_spelt.begin() + static_cast<std::ptrdiff_t>(m_phraseBegins), {Class::On, 0, m_spelt[m_phraseBegins].span});
        }
        return wordOf(Class::Verb, Verb::Place, gets.span);
    }

    Word respelt()
    {
        const Word word = peek();
        if (word.is(Class::Figure, Figure::Gets)) {
            return turnedRound(word);
        }
        if (word.is(Class::Area, Area::Spot) && (before(2).wordClass == Class::Times || (before(1).wordClass == Class::Color && before(3).wordClass == Class::Times))) {
            return wordOf(Class::Nouns, Shape::Block, word.span); // "A 2x2 square".
        }
        if (word.wordClass == Class::With && before(1).wordClass == Class::Number && peek(1).wordClass == Class::Number) {
            return {Class::Times, 0, word.span}; // "Two by two".
        }
        const std::size_t side = peek(1).wordClass == Class::To ? 3 : 1;
        const bool leadsOn = word.wordClass == Class::Heading || word.is(Class::Verb, Verb::Extend);
        if (leadsOn && peek(side).wordClass == Class::Side && peek(side + 1).wordClass == Class::From) {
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
