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
    /// "Take" removes a piece that is on the board, and fetches one that is not: "take a red one".
    Take,
    /// These verbs say where a piece lies, and ask for nothing by themselves: "sits", "covering".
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

/// The roles that a word can have in the grammar. The words of each class are listed in lexicon/english.txt.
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
    /// True if the word ends in "s": "reds", "corners".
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

/// Says which line of a lexicon could not be parsed, and why.
struct LexiconFault {
    int line = 0;
    std::string cause;
};

struct Token;

/// Maps the phrases used about one kind of board to their meanings as `Word`s. A `Lexicon` owns one
/// vocabulary for grids and one for walls.
class Vocabulary {
public:
    /// Adds one line of the lexicon, given as the parts before and after its colon. Returns what is wrong
    /// with the line, if anything is.
    std::optional<std::string> add(std::string_view head, std::string_view phrases);
    /// Lets the lines that follow give a listed phrase another meaning.
    void beginSection() { m_listed.clear(); }
    /// Turns the text into words. Slips of spelling are mended, and the longest phrase that matches wins.
    std::vector<Word> wordsOf(std::string_view text) const;

private:
    std::vector<Token> mended(const std::vector<Token>& tokens) const;
    std::vector<Word> lookUp(const std::vector<Token>& tokens) const;

    /// Maps each phrase to its meaning, which is one word unless the phrase is an alias for several.
    std::unordered_map<std::string, std::vector<Word>> m_phrases;
    std::unordered_set<std::string> m_listed;
    std::unordered_set<std::string> m_phraseStarts;
    std::unordered_set<std::string> m_spellings;
    /// The words that a misspelling may be mended to.
    std::vector<std::string> m_keyWords;
};

/// Holds the words that the grammar knows, parsed from lines such as `color red: red, crimson`. Lines under
/// the heading `[grid]` or `[wall]` serve one kind of board, since "row" and "top" mean different things on
/// each.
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
