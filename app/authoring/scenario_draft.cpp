#include "authoring/scenario_draft.h"

#include "base/text_file.h"
#include "world/world_json.h"

namespace tacit {
namespace {

using Stimuli = std::vector<speaker::Stimulus>;
using Goals = std::vector<director::Goal>;

/// Calls `visit` with the scenario's list of items, whichever game it is for.
template <class AnyScenario, class Visit>
decltype(auto) withItems(AnyScenario& scenario, const Visit& visit)
{
    auto* list = std::get_if<speaker::StimulusList>(&scenario);
    return list != nullptr ? visit(list->stimuli) : visit(std::get<Goals>(scenario));
}

speaker::Stimulus blankStimulus()
{
    return {.id = "item", .start = Board(gridRules.size), .goal = Board(gridRules.size)};
}

director::Goal blankGoal()
{
    return {"structure", Board(wallRules.size), true};
}

std::vector<std::string> goalWarnings(const director::Goal& goal, int turnLimit)
{
    std::vector<std::string> found;
    const Board start = goal.start.value_or(Board(wallRules.size));
    const std::vector<Piece> missing = piecesNotIn(goal.board, start);
    if (goal.board.isEmpty() || start == goal.board) {
        found.emplace_back("There is nothing to build yet.");
    }
    if (std::ranges::any_of(missing,
                            [](const Piece& piece) { return piece.isLarge() && touchesHiddenCell(piece); })) {
        found.emplace_back(
            "It cannot be built under CRAFT's rules, which allow no large piece in a hidden cell.");
    }
    if (buildFromWalls(allWalls(goal.board, Frame::Physical)) != goal.board) {
        found.push_back(
            fmt::format("Its walls do not determine it: they lead to a progress of {:.2f} at most.",
                        viewsCeiling(goal.board)));
    }
    Board board = start;
    int moves = 0;
    for (auto next = correctMoves(board, goal.board, wallRules);
         !next.empty() && makeMove(board, next.front(), wallRules);
         next = correctMoves(board, goal.board, wallRules)) {
        ++moves;
    }
    if (moves > turnLimit) {
        found.push_back(fmt::format("It needs {} moves, and the turn limit is {}.", moves, turnLimit));
    }
    return found;
}

std::vector<std::string> stimulusWarnings(const speaker::Stimulus& stimulus,
                                          const std::vector<Reading>& readings)
{
    using speaker::TrialKind;
    if (const auto fault = speaker::faultInInstruction(stimulus.text)) {
        return {capitalised(*fault) + "."};
    }
    if (stimulus.goal == stimulus.start) {
        return {"There is nothing to build yet."};
    }
    if (std::ranges::count(readings, stimulus.goal, &Reading::board) == 0) {
        return {"No reading is the goal. Either they differ, or Tacit's reader and rule builder cannot "
                "follow these words."};
    }
    const bool isLikeliest = readings.front().board == stimulus.goal;
    if ((stimulus.kind == TrialKind::Full) != (readings.size() == 1)) {
        return {readings.size() == 1 ? "It is marked as leaving something out, but has only one reading."
                                     : fmt::format("It is marked as saying everything, but has {} readings.",
                                                   readings.size())};
    }
    if (stimulus.kind != TrialKind::Full && isLikeliest != (stimulus.kind == TrialKind::Contextual)) {
        return {isLikeliest ? "It is marked as cancelled, but its goal is what context suggests."
                            : "It is marked as contextual, but context suggests another goal."};
    }
    return {};
}

Json itemJson(const speaker::Stimulus& stimulus)
{
    return speaker::stimulusJson(stimulus);
}

Json itemJson(const director::Goal& goal)
{
    Json json{{"id", goal.id},
              {"goal", toJson(goal.board.pieces())},
              {"hidden_cells_empty", goal.hiddenCellsEmpty}};
    if (goal.start) {
        json["start"] = toJson(goal.start->pieces());
    }
    return json;
}

} // namespace

ScenarioDraft ScenarioDraft::ofStimuli()
{
    return ScenarioDraft(speaker::StimulusList{"", {blankStimulus()}});
}

ScenarioDraft ScenarioDraft::ofStructures()
{
    return ScenarioDraft(Goals{blankGoal()});
}

ScenarioDraft::ScenarioDraft(Scenario scenario) : m_now{std::move(scenario)}, m_saved(toJsonText()) {}

std::vector<std::string> ScenarioDraft::ids() const
{
    std::vector<std::string> all;
    withItems(m_now.scenario, [&](const auto& items) {
        std::ranges::transform(items, std::back_inserter(all), [](const auto& item) { return item.id; });
    });
    return all;
}

void ScenarioDraft::select(std::size_t item)
{
    m_now.current = std::min(item, ids().size() - 1);
    m_typing.clear();
}

const speaker::Stimulus* ScenarioDraft::stimulus() const
{
    const auto* list = std::get_if<speaker::StimulusList>(&m_now.scenario);
    return list != nullptr ? &list->stimuli.at(m_now.current) : nullptr;
}

const director::Goal* ScenarioDraft::goal() const
{
    const auto* goals = std::get_if<Goals>(&m_now.scenario);
    return goals != nullptr ? &goals->at(m_now.current) : nullptr;
}

Board ScenarioDraft::board(ItemPart part) const
{
    if (stimulus() != nullptr) {
        return part == ItemPart::Goal ? stimulus()->goal : stimulus()->start;
    }
    return part == ItemPart::Goal ? goal()->board : goal()->start.value_or(Board(wallRules.size));
}

void ScenarioDraft::remember(std::string typing)
{
    if (typing.empty() || typing != m_typing) {
        m_before.push_back(m_now);
    }
    m_typing = std::move(typing);
    m_after.clear();
}

void ScenarioDraft::setBoard(ItemPart part, const Board& board)
{
    remember();
    if (auto* list = std::get_if<speaker::StimulusList>(&m_now.scenario)) {
        speaker::Stimulus& own = list->stimuli[m_now.current];
        // The goal is built on the start, so it follows changes to the start until it has blocks of its own.
        own.goal = part == ItemPart::Goal || own.goal == own.start ? board : own.goal;
        own.start = part == ItemPart::Start ? board : own.start;
        own.unsaid.clear();
        return;
    }
    director::Goal& own = std::get<Goals>(m_now.scenario)[m_now.current];
    if (part == ItemPart::Goal) {
        own.board = board;
        own.hiddenCellsEmpty = std::ranges::none_of(board.pieces(), touchesHiddenCell);
    } else {
        own.start = board.isEmpty() ? std::nullopt : std::optional(board);
    }
}

void ScenarioDraft::setId(const std::string& id)
{
    remember("id");
    withItems(m_now.scenario, [&](auto& items) { items[m_now.current].id = id; });
}

void ScenarioDraft::setText(const std::string& text)
{
    remember("text");
    speaker::Stimulus& own = std::get<speaker::StimulusList>(m_now.scenario).stimuli[m_now.current];
    own.text = text;
    own.unsaid.clear();
}

void ScenarioDraft::setKind(speaker::TrialKind kind, speaker::Omission omits)
{
    remember();
    speaker::Stimulus& own = std::get<speaker::StimulusList>(m_now.scenario).stimuli[m_now.current];
    own.kind = kind;
    own.omits = omits;
    own.unsaid.clear();
}

template <class Item>
void ScenarioDraft::insert(Item item)
{
    const std::vector<std::string> taken = ids();
    const std::string stem = item.id;
    for (int number = 2; std::ranges::count(taken, item.id) > 0; ++number) {
        item.id = fmt::format("{}-{}", stem, number);
    }
    remember();
    withItems(m_now.scenario, [&](auto& items) {
        if constexpr (std::is_same_v<decltype(items), std::vector<Item>&>) {
            items.insert(items.begin() + static_cast<std::ptrdiff_t>(++m_now.current), item);
        }
    });
}

void ScenarioDraft::addBlank()
{
    stimulus() != nullptr ? insert(blankStimulus()) : insert(blankGoal());
}

void ScenarioDraft::duplicate()
{
    stimulus() != nullptr ? insert(*stimulus()) : insert(*goal());
}

void ScenarioDraft::generate(Seed seed, director::Level level)
{
    if (goal() != nullptr) {
        insert(director::generateGoal(level, seed));
        return;
    }
    Dice dice(seed, Purpose::Trials);
    speaker::Stimulus made = speaker::generateStimulus(stimulus()->kind, stimulus()->omits, dice);
    made.id = fmt::format("{}-{}", nameOf(made.kind), static_cast<std::uint64_t>(seed));
    insert(made);
}

void ScenarioDraft::remove()
{
    if (ids().size() > 1) {
        remember();
        withItems(m_now.scenario, [this](auto& items) {
            items.erase(items.begin() + static_cast<std::ptrdiff_t>(m_now.current));
        });
        select(m_now.current);
    }
}

void ScenarioDraft::undo()
{
    if (canUndo()) {
        m_after.push_back(std::exchange(m_now, m_before.back()));
        m_before.pop_back();
        m_typing.clear();
    }
}

void ScenarioDraft::redo()
{
    if (canRedo()) {
        m_before.push_back(std::exchange(m_now, m_after.back()));
        m_after.pop_back();
    }
}

ReadingView ScenarioDraft::readings() const
{
    return readingViewOf({.text = stimulus()->text, .board = stimulus()->start});
}

std::vector<std::string> ScenarioDraft::warnings(int turnLimit) const
{
    std::vector<std::string> found = goal() != nullptr ? goalWarnings(*goal(), turnLimit)
                                                       : stimulusWarnings(*stimulus(), readings().readings);
    if (const std::vector<std::string> all = ids(); std::ranges::count(all, all[m_now.current]) > 1) {
        found.emplace_back("Another item has the same name.");
    }
    return found;
}

std::string ScenarioDraft::toJsonText() const
{
    std::vector<std::string> lines;
    withItems(m_now.scenario, [&](const auto& items) {
        std::ranges::transform(items, std::back_inserter(lines),
                               [](const auto& item) { return "    " + dumpJson(itemJson(item)); });
    });
    const bool isList = stimulus() != nullptr;
    return fmt::format("{{\n  \"format\": \"tacit-{}\",\n  \"version\": 1,\n  \"{}\": [\n{}\n  ]\n}}\n",
                       isList ? "stimuli" : "structures", isList ? "items" : "structures",
                       fmt::join(lines, ",\n"));
}

void ScenarioDraft::save(const QString& path)
{
    const std::string text = toJsonText();
    parseScenario(path, text);
    saveText(path, text);
    m_saved = text;
}

} // namespace tacit
