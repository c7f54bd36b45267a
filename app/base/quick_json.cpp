#include "base/quick_json.h"

#include <simdjson.h>

namespace tacit {
namespace {

Json jsonOf(simdjson::dom::element element)
{
    using enum simdjson::dom::element_type;
    switch (element.type()) {
    case OBJECT: {
        Json::object_t members;
        for (const auto [name, value] : simdjson::dom::object(element)) {
            members.insert_or_assign(members.end(), std::string(name), jsonOf(value));
        }
        return members;
    }
    case ARRAY: {
        const simdjson::dom::array list(element);
        Json::array_t items;
        items.reserve(list.size());
        for (const simdjson::dom::element item : list) {
            items.push_back(jsonOf(item));
        }
        return items;
    }
    case STRING:
        return std::string_view(element);
    case INT64:
    case UINT64:
        return element.is_uint64() ? Json(static_cast<std::uint64_t>(element))
                                   : Json(static_cast<std::int64_t>(element));
    case DOUBLE:
        return static_cast<double>(element);
    case BOOL:
        return static_cast<bool>(element);
    default:
        return {};
    }
}

} // namespace

std::optional<Json> quickJson(std::string_view text)
{
    // The length is limited because a parser keeps the memory that its longest text needed.
    constexpr std::size_t longest = 1 << 18;
    constexpr std::size_t deepest = 32;
    thread_local simdjson::dom::parser parser(longest);
    thread_local const bool isReady = parser.allocate(longest, deepest) == simdjson::SUCCESS;
    simdjson::dom::element root;
    if (!isReady || text.empty() || text.size() > longest ||
        parser.parse(text.data(), text.size()).get(root) != simdjson::SUCCESS) {
        return std::nullopt;
    }
    return jsonOf(root);
}

} // namespace tacit
