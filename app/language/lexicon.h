#pragma once

#include "language/meaning.h"

#include <tl/expected.hpp>

#include <unordered_map>
#include <unordered_set>

namespace tacit {

enum class Verb : std::uint8_t {
    Place,
    Stack,
    Remove,
    Replace,
    Move,
    Extend,
    Fill,
    Cover,
    Surround,
    Connect,
    Repeat,
    Claim,
    IsBuilt,
    IsEmpty,
    Mention
};
constexpr auto namesOf(Verb /*tag*/)
{
    return nameList("place", "stack", "remove", "replace", "move", "extend", "fill", "cover", "surround",
                    "connect", "repeat", "claim", "is-built", "is-empty", "mention");
}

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
    Empty,
    There,
    Relation,
    Link,
    Preposition,
    On,
    To,
    Of,
    Its,
    With,
    From,
    Heading,
    Facing,
    Dimension,
    Laid,
    Same,
    Times,
    Verb,
    And,
    Then,
    Comma,
    Stop,
    Query,
    Topic,
    Shade,
    Complete,
    Negation,
    Correction,
    Hesitation,
    Earlier,
    Before,
    Riddle,
    Hint,
    Chatter,
    Filler,
    Alias,
};
constexpr auto namesOf(WordClass /*tag*/)
{
    return nameList("unknown", "color", "size", "number", "ordinal", "noun", "nouns", "determiner",
                    "possessive", "owner", "age", "side", "extreme", "area", "ground", "empty", "there",
                    "relation", "link", "preposition", "on", "to", "of", "its", "with", "from", "heading",
                    "facing", "dimension", "laid", "same", "times", "verb", "and", "then", "comma", "stop",
                    "query", "topic", "shade", "complete", "negation", "correction", "hesitation", "earlier",
                    "before", "riddle", "hint", "chatter", "filler", "alias");
}

/// A word or fixed phrase of the text. `value` is a number, or the enumerator that goes with the class.
struct Word {
    WordClass wordClass = WordClass::Unknown;
    int value = 0;
    TextSpan span;
    /// It ends in "s": "reds", "corners".
    bool plural = false;

    template <class Enum>
    Enum as() const
    {
        return static_cast<Enum>(value);
    }
    template <class Enum>
    bool is(WordClass wanted, Enum named) const
    {
        return wordClass == wanted && as<Enum>() == named;
    }
};

struct LexiconFault {
    int line = 0;
    std::string cause;
};

struct Token;

/// The vocabulary, from lines such as `color red: red, crimson`.
class Lexicon {
public:
    static tl::expected<Lexicon, LexiconFault> parse(std::string_view source);

    /// The text as words, longest phrase first, with slips of spelling mended.
    std::vector<Word> wordsOf(std::string_view text) const;

private:
    std::optional<std::string> add(std::string_view head, std::string_view phrases);
    std::vector<Token> mended(const std::vector<Token>& tokens) const;
    std::vector<Word> lookUp(const std::vector<Token>& tokens) const;

    /// An alias stands for several words.
    std::unordered_map<std::string, std::vector<Word>> m_phrases;
    std::unordered_set<std::string> m_phraseStarts;
    std::unordered_set<std::string> m_spellings;
    /// The words that a misspelling may be mended to.
    std::vector<std::string> m_keyWords;
};

} // namespace tacit
