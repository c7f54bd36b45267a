#pragma once

#include "base/csv.h"
#include "base/names.h"

#include <fmt/format.h>
#include <functional>
#include <optional>

namespace tacit::tables {

// These functions turn values into the cells of an exported table.

using Row = std::vector<std::string>;
using RowSink = std::function<void(const Row&)>;

std::string cellOf(std::signed_integral auto value)
{
    return std::to_string(value);
}

inline std::string cellOf(bool value)
{
    return value ? "1" : "0";
}

/// The shortest digits that read back as the same number.
inline std::string cellOf(double value)
{
    return fmt::format("{}", value);
}

inline std::string cellOf(const std::string& text)
{
    return inertText(text);
}

template <NamedEnum Enum>
std::string cellOf(Enum value)
{
    return std::string(nameOf(value));
}

template <class Value>
std::string cellOf(const std::optional<Value>& value)
{
    return value ? cellOf(*value) : "";
}

template <class... Values>
Row rowOf(const Values&... values)
{
    return {cellOf(values)...};
}

template <class Value>
std::optional<Value> onlyIf(bool applies, Value value)
{
    return applies ? std::optional(value) : std::nullopt;
}

template <class Pairs>
std::string pairsText(const Pairs& pairs)
{
    std::string text;
    for (const auto& [key, value] : pairs) {
        text += fmt::format("{}{}={}", text.empty() ? "" : ";", key, value);
    }
    return text;
}

} // namespace tacit::tables
