#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace tacit {
namespace {

constexpr std::string_view whiteSpace = " \t\r\n\f\v";

bool isWhiteSpace(char byte)
{
    return whiteSpace.find(byte) != std::string_view::npos;
}

bool startsCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U;
}

} // namespace

TextSpan joined(TextSpan a, TextSpan b)
{
    if (a.begin == a.end || b.begin == b.end) {
        return a.begin == a.end ? b : a;
    }
    return {std::min(a.begin, b.begin), std::max(a.end, b.end)};
}

std::string lowercased(std::string_view text)
{
    std::string result(text);
    for (char& byte : result) {
        if (byte >= 'A' && byte <= 'Z') {
            byte = static_cast<char>(byte - 'A' + 'a');
        }
    }
    return result;
}

std::string capitalised(std::string_view text)
{
    std::string result(text);
    if (!result.empty() && result[0] >= 'a' && result[0] <= 'z') {
        result[0] = static_cast<char>(result[0] - 'a' + 'A');
    }
    return result;
}

std::string_view trimmed(std::string_view text)
{
    const auto first = text.find_first_not_of(whiteSpace);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(whiteSpace) - first + 1);
}

std::string onOneLine(std::string_view text)
{
    std::string result;
    for (const char byte : trimmed(text)) {
        if (!isWhiteSpace(byte)) {
            result += byte;
        } else if (result.back() != ' ') {
            result += ' ';
        }
    }
    return result;
}

std::vector<std::string_view> split(std::string_view text, char separator)
{
    std::vector<std::string_view> parts;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        parts.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    parts.push_back(text);
    return parts;
}

std::size_t countCharacters(std::string_view text)
{
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::optional<std::string> faultInLength(std::string_view text)
{
    const std::size_t length = countCharacters(text);
    return length > maxUtteranceCharacters
               ? std::optional(
                     fmt::format("the text has {} characters, which is over the limit of 20,000", length))
               : std::nullopt;
}

std::size_t countWords(std::string_view text)
{
    const std::string line = onOneLine(text);
    return line.empty() ? 0 : static_cast<std::size_t>(std::ranges::count(line, ' ')) + 1;
}

std::string shortened(std::string_view text, std::size_t characters)
{
    std::size_t seen = 0;
    for (std::size_t index = 0; index < text.size(); ++index) {
        if (startsCharacter(text[index]) && seen++ == characters) {
            return std::string(text.substr(0, index)) + "…";
        }
    }
    return std::string(text);
}

std::string counted(std::size_t count, std::string_view noun)
{
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace tacit
