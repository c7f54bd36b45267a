#include "language/ground/grid_choices.h"

#include "language/ground/grid_forms.h"
#include "language/ground/grid_layouts.h"
#include "language/realise/realiser.h"

#include <fmt/format.h>

#include <map>

namespace tacit::grid {
namespace {

/// How much likelier a value that context suggests is than each other value.
constexpr double contextWeight = 8;

} // namespace

Weighted<Color> colorsFor(const Description& what, const Site& site, const PartialBuild& soFar)
{
    if (what.color) {
        return {{*what.color, 1}};
    }
    // Context suggests the color that was just used, or else the color of the anchor.
    const Group& context =
        soFar.built.empty() || (what.sameColor && !site.anchor.empty()) ? site.anchor : soFar.built.back();
    auto used = context.empty() ? std::nullopt : soFar.board.pieceAt(context.back());
    used =
        !soFar.removed.empty() && (!used || (what.sameColor && what.sameCount)) ? soFar.removed.back() : used;
    if (what.sameColor && used) {
        return {{used->color(), 1}};
    }
    Weighted<Color> colors;
    for (const Color color : allOf<Color>()) {
        if (soFar.floats || gridRules.allows(color)) {
            colors.emplace_back(color, used && used->color() == color ? contextWeight : 1);
        }
    }
    std::ranges::stable_sort(colors, std::greater{}, &std::pair<Color, double>::second);
    return colors;
}

Weighted<int> countsFor(const Clause& clause, const Site& site, const PartialBuild& soFar)
{
    if (const auto count = countForHeight(clause, site, soFar)) {
        return {{*count, 1}};
    }
    if (const auto settled = settledCount(clause, site, soFar)) {
        return {{*settled, 1}};
    }
    const bool isRow = clause.what.shape == Shape::Row;
    const bool anchorTells = measureOf(site.anchor, clause.what.shape) > 1 || soFar.built.empty();
    const int suggested = measureOf(anchorTells ? site.anchor : soFar.built.back(), clause.what.shape);
    const BoardSize size = soFar.board.size();
    Weighted<int> counts;
    for (int count = 1; count <= (isRow ? size.width : size.height); ++count) {
        counts.emplace_back(count, count == suggested
                                       ? contextWeight
                                       : 1.0 / (1 + std::abs(count - (suggested > 0 ? suggested : 3))));
    }
    std::ranges::stable_sort(counts, std::greater{}, &std::pair<int, double>::second);
    return counts;
}

std::string stepWords(std::string_view verb, const Group& cells, const Board& board)
{
    std::map<Column, std::vector<Color>> stacks;
    std::map<Color, int> colors;
    for (const Cell cell : cells) {
        stacks[cell.column()].push_back(board.pieceAt(cell)->color());
        ++colors[board.pieceAt(cell)->color()];
    }
    const Cell first = cells.front();
    const int last = board.size().width - 1;
    const std::string where = board.size() == gridRules.size
                                  ? describeSquare(first.column())
                                  : fmt::format("at [{},{},{}]", first.x, first.y, first.z);
    const std::vector<Color>& stack = stacks.begin()->second;
    std::vector<std::string> parts;
    if (!std::ranges::all_of(stacks, [&](const auto& other) { return other.second == stack; })) {
        for (const auto& [color, count] : colors) {
            parts.push_back(fmt::format("{} {}", numberWord(count), nameOf(color)));
        }
        return fmt::format("{}{} over {} squares, the first {}", verb, listed(parts, "and"), stacks.size(),
                           where);
    }
    for (auto run = stack.begin(); run != stack.end();) {
        const auto end = std::find_if(run, stack.end(), [&](Color color) { return color != *run; });
        parts.push_back(fmt::format("{} {}", numberWord(static_cast<int>(end - run)), nameOf(*run)));
        run = end;
    }
    const std::string blocks = fmt::format("{}{}", verb, fmt::join(parts, ", then "));
    const auto isCorner = [last](const auto& entry) {
        return entry.first.x % last == 0 && entry.first.z % last == 0;
    };
    if (stacks.size() == 4 && std::ranges::all_of(stacks, isCorner)) {
        return blocks + " in each corner";
    }
    return stacks.size() == 1
               ? blocks + " " + where
               : fmt::format("{} on each of {} squares, the first {}", blocks, stacks.size(), where);
}

bool isAlreadyThere(const Clause& clause, const Site& site, const PartialBuild& soFar)
{
    const Description& what = clause.what;
    const Column column = site.footholds.front().cell.column();
    const int height = soFar.board.contains(column) ? soFar.board.heightOf(column) : 0;
    const bool stacksOn =
        clause.relation && (clause.relation->side == Side::Top || clause.relation->link == Link::Onto);
    if (soFar.floats || stacksOn || site.footholds.size() > 1 || !what.color || what.needsCount() ||
        height != what.count.value_or(1) || clause.region.names(Area::Layer)) {
        return false;
    }
    const auto justBuilt = [&](const Group& group) {
        return std::ranges::count(group, cellAt(column, 0)) > 0;
    };
    for (int layer = 0; layer < height; ++layer) {
        if (!soFar.board.holds({*what.color, cellAt(column, layer)})) {
            return false;
        }
    }
    return std::ranges::none_of(soFar.built, justBuilt);
}

std::vector<Group> removable(const Clause& clause, const PartialBuild& soFar)
{
    const auto& relation = clause.relation;
    PartialBuild among = soFar;
    among.built.clear();
    if (!relation || relation->link != Link::Toward || !relation->side) {
        return referents(clause.what, clause.region, clause.facing,
                         clause.what.age || !clause.what.namesPieces() ? soFar : among);
    }
    Description what = clause.what;
    const auto anchors = relation->anchor
                             ? referents(*relation->anchor, relation->anchorRegion, clause.facing, soFar)
                             : std::vector<Group>{};
    const Cell step = stepToward(*relation->side, clause.facing);
    among.board = Board(among.board.size());
    for (const Cell from : anchors.empty() ? Group{} : anchors.front()) {
        for (Cell cell = moved(from, step); soFar.board.isFilled(cell) && step != Cell{};
             cell = moved(cell, step)) {
            if (!among.board.isFilled(cell) && std::ranges::count(anchors.front(), cell) == 0) {
                among.board.add(*soFar.board.pieceAt(cell));
            }
        }
    }
    if (auto beyond = referents(what, clause.region, clause.facing, among); !beyond.empty()) {
        return beyond;
    }
    // "The block on top of the stack" is part of it.
    what.sides.push_back(*relation->side);
    what.whole = relation->anchor ? std::vector{*relation->anchor} : what.whole;
    return referents(what, clause.region, clause.facing, soFar);
}

} // namespace tacit::grid
