#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace tacit {

// These helpers convert between enum values and the names that files and the command line use for them.

/// An enum counted from 0 whose `namesOf` overload lists the names used in files and on the command line.
template <class Enum>
concept NamedEnum = std::is_enum_v<Enum> && requires(Enum value) { namesOf(value); };

template <class... Names>
constexpr auto nameList(Names... names)
{
    return std::array<std::string_view, sizeof...(Names)>{names...};
}

template <NamedEnum Enum>
constexpr std::string_view nameOf(Enum value)
{
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <NamedEnum Enum>
constexpr auto allOf()
{
    std::array<Enum, namesOf(Enum{}).size()> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values[index] = static_cast<Enum>(index);
    }
    return values;
}

template <NamedEnum Enum>
constexpr std::optional<Enum> fromName(std::string_view name)
{
    for (const Enum value : allOf<Enum>()) {
        if (nameOf(value) == name) {
            return value;
        }
    }
    return std::nullopt;
}

/// Joins words as "a, b or c". `lastWord` takes the place of "or".
template <class Range>
std::string listed(const Range& words, std::string_view lastWord = "or")
{
    std::string text;
    std::size_t remaining = std::size(words);
    for (const auto& word : words) {
        text += word;
        --remaining;
        if (remaining > 1) {
            text += ", ";
        } else if (remaining == 1) {
            text.append(" ").append(lastWord).append(" ");
        }
    }
    return text;
}

/// Combines several lambdas into one visitor for std::visit.
template <class... Visitors>
struct Overloaded : Visitors... {
    using Visitors::operator()...;
};
template <class... Visitors>
Overloaded(Visitors...) -> Overloaded<Visitors...>;

} // namespace tacit
