#pragma once

#include "language/grammar/lexicon.h"

#include <span>

namespace tacit {

/// Reads the phrases of the grid grammar from a list of words, which must outlive it. Each public rule either
/// returns a phrase and moves past it, or stays where it was. Descriptions are read in
/// description_phrases.cpp, and regions and relations in place_phrases.cpp.
class PhraseReader {
public:
    explicit PhraseReader(std::span<const Word> words) : m_words(words) {}

    bool atEnd() const { return m_next >= m_words.size(); }
    std::size_t position() const { return m_next; }
    /// Returns a word without taking it. Past the end, it returns a full stop.
    Word peek(std::size_t ahead = 0) const
    {
        return m_next + ahead < m_words.size() ? m_words[m_next + ahead] : Word{WordClass::Stop};
    }
    bool sees(WordClass wordClass, std::size_t ahead = 0) const { return peek(ahead).wordClass == wordClass; }
    Word take() { return m_words[m_next++]; }
    std::optional<Word> accept(WordClass wordClass)
    {
        return !atEnd() && sees(wordClass) ? std::optional(take()) : std::nullopt;
    }
    /// Returns the span from `first` to the last word that has been read.
    TextSpan spanSince(TextSpan first) const { return joined(first, m_words[m_next - 1].span); }

    std::optional<Description> description();
    /// Reads a phrase that adds to a description from further on: "three high", "in a row", "of the same
    /// size".
    bool qualifier(Description& description);
    std::optional<Region> region();
    std::optional<Relation> relation();
    std::optional<Side> heading();
    std::optional<Side> facing();

private:
    template <class Enum>
    bool accept(WordClass wordClass, Enum named)
    {
        return peek().is(wordClass, named) && accept(wordClass);
    }
    bool seesSide(std::size_t ahead = 0) const
    {
        return sees(WordClass::Side, ahead) || sees(WordClass::Extreme, ahead);
    }
    bool seesNoun(std::size_t ahead = 0) const
    {
        return sees(WordClass::Noun, ahead) || sees(WordClass::Nouns, ahead);
    }
    bool seesPreposition() const
    {
        return sees(WordClass::Preposition) || sees(WordClass::On) || sees(WordClass::To) ||
               sees(WordClass::From);
    }
    bool acceptPreposition() { return seesPreposition() && accept(peek().wordClass); }
    bool acceptArticle() { return accept(WordClass::Determiner, Determiner::Definite); }
    /// Runs a rule, and goes back if it finds nothing.
    template <class Rule>
    auto attempt(Rule rule)
    {
        const std::size_t start = m_next;
        auto found = rule();
        m_next = found ? m_next : start;
        return found;
    }

    std::optional<Description> simpleDescription();
    bool readNumber(Description& description);
    bool readModifier(Description& description);
    void readNoun(Description& description);
    bool readWhole(Description& description);
    bool readSelector(Description& description);
    bool readMeasure(Description& description);
    std::optional<RegionPart> regionPart(Region& region);
    void readSides(RegionPart& part);
    bool readLink(Relation& relation);
    bool readDirection(Relation& relation, bool hasDistance);
    bool readSupport(Relation& relation, bool toward, bool onlyAnEnd);
    void readFurtherSides(Relation& relation);
    bool readAnchor(Relation& relation);

    std::span<const Word> m_words;
    std::size_t m_next = 0;
    /// How deeply descriptions are nested, as in "the top of the end of the row". It limits the recursion.
    int m_depth = 0;
};

} // namespace tacit
