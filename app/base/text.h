#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tacit {

// These helpers work on UTF-8 text. A "character" is a code point, and white space means ASCII white space.

inline constexpr std::size_t maxUtteranceCharacters = 20'000;

/// A range of UTF-8 text, as byte offsets. `end` is exclusive.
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
/// Trims the text, and replaces each run of white space with one space.
std::string onOneLine(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
std::size_t countCharacters(std::string_view text);
/// Why the text is too long to be an utterance, if it is.
std::optional<std::string> faultInLength(std::string_view text);
std::size_t countWords(std::string_view text);
/// Cuts the text to at most `characters` code points, and adds an ellipsis if anything was cut.
std::string shortened(std::string_view text, std::size_t characters);
/// Writes a count with its noun: "1 turn", "2 turns".
std::string counted(std::size_t count, std::string_view noun);

} // namespace tacit
