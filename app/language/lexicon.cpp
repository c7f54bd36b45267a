#include "language/lexicon.h"

#include "language/tokens.h"

#include <fmt/format.h>

#include <charconv>

namespace tacit {
namespace {

std::optional<int> numberIn(std::string_view text)
{
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    constexpr int largest = 9999;
    const bool whole = error == std::errc{} && end == text.data() + text.size();
    return whole && value >= 0 && value <= largest ? std::optional(value) : std::nullopt;
}

template <class Enum>
std::optional<int> enumeratorNamed(std::string_view name)
{
    const auto value = fromName<Enum>(name);
    return value ? std::optional(static_cast<int>(*value)) : std::nullopt;
}

std::optional<int> valueFor(WordClass wordClass, std::string_view name)
{
    switch (wordClass) {
    case WordClass::Color:
        return enumeratorNamed<Color>(name);
    case WordClass::Size:
        return enumeratorNamed<PieceSize>(name);
    case WordClass::Number:
    case WordClass::Ordinal:
        return numberIn(name);
    case WordClass::Noun:
    case WordClass::Nouns:
        return enumeratorNamed<Shape>(name);
    case WordClass::Determiner:
        return enumeratorNamed<Determiner>(name);
    case WordClass::Owner:
        return enumeratorNamed<Seat>(name);
    case WordClass::Age:
        return enumeratorNamed<Age>(name);
    case WordClass::Side:
    case WordClass::Extreme:
    case WordClass::Relation:
        return enumeratorNamed<Side>(name);
    case WordClass::Area:
        return enumeratorNamed<Area>(name);
    case WordClass::Verb:
        return enumeratorNamed<Intent>(name);
    case WordClass::Topic:
        return enumeratorNamed<Topic>(name);
    default:
        return name.empty() ? std::optional(0) : std::nullopt;
    }
}

std::string keyOf(std::span<const Token> tokens)
{
    std::string key;
    for (const Token& token : tokens) {
        key.append(token.text).append(" ");
    }
    return key;
}

Word wordOutsideLexicon(const Token& token)
{
    if (const auto number = numberIn(token.text)) {
        return {WordClass::Number, *number, token.span};
    }
    if (token.text == "," || token.text == ":") {
        return {WordClass::Comma, 0, token.span};
    }
    const bool stops =
        token.text.size() == 1 && std::string_view(".;!?").find(token.text) != std::string::npos;
    return {stops ? WordClass::Stop : WordClass::Unknown, 0, token.span};
}

} // namespace

tl::expected<Lexicon, LexiconFault> Lexicon::parse(std::string_view source)
{
    Lexicon lexicon;
    int lineNumber = 0;
    const auto fault = [&](std::string cause) {
        return tl::make_unexpected(LexiconFault{lineNumber, std::move(cause)});
    };
    for (const std::string_view raw : split(source, '\n')) {
        ++lineNumber;
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        const auto colon = line.find(':');
        if (colon == std::string_view::npos) {
            return fault("expected \"CLASS [VALUE]: phrase, phrase\"");
        }
        const std::string_view head = trimmed(line.substr(0, colon));
        const std::string_view className = head.substr(0, head.find(' '));
        const auto wordClass = fromName<WordClass>(className);
        const auto value =
            wordClass ? valueFor(*wordClass, trimmed(head.substr(className.size()))) : std::nullopt;
        if (!value) {
            return fault(fmt::format("\"{}\" is not a word class with a value that fits it", head));
        }
        for (const std::string_view phrase : split(line.substr(colon + 1), ',')) {
            const auto tokens = tokenise(phrase);
            if (!tokens.empty() &&
                !lexicon.m_phrases.emplace(keyOf(tokens), Word{*wordClass, *value}).second) {
                return fault(fmt::format("\"{}\" is listed twice", trimmed(phrase)));
            }
            lexicon.m_longestPhrase = std::max(lexicon.m_longestPhrase, tokens.size());
        }
    }
    return lexicon;
}

std::vector<Word> Lexicon::wordsOf(std::string_view text) const
{
    const auto tokens = tokenise(text);
    std::vector<Word> words;
    for (std::size_t index = 0; index < tokens.size();) {
        Word word = wordOutsideLexicon(tokens[index]);
        std::size_t length = 1;
        std::string key;
        for (std::size_t taken = 1; taken <= m_longestPhrase && index + taken <= tokens.size(); ++taken) {
            const Token& last = tokens[index + taken - 1];
            key += keyOf({&last, 1});
            if (const auto entry = m_phrases.find(key); entry != m_phrases.end()) {
                word = entry->second;
                word.span = joined(tokens[index].span, last.span);
                length = taken;
            }
        }
        if (word.wordClass != WordClass::Filler) {
            words.push_back(word);
        }
        index += length;
    }
    return words;
}

} // namespace tacit
