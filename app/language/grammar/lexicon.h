#pragma once

#include "language/grammar/meaning.h"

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
    Mention,
    /// It removes what is there, and fetches what is not: "take a red one".
    Take,
    /// It says where a piece lies, and asks for nothing by itself: "sits", "covering".
    Lie,
    IsRight,
    IsWrong,
    Agree,
};
constexpr auto namesOf(Verb /*tag*/)
{
    return nameList("place", "stack", "remove", "replace", "move", "extend", "fill", "cover", "surround",
                    "connect", "repeat", "claim", "is-built", "is-empty", "mention", "take", "lie",
                    "is-right", "is-wrong", "agree");
}

/// Words that shape what is built on the speaker game's grid.
enum class FormWord : std::uint8_t { Copy, Diagonal, Taller, Shorter, AsTall, Whole, Downward, Gets };
constexpr auto namesOf(FormWord /*tag*/)
{
    return nameList("copy", "diagonal", "taller", "shorter", "as-tall", "whole", "downward", "gets");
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
    Condition,
    Later,
    Purpose,
    Card,
    Assent,
    Nothing,
    Outside,
    Elsewhere,
    Off,
    Caveat,
    Except,
    Until,
    Figure,
};
constexpr auto namesOf(WordClass /*tag*/)
{
    return nameList("unknown", "color", "size", "number", "ordinal", "noun", "nouns", "determiner",
                    "possessive", "owner", "age", "side", "extreme", "area", "ground", "empty", "there",
                    "relation", "link", "preposition", "on", "to", "of", "its", "with", "from", "heading",
                    "facing", "dimension", "laid", "same", "times", "verb", "and", "then", "comma", "stop",
                    "query", "topic", "shade", "complete", "negation", "correction", "hesitation", "earlier",
                    "before", "riddle", "hint", "chatter", "filler", "alias", "condition", "later", "purpose",
                    "card", "assent", "nothing", "outside", "elsewhere", "off", "caveat", "except", "until",
                    "figure");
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
    template <class... Classes>
    bool isAnyOf(Classes... classes) const
    {
        return ((wordClass == classes) || ...);
    }
};

struct LexiconFault {
    int line = 0;
    std::string cause;
};

struct Token;

/// The phrases that one kind of board is spoken of in.
class Vocabulary {
public:
    /// Returns what is wrong with the line, if anything is.
    std::optional<std::string> add(std::string_view head, std::string_view phrases);
    /// Lets the lines that follow give a listed phrase another meaning.
    void beginSection() { m_listed.clear(); }
    /// The text as words, longest phrase first, with slips of spelling mended.
    std::vector<Word> wordsOf(std::string_view text) const;

private:
    std::vector<Token> mended(const std::vector<Token>& tokens) const;
    std::vector<Word> lookUp(const std::vector<Token>& tokens) const;

    /// An alias stands for several words.
    std::unordered_map<std::string, std::vector<Word>> m_phrases;
    std::unordered_set<std::string> m_listed;
    std::unordered_set<std::string> m_phraseStarts;
    std::unordered_set<std::string> m_spellings;
    /// The words that a misspelling may be mended to.
    std::vector<std::string> m_keyWords;
};

/// The grammar's words, from lines such as `color red: red, crimson`. Lines under the heading `[grid]` or
/// `[wall]` serve one kind of board, since "row" and "top" mean other things on each.
class Lexicon {
public:
    static tl::expected<Lexicon, LexiconFault> parse(std::string_view source);

    /// The words as they are meant on a grid of single blocks.
    std::vector<Word> wordsOf(std::string_view text) const { return m_grid.wordsOf(text); }
    /// The words as they are meant in the Director game.
    std::vector<Word> wallWordsOf(std::string_view text) const { return m_wall.wordsOf(text); }

private:
    Vocabulary m_grid;
    Vocabulary m_wall;
};

} // namespace tacit
