#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacit {

inline constexpr std::size_t maxUtteranceCharacters = 20'000;

/// Byte offsets into UTF-8 text.
struct TextSpan {
    std::size_t begin = 0;
    std::size_t end = 0;

    std::string_view of(std::string_view text) const { return text.substr(begin, end - begin); }
    bool operator==(const TextSpan&) const = default;
};

/// The smallest span that holds both. An empty span holds nothing.
TextSpan joined(TextSpan a, TextSpan b);

/// Case changes touch ASCII letters only, so that offsets keep their meaning.
std::string lowercased(std::string_view text);
std::string capitalised(std::string_view text);
std::string_view trimmed(std::string_view text);
/// Every run of white space as one space.
std::string onOneLine(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::size_t countCharacters(std::string_view text);
/// Why the text is too long to be an utterance, if it is.
std::optional<std::string> faultInLength(std::string_view text);
std::size_t countWords(std::string_view text);
/// At most `characters` code points, with an ellipsis where it was cut.
std::string shortened(std::string_view text, std::size_t characters);
/// "1 turn", "2 turns".
std::string counted(std::size_t count, std::string_view noun);

} // namespace tacit
