#include "base/loose_json.h"

namespace tacit {

const Json& fieldOf(const Json& object, const char* key)
{
    static const Json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

const Json& itemsOf(const Json& value)
{
    static const Json none = Json::array();
    return value.is_array() ? value : none;
}

std::string textOf(const Json& value)
{
    if (value.is_string()) {
        return value.get<std::string>();
    }
    std::string text;
    for (const Json& part : itemsOf(value)) {
        text += part.is_string() ? part.get<std::string>() : textOf(part, "text");
    }
    return text;
}

std::string textOf(const Json& object, const char* key)
{
    return textOf(fieldOf(object, key));
}

std::optional<int> countOf(const Json& object, const char* key)
{
    const Json& value = fieldOf(object, key);
    // The limit is low enough that a sum of several counts still fits in an int.
    constexpr std::uint64_t most = 500'000'000;
    const bool fits = value.is_number_integer() && value.get<std::uint64_t>() <= most;
    return fits ? std::optional(value.get<int>()) : std::nullopt;
}

} // namespace tacit
