#pragma once

#include "base/json.h"

#include <set>

namespace tacit {

/// Holds a file of items to play, before any game has interpreted it. Each game is asked whether it
/// `recognises` the file.
struct ScenarioFile {
    QString path;
    std::string text;
    /// This is absent if the file is not meant to be JSON.
    std::optional<Json> json;

    /// Both functions throw InputError if the file is empty or its JSON is broken.
    static ScenarioFile read(const QString& path);
    static ScenarioFile parse(const QString& path, std::string text);

    JsonNode root() const { return {*json, path}; }
};

/// Reads each node of a scenario's list. Throws InputError if there are none, or two share an id.
template <class Item>
std::vector<Item> itemsFrom(const JsonNode& list, const std::vector<JsonNode>& nodes,
                            Item (*read)(const JsonNode&))
{
    if (nodes.empty()) {
        list.fail("the list is empty");
    }
    std::vector<Item> items;
    std::set<std::string> ids;
    for (const JsonNode& node : nodes) {
        items.push_back(read(node));
        if (!ids.insert(items.back().id).second) {
            node.fail(fmt::format("the id \"{}\" is used twice", items.back().id));
        }
    }
    return items;
}

} // namespace tacit
