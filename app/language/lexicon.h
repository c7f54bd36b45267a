#pragma once

#include "language/meaning.h"

#include <tl/expected.hpp>

#include <unordered_map>

namespace tacit {

enum class WordClass : std::uint8_t {
    Unknown,
    Color,
    Size,
    Number,
    Ordinal,
    Noun,
    Nouns,
    Determiner,
    Possessive,
    Owner,
    Age,
    Side,
    Extreme,
    Area,
    Ground,
    Relation,
    Beside,
    Preposition,
    On,
    To,
    Of,
    Its,
    Heading,
    Dimension,
    Verb,
    And,
    Then,
    Comma,
    Stop,
    Topic,
    Complete,
    Negation,
    Courtesy,
    Filler,
};
constexpr auto namesOf(WordClass /*tag*/)
{
    return nameList("unknown", "color", "size", "number", "ordinal", "noun", "nouns", "determiner",
                    "possessive", "owner", "age", "side", "extreme", "area", "ground", "relation", "beside",
                    "preposition", "on", "to", "of", "its", "heading", "dimension", "verb", "and", "then",
                    "comma", "stop", "topic", "complete", "negation", "courtesy", "filler");
}

/// A word or fixed phrase of the text. `value` is a number, or the enumerator that goes with the class.
struct Word {
    WordClass wordClass = WordClass::Unknown;
    int value = 0;
    TextSpan span;

    template <class Enum>
    Enum as() const
    {
        return static_cast<Enum>(value);
    }
};

struct LexiconFault {
    int line = 0;
    std::string cause;
};

/// The vocabulary, from lines such as `color red: red, crimson`.
class Lexicon {
public:
    static tl::expected<Lexicon, LexiconFault> parse(std::string_view source);

    /// The text as words, longest phrase first. Fillers are left out.
    std::vector<Word> wordsOf(std::string_view text) const;

private:
    std::unordered_map<std::string, Word> m_phrases;
    std::size_t m_longestPhrase = 1;
};

} // namespace tacit
