#pragma once

#include "language/lexicon.h"

#include <span>

namespace tacit {

/// The phrase grammar. Each rule either returns a phrase and moves past it, or stays where it was.
class PhraseReader {
public:
    explicit PhraseReader(std::span<const Word> words) : m_words(words) {}

    bool atEnd() const { return m_next >= m_words.size(); }
    /// A full stop past the end.
    Word peek(std::size_t ahead = 0) const;
    bool sees(WordClass wordClass, std::size_t ahead = 0) const { return peek(ahead).wordClass == wordClass; }
    Word take();

    std::optional<Description> description();
    std::optional<Region> region();
    std::optional<Relation> relation();
    std::optional<Side> heading();

private:
    std::optional<Word> accept(WordClass wordClass);
    bool acceptPreposition();
    bool acceptArticle();
    TextSpan spanFrom(std::size_t start) const;
    template <class Phrase>
    std::optional<Phrase> giveUp(std::size_t start)
    {
        m_next = start;
        return std::nullopt;
    }

    std::optional<Description> simpleDescription();
    void readModifiers(Description& description);
    bool readNoun(Description& description);
    void readMeasure(Description& description);
    std::optional<RegionPart> regionPart(Region& region);
    void readSides(RegionPart& part);
    bool readAnchor(Relation& relation);
    bool readDirection(Relation& relation, bool hasDistance);

    std::span<const Word> m_words;
    std::size_t m_next = 0;
};

} // namespace tacit
