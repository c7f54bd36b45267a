#include "games/director/goal_file.h"

#include "games/director/craft.h"
#include "world/world_json.h"

namespace tacit::director {

namespace {

Goal ownGoalFrom(const JsonNode& node)
{
    Goal goal{node["id"].text(), boardFrom(node["goal"], wallRules), node.flagOr("hidden_cells_empty")};
    if (const auto start = node.find("start")) {
        goal.start = boardFrom(*start, wallRules);
    }
    if (goal.hiddenCellsEmpty && std::ranges::any_of(goal.board.pieces(), touchesHiddenCell)) {
        node["hidden_cells_empty"].fail(
            "players would be told that the hidden cells are empty, but the goal has a piece there");
    }
    return goal;
}

std::vector<Goal> goalsFrom(const JsonNode& list, const std::vector<JsonNode>& nodes,
                            Goal (*read)(const JsonNode&))
{
    auto goals = itemsFrom(list, nodes, read);
    for (std::size_t index = 0; index < goals.size(); ++index) {
        if (goals[index].board.isEmpty()) {
            nodes[index].fail("the goal has no pieces");
        }
    }
    return goals;
}

} // namespace

bool holdsGoals(const ScenarioFile& file)
{
    return file.json && (file.json->is_array() || file.root().find("structure") ||
                         file.root().textOr("format") == structuresFormat);
}

std::vector<Goal> goalsIn(const ScenarioFile& file)
{
    const JsonNode root = file.root();
    if (root.json().is_array() || root.find("structure")) {
        return goalsFrom(root, root.json().is_array() ? root.items() : std::vector{root}, craft::goalFrom);
    }
    root.requireFormat(structuresFormat, 1);
    return goalsFrom(root["structures"], root["structures"].items(), ownGoalFrom);
}

} // namespace tacit::director
