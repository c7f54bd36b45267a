#include "language/tokens.h"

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
    return tokens;
}

} // namespace tacit
