#include "language/grammar/tokens.h"

#include <algorithm>
#include <array>

namespace tacit {
namespace {

template <std::size_t Count>
std::size_t lengthOfPrefix(std::string_view text, const std::array<std::string_view, Count>& prefixes)
{
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix)) {
            return prefix.size();
        }
    }
    return 0;
}

std::size_t apostropheAt(std::string_view text)
{
    return lengthOfPrefix(text, std::to_array<std::string_view>({"'", "’", "‘"}));
}

std::size_t separatorAt(std::string_view text)
{
    if (std::string_view(" \t\r\n-\"*_()[]").find(text.front()) != std::string_view::npos) {
        return 1;
    }
    return lengthOfPrefix(text, std::to_array<std::string_view>({"\u00A0", "“", "”", "–", "—"}));
}

bool isWordByte(char byte)
{
    return (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ||
           static_cast<unsigned char>(byte) >= 0x80;
}

/// In chat, a lone star marks the word that it touches as a correction. Stars in pairs are emphasis.
void markStarredWord(std::string_view text, std::vector<Token>& tokens)
{
    const std::size_t star = text.find('*');
    if (star == std::string_view::npos || star != text.rfind('*')) {
        return;
    }
    const auto word = std::ranges::find_if(tokens, [star](const Token& token) {
        return token.span.begin == star + 1 || token.span.end == star;
    });
    if (word != tokens.end()) {
        tokens.insert(word, {"*", word->span});
    }
}

/// Drops the numbers of a numbered list, which count steps and not pieces.
void dropListNumbers(std::string_view text, std::vector<Token>& tokens)
{
    const auto marker = [&](int number) {
        return std::ranges::find_if(tokens, [&](const Token& token) {
            const std::string_view rest = text.substr(token.span.end);
            return token.text.size() == 1 && token.text[0] == '0' + number &&
                   (rest.starts_with(". ") || rest.starts_with(") "));
        });
    };
    if (marker(1) == tokens.end() || marker(2) == tokens.end()) {
        return;
    }
    constexpr int last = 9;
    for (int number = 1; number <= last && marker(number) != tokens.end(); ++number) {
        marker(number)->text = std::string(".");
    }
}

} // namespace

std::vector<Token> tokenise(std::string_view text)
{
    const std::string lower = lowercased(text);
    std::vector<Token> tokens;
    tokens.reserve(text.size() / 4);
    bool insideWord = false;
    for (std::size_t index = 0; index < lower.size();) {
        const std::string_view rest = std::string_view(lower).substr(index);
        const bool isPlain = rest.front() >= 'a' && rest.front() <= 'z';
        if (const std::size_t length = isPlain ? 0 : apostropheAt(rest)) {
            index += length;
            continue;
        }
        if (const std::size_t length = isPlain ? 0 : separatorAt(rest)) {
            insideWord = false;
            index += length;
            continue;
        }
        const bool wordByte = isWordByte(rest.front());
        if (!insideWord || !wordByte) {
            tokens.push_back({"", {index, index}});
        }
        tokens.back().text += rest.front();
        tokens.back().span.end = ++index;
        insideWord = wordByte;
    }
    markStarredWord(lower, tokens);
    dropListNumbers(lower, tokens);
    return tokens;
}

} // namespace tacit
