#include "formats/scenario_file.h"

#include "base/text.h"
#include "base/text_file.h"
#include "formats/bwim.h"
#include "formats/craft.h"
#include "formats/world_json.h"
#include "world/wall.h"

#include <QFileInfo>

#include <set>

namespace tacit {
namespace {

director::Goal ownGoalFrom(const JsonNode& node)
{
    director::Goal goal{node["id"].text(), boardFrom(node["goal"], directorWorld),
                        node.flagOr("hidden_cells_empty")};
    if (const auto start = node.find("start")) {
        goal.start = boardFrom(*start, directorWorld);
    }
    if (goal.hiddenCellsEmpty && std::ranges::any_of(goal.board.pieces(), touchesHiddenCell)) {
        node["hidden_cells_empty"].fail(
            "players would be told that the hidden cells are empty, but the goal has a piece there");
    }
    return goal;
}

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

Scenario goalsFrom(const JsonNode& list, const std::vector<JsonNode>& nodes,
                   director::Goal (*read)(const JsonNode&))
{
    auto goals = itemsFrom(list, nodes, read);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        if (goals[index].board.isEmpty()) {
            nodes[index].fail("the goal has no pieces");
        }
    }
    return goals;
}

Scenario stimuliFrom(const JsonNode& list, const std::string& name)
{
    const auto nodes = list.items();
    speaker::StimulusList result{name, itemsFrom(list, nodes, stimulusFrom)};
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        if (const auto fault = speaker::faultInInstruction(result.stimuli[index].text)) {
            nodes[index]["text"].fail(*fault);
        }
    }
    speaker::findUnsaidBlocks(result);
    return result;
}

} // namespace

Scenario readScenario(const QString& path)
{
    return parseScenario(path, readText(path));
}

Scenario parseScenario(const QString& path, std::string_view text)
{
    const std::string name = QFileInfo(path).completeBaseName().toStdString();
    const std::string_view content = trimmed(text);
    if (content.empty()) {
        throw InputError(path, "", "the file is empty");
    }
    if (!content.starts_with('[') && !content.starts_with('{') &&
        !path.endsWith(".json", Qt::CaseInsensitive)) {
        return bwim::readStimuli(path, text, name);
    }
    const Json json = parseJsonFile(path, text);
    const JsonNode root(json, path);
    if (json.is_array()) {
        return goalsFrom(root, root.items(), craft::goalFrom);
    }
    if (root.find("structure")) {
        return goalsFrom(root, {root}, craft::goalFrom);
    }
    const std::string format = root.textOr("format");
    if (format == "tacit-stimuli") {
        root.requireFormat(format, 1);
        return stimuliFrom(root["items"], name);
    }
    if (format == "tacit-structures") {
        root.requireFormat(format, 1);
        return goalsFrom(root["structures"], root["structures"].items(), ownGoalFrom);
    }
    root.fail(
        R"(this is not a scenario: expected "format" to be "tacit-structures" or "tacit-stimuli", or a list of CRAFT structures)");
}

} // namespace tacit
