#include "language/grammar/lexicon.h"

#include "language/grammar/tokens.h"

#include <fmt/format.h>

#include <charconv>

namespace tacit {
namespace {

std::optional<int> numberIn(std::string_view text)
{
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    constexpr int largest = 999;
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
    case WordClass::Hint:
        return enumeratorNamed<Color>(name);
    case WordClass::Size:
        return enumeratorNamed<PieceSize>(name);
    case WordClass::Number:
    case WordClass::Ordinal:
        return numberIn(name);
    case WordClass::Noun:
    case WordClass::Nouns:
    case WordClass::Laid:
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
    case WordClass::Link:
        return enumeratorNamed<Link>(name);
    case WordClass::Verb:
        return enumeratorNamed<Verb>(name);
    case WordClass::Figure:
        return enumeratorNamed<FormWord>(name);
    case WordClass::Topic:
    case WordClass::Same:
        return enumeratorNamed<Topic>(name);
    default:
        return name.empty() ? std::optional(0) : std::nullopt;
    }
}

/// "gs", "L0" and "b2" are notation, not English.
bool isCode(std::string_view text)
{
    const bool pieceCode = text.size() == 2 &&
                           std::string_view("rgbyo").find(text[0]) != std::string_view::npos &&
                           (text[1] == 's' || text[1] == 'l');
    const bool cellCode = text.size() >= 2 && text.size() <= 4 && text[0] >= 'a' && text[0] <= 'z' &&
                          text[1] >= '0' && text[1] <= '9';
    return pieceCode || cellCode;
}

void addUnlisted(const Token& token, std::vector<Word>& words)
{
    std::string product = token.text;
    if (const std::size_t sign = product.find("×"); sign != std::string::npos) {
        product[sign] = 'x';
        product.erase(sign + 1, std::string_view("×").size() - 1);
    }
    const auto factors = split(product, 'x');
    if (factors.size() <= 3 &&
        std::ranges::all_of(factors, [](std::string_view factor) { return numberIn(factor).has_value(); })) {
        for (const std::string_view& factor : factors) {
            if (&factor != &factors.front()) {
                words.push_back({WordClass::Times, 0, token.span});
            }
            words.push_back({WordClass::Number, *numberIn(factor), token.span});
        }
        return;
    }
    const std::string_view text = token.text;
    WordClass wordClass = isCode(text) ? WordClass::Riddle : WordClass::Unknown;
    if (text == "*") {
        wordClass = WordClass::Correction;
    } else if (text == "," || text == ":") {
        wordClass = WordClass::Comma;
    } else if (text == "." || text == ";" || text == "!" || text == "?") {
        wordClass = WordClass::Stop;
    }
    words.push_back({wordClass, static_cast<int>(text == "?"), token.span});
}

/// Whether the two differ by at most one slip: a letter added, dropped or changed, or two neighbours swapped.
bool isOneSlipApart(std::string_view a, std::string_view b)
{
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (a.size() != b.size()) {
        return a.size() > b.size() ? a.substr(1) == b : b.substr(1) == a;
    }
    return a.size() < 2 || a.substr(1) == b.substr(1) ||
           (a[0] == b[1] && a[1] == b[0] && a.substr(2) == b.substr(2));
}

} // namespace

std::optional<std::string> Vocabulary::add(std::string_view head, std::string_view phrases)
{
    const std::string_view className = head.substr(0, head.find(' '));
    const std::string_view argument = trimmed(head.substr(className.size()));
    const auto wordClass = fromName<WordClass>(className);
    std::vector<Word> meaning;
    if (wordClass == WordClass::Alias) {
        meaning = lookUp(tokenise(argument));
    } else if (const auto value = wordClass ? valueFor(*wordClass, argument) : std::nullopt) {
        meaning = {{*wordClass, *value}};
    }
    if (meaning.empty() || std::ranges::count(meaning, WordClass::Unknown, &Word::wordClass) > 0) {
        return fmt::format(
            "\"{}\" is neither a word class with a value that fits it, nor an alias of words listed above",
            head);
    }
    const bool isKey = wordClass != WordClass::Chatter && wordClass != WordClass::Filler &&
                       wordClass != WordClass::Hint && wordClass != WordClass::Riddle &&
                       wordClass != WordClass::Elsewhere && wordClass != WordClass::Caveat &&
                       wordClass != WordClass::Correction;
    for (const std::string_view phrase : split(phrases, ',')) {
        const auto tokens = tokenise(phrase);
        std::string key;
        for (const Token& token : tokens) {
            key.append(token.text).append(" ");
            m_phraseStarts.insert(key);
            m_spellings.insert(token.text);
        }
        if (key.empty()) {
            continue;
        }
        if (!m_listed.insert(key).second) {
            return fmt::format("\"{}\" is listed twice", trimmed(phrase));
        }
        m_phrases[key] = meaning;
        if (isKey && tokens.size() == 1) {
            m_keyWords.push_back(tokens.front().text);
        }
    }
    return std::nullopt;
}

tl::expected<Lexicon, LexiconFault> Lexicon::parse(std::string_view source)
{
    Lexicon lexicon;
    std::vector<Vocabulary*> served{&lexicon.m_grid, &lexicon.m_wall};
    int lineNumber = 0;
    for (const std::string_view raw : split(source, '\n')) {
        ++lineNumber;
        const std::string_view line = trimmed(raw);
        if (line.empty() || line.starts_with('#')) {
            continue;
        }
        if (line == "[grid]" || line == "[wall]") {
            served = {line == "[grid]" ? &lexicon.m_grid : &lexicon.m_wall};
            served.front()->beginSection();
            continue;
        }
        const auto colon = line.find(':');
        for (Vocabulary* vocabulary : served) {
            auto fault = colon == std::string_view::npos
                             ? "expected \"CLASS [VALUE]: phrase, phrase\""
                             : vocabulary->add(trimmed(line.substr(0, colon)), line.substr(colon + 1));
            if (fault) {
                return tl::make_unexpected(LexiconFault{lineNumber, std::move(*fault)});
            }
        }
    }
    return lexicon;
}

std::vector<Token> Vocabulary::mended(const std::vector<Token>& tokens) const
{
    constexpr std::size_t longestWord = 24;
    // Mending is slow, and a text with more unknown words than this is not just English with a few slips.
    int tries = 200;
    std::vector<Token> result;
    result.reserve(tokens.size());
    for (const Token& token : tokens) {
        result.push_back(token);
        const std::string& text = token.text;
        if (text.size() < 3 || text.size() > longestWord || m_spellings.contains(text) || tries-- <= 0) {
            continue;
        }
        // A changed letter in a short word too often makes another real word.
        const auto near = std::ranges::find_if(m_keyWords, [&](const std::string& word) {
            return word[0] == text[0] && std::max(word.size(), text.size()) >= 4 &&
                   isOneSlipApart(word, text) &&
                   (word.size() != text.size()
                        ? word.size() >= 4 || text.find(word.back(), word.size()) != std::string::npos
                        : word.size() >= 5 || std::ranges::is_permutation(word, text));
        });
        if (near != m_keyWords.end()) {
            result.back().text = *near;
            continue;
        }
        // The token may be two words typed without a space.
        for (std::size_t cut = 3; cut + 3 <= text.size(); ++cut) {
            if (m_phrases.contains(text.substr(0, cut) + " ") &&
                std::ranges::count(m_keyWords, text.substr(cut)) > 0) {
                result.back().text = text.substr(0, cut);
                result.push_back({text.substr(cut), token.span});
                break;
            }
        }
    }
    return result;
}

std::vector<Word> Vocabulary::lookUp(const std::vector<Token>& tokens) const
{
    std::vector<Word> words;
    words.reserve(tokens.size());
    for (std::size_t index = 0; index < tokens.size();) {
        const std::vector<Word>* longest = nullptr;
        std::size_t end = index + 1;
        std::string key;
        for (std::size_t next = index;
             next < tokens.size() && m_phraseStarts.contains(key.append(tokens[next].text).append(" "));
             ++next) {
            if (const auto entry = m_phrases.find(key); entry != m_phrases.end()) {
                longest = &entry->second;
                end = next + 1;
            }
        }
        if (longest == nullptr) {
            addUnlisted(tokens[index], words);
        } else {
            for (Word word : *longest) {
                word.span = joined(tokens[index].span, tokens[end - 1].span);
                word.plural = tokens[end - 1].text.ends_with('s');
                words.push_back(word);
            }
        }
        index = end;
    }
    return words;
}

std::vector<Word> Vocabulary::wordsOf(std::string_view text) const
{
    return lookUp(mended(tokenise(text)));
}

} // namespace tacit
