#include "language/ground/grid_referents.h"

#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <set>

namespace tacit::grid {
namespace {

constexpr std::array<Cell, 4> flatSteps{{{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}};

int along(Cell cell, Cell step)
{
    return cell.x * step.x + cell.y * step.y + cell.z * step.z;
}

bool has(const Group& group, Cell cell)
{
    return std::ranges::find(group, cell) != group.end();
}

/// Splits the cells into the groups that are connected along these steps.
std::vector<Group> connectedParts(const Group& cells, std::span<const Cell> steps)
{
    std::set<Cell> left(cells.begin(), cells.end());
    std::vector<Group> parts;
    while (!left.empty()) {
        Group part{left.extract(left.begin()).value()};
        for (std::size_t index = 0; index < part.size(); ++index) {
            for (const Cell step : steps) {
                for (const int way : {1, -1}) {
                    if (const auto next = left.extract(moved(part[index], step, way))) {
                        part.push_back(next.value());
                    }
                }
            }
        }
        parts.push_back(std::move(part));
    }
    return parts;
}

std::vector<Group> clustersOf(const Group& cells)
{
    return connectedParts(cells, std::array<Cell, 3>{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}});
}

/// Splits the cells into things of the described shape. A lone block counts as a stack or a row only if there
/// is no longer one.
std::vector<Group> unitsOf(const Group& cells, const Description& description)
{
    std::vector<Group> units;
    if (description.shape == Shape::Stack) {
        units = connectedParts(cells, std::array<Cell, 1>{{{0, 1, 0}}});
    } else if (description.shape == Shape::Row) {
        units = connectedParts(cells, std::array<Cell, 2>{{{1, 0, 0}, {0, 0, 1}}});
    } else if (description.shape == Shape::Block) {
        return connectedParts(cells, {});
    } else {
        return clustersOf(cells);
    }
    const auto keepIfAny = [&](const auto& fits) {
        if (std::ranges::any_of(units, fits)) {
            std::erase_if(units, std::not_fn(fits));
        }
    };
    keepIfAny([&](const Group& unit) { return std::ssize(unit) == description.count; });
    keepIfAny([](const Group& unit) { return unit.size() > 1; });
    if (description.shape == Shape::Row && description.sides.empty() && units.front().size() == 1) {
        return clustersOf(cells); // People call an upright line a row too.
    }
    return units;
}

Group joinedUnits(std::span<const Group> units)
{
    Group cells;
    for (const Group& unit : units) {
        cells.insert(cells.end(), unit.begin(), unit.end());
    }
    return cells;
}

Group sameColorAs(Cell model, Group cells, const Board& board)
{
    std::erase_if(cells, [&](Cell cell) {
        return cell.y != model.y || board.pieceAt(cell)->color() != board.pieceAt(model)->color();
    });
    return cells;
}

/// Returns the blocks that a description may pick from. Blocks that were just built are preferred.
Group poolFor(const Description& description, bool narrowed, Side facing, const PartialBuild& soFar)
{
    const auto matching = [&](Group cells) {
        std::erase_if(cells, [&](Cell cell) {
            return !soFar.board.isFilled(cell) || !description.allows(soFar.board.pieceAt(cell)->color());
        });
        return cells;
    };

    if (!description.whole.empty()) {
        return matching(joinedUnits(referents(description.whole.front(), {}, facing, soFar)));
    }
    const Group& pointedAt = description.isLastAnchor ? soFar.lastAnchor : soFar.salient;
    if (!description.namesPieces() && !matching(pointedAt).empty()) {
        return matching(pointedAt);
    }
    Group all = matching(filledCells(soFar.board));
    std::vector<Group> built;
    std::ranges::transform(soFar.built, std::back_inserter(built), matching);
    std::erase_if(built, [](const Group& group) { return group.empty(); });
    const Group excluded = description.age == Age::Existing
                               ? joinedUnits(built)
                               : (description.age == Age::Other ? soFar.lastAnchor : Group{});
    std::erase_if(all, [&](Cell cell) {
        return has(excluded, cell) || (description.age == Age::Floating &&
                                       (cell.y == 0 || soFar.board.isFilled({cell.x, 0, cell.z})));
    });
    if (description.ordinal && description.sides.empty() && !built.empty()) {
        const Group inOrder = joinedUnits(built);
        const bool ofBlocks = description.shape == Shape::Block;
        const auto index = static_cast<std::size_t>(*description.ordinal);
        return index >= (ofBlocks ? inOrder.size() : built.size())
                   ? Group{}
                   : (ofBlocks ? Group{inOrder[index]} : built[index]);
    }
    const bool ranges = description.determiner == Determiner::Each || description.shape >= Shape::Structure ||
                        narrowed || !description.sides.empty();
    const bool recent =
        description.age
            ? description.age == Age::Recent
            : !ranges && (built.empty() || description.count.value_or(0) <= std::ssize(built.back()));
    if (!recent || built.empty()) {
        return all;
    }
    // A row that was just added to is meant whole.
    const auto rows = description.shape == Shape::Row && !description.age
                          ? clustersOf(sameColorAs(built.back().front(), all, soFar.board))
                          : std::vector<Group>{};
    const auto row =
        std::ranges::find_if(rows, [&](const Group& cells) { return has(cells, built.back().front()); });
    return row != rows.end() ? *row : built.back();
}

/// Scores how far the unit lies toward the named sides. A higher score is a better fit.
double scoreOf(const Group& unit, const std::vector<Side>& sides, Side facing, const Group& pool)
{
    const auto mean = [](const Group& cells, Cell axis) {
        return std::accumulate(cells.begin(), cells.end(), 0.0,
                               [&](double sum, Cell cell) { return sum + along(cell, axis); }) /
               static_cast<double>(cells.size());
    };
    double score = 0;
    for (const Side side : sides) {
        if (side == Side::Middle) {
            for (const Cell axis : {Cell{1, 0, 0}, Cell{0, 1, 0}, Cell{0, 0, 1}}) {
                score -= std::abs(mean(unit, axis) - mean(pool, axis));
            }
        } else if (side >= Side::Longer) {
            score += static_cast<double>(unit.size()) * (side == Side::Longer ? 1 : -1);
        } else {
            score += side == Side::Top ? std::ranges::max(unit, {}, &Cell::y).y
                                       : mean(unit, stepToward(side, facing));
        }
    }
    return std::round(score * 1000);
}

std::vector<Group> pickBySides(std::vector<Group> units, const Description& description, Side facing,
                               const Group& pool)
{
    std::multimap<double, Group, std::greater<>> ranked;
    const std::vector sides =
        description.sides.empty() ? std::vector{Side::Bottom, Side::Left} : description.sides;
    for (Group& unit : units) {
        const double score = scoreOf(unit, sides, facing, pool);
        ranked.emplace(score, std::move(unit));
    }
    auto first = ranked.begin();
    for (int skipped = 0; skipped < description.ordinal.value_or(0) && first != ranked.end(); ++skipped) {
        first = ranked.upper_bound(first->first);
    }
    const auto wanted = description.shape == Shape::Block ? description.count : description.copies;
    std::vector<Group> picked;
    for (auto unit = first;
         unit != ranked.end() && (wanted > 1 ? std::ssize(picked) < *wanted : unit->first == first->first);
         ++unit) {
        picked.push_back(unit->second);
    }
    return picked;
}

/// Narrows the pool to a region. People use regions loosely, so a region's sides may instead be added to the
/// description, to pick the blocks that lie furthest that way.
void narrow(Group& pool, Description& description, const Region& region, Side facing,
            const PartialBuild& soFar)
{
    const auto columns = columnsIn(region, facing, soFar.board);
    Group inside = pool;
    std::vector<Side> sides;
    for (const RegionPart& part : region.parts) {
        if (part.area == Area::Layer && part.ordinal) {
            std::erase_if(inside, [&](Cell cell) { return cell.y != part.ordinal; });
        }
        sides.insert(sides.end(), part.sides.begin(), part.sides.end());
        if (soFar.floats && (part.area == Area::Row || part.area == Area::Stack) &&
            description.shape == Shape::Block && description.plural) {
            description.shape = part.area == Area::Row ? Shape::Row : Shape::Stack;
            description.plural = false;
        }
    }
    const bool vertical = !region.names(Area::Corner) && std::ranges::any_of(sides, [](Side side) {
        return side == Side::Top || side == Side::Bottom;
    });
    pool = sides.empty() ? inside : pool;
    std::erase_if(inside,
                  [&](Cell cell) { return std::ranges::find(columns, cell.column()) == columns.end(); });
    const bool loose = soFar.floats || region.names(Area::Stack) || region.names(Area::Row) ||
                       (sides.size() == 1 && sides.front() != Side::Middle);
    if (loose && (inside.empty() || vertical || !region.names(Area::Corner))) {
        description.sides.insert(description.sides.end(), sides.begin(), sides.end());
    } else {
        pool = inside;
    }
}

/// Picks `count` blocks from a larger pool, as for "three red blocks": a cluster of that size, or else the
/// highest blocks.
std::vector<Group> someOf(Group pool, int count)
{
    std::vector<Group> options = clustersOf(pool);
    std::erase_if(options, [&](const Group& cluster) { return std::ssize(cluster) != count; });
    if (options.empty()) {
        std::ranges::stable_sort(pool, std::greater{}, &Cell::y);
        options = {Group(pool.begin(), pool.begin() + count)};
        if (pool[count - 1].y == pool[count].y) {
            options.emplace_back(pool.end() - count, pool.end());
        }
    }
    return options;
}

} // namespace

Cell stepToward(Side side, Side facing)
{
    switch (side) {
    case Side::Top:
        return {0, 1, 0};
    case Side::Bottom:
        return {0, -1, 0};
    case Side::North:
        return {0, 0, -1};
    case Side::South:
        return {0, 0, 1};
    case Side::East:
        return {1, 0, 0};
    case Side::West:
        return {-1, 0, 0};
    case Side::Back:
    case Side::Front:
        return moved({}, stepToward(facing, Side::North), side == Side::Back ? 1 : -1);
    case Side::Left:
    case Side::Right: {
        const Cell ahead = stepToward(facing, Side::North);
        return moved({}, {-ahead.z, 0, ahead.x}, side == Side::Right ? 1 : -1);
    }
    default:
        return {};
    }
}

Cell moved(Cell cell, Cell step, int distance)
{
    return {cell.x + step.x * distance, cell.y + step.y * distance, cell.z + step.z * distance};
}

Column stepped(Column column, Side side, int distance)
{
    const Side flat = side == Side::Top ? Side::Back : (side == Side::Bottom ? Side::Front : side);
    return moved(cellAt(column, 0), stepToward(flat, Side::North), distance).column();
}

std::vector<Column> columnsOf(const Group& group)
{
    std::set<Column> columns;
    for (const Cell cell : group) {
        columns.insert(cell.column());
    }
    return {columns.begin(), columns.end()};
}

Group filledCells(const Board& board)
{
    Group cells;
    std::ranges::transform(board.pieces(), std::back_inserter(cells), &Piece::first);
    return cells;
}

std::vector<Column> columnsIn(const Region& region, Side facing, const Board& board)
{
    std::vector<Column> columns = board.columns();
    const BoardSize size = board.size();
    const auto keepBest = [&](const auto& score) {
        const int best = score(std::ranges::max(columns, {}, score));
        std::erase_if(columns, [&](Column column) { return score(column) != best; });
    };
    const auto offCentre = [&](Column at) {
        return std::abs(at.x - size.width / 2) + std::abs(at.z - size.depth / 2);
    };
    bool middle = false;
    for (const RegionPart& part : region.parts) {
        if (part.area == Area::Corner) {
            keepBest(offCentre);
        }
        for (const Side side : part.area == Area::Layer ? std::vector<Side>{} : part.sides) {
            middle = middle || side == Side::Middle;
            const Cell step = stepToward(
                side == Side::Top ? Side::Back : (side == Side::Bottom ? Side::Front : side), facing);
            keepBest([&](Column at) { return along(cellAt(at, 0), step); });
        }
        if (part.empty && std::ranges::any_of(columns, [&](Column at) { return board.heightOf(at) == 0; })) {
            keepBest([&](Column at) { return -board.heightOf(at); });
        }
    }
    if (middle && region.parts.front().area == Area::Row && columns.size() == board.columns().size()) {
        keepBest([&](Column at) { return -std::abs(at.z - size.depth / 2); });
    } else if (middle) {
        keepBest([&](Column at) { return -offCentre(at); });
    }
    return columns;
}

std::vector<Tip> tipsOf(const Group& shape, const Description& description, Side facing)
{
    const auto neighbours = [&](Cell cell) {
        return std::ranges::count_if(flatSteps, [&](Cell step) { return has(shape, moved(cell, step)); });
    };
    std::vector<Tip> tips;
    for (const Cell cell : shape) {
        for (const Cell step : flatSteps) {
            if (neighbours(cell) != 1 || !has(shape, moved(cell, step, -1)) || has(shape, cell.below())) {
                continue;
            }
            int length = 1;
            while (has(shape, moved(cell, step, -length - 1)) &&
                   neighbours(moved(cell, step, -length)) == 2) {
                ++length;
            }
            tips.push_back({cell, step, length});
        }
    }
    const auto keepBest = [&](const auto& score) {
        const int best = tips.empty() ? 0 : score(std::ranges::max(tips, {}, score));
        std::erase_if(tips, [&](const Tip& tip) { return score(tip) != best; });
    };
    for (const Side side : description.sides) {
        keepBest([&](const Tip& tip) {
            return side >= Side::Longer ? tip.length * (side == Side::Longer ? 1 : -1)
                                        : along(tip.cell, stepToward(side, facing));
        });
    }
    // The two arms of a T point away from each other, and its third end is no arm.
    if (tips.size() == 3 && (description.plural || description.determiner == Determiner::Each)) {
        keepBest([all = tips](const Tip& tip) {
            return static_cast<int>(std::ranges::count(all, moved({}, tip.step, -1), &Tip::step));
        });
    }
    return tips;
}

std::vector<Group> referents(const Description& description, const Region& region, Side facing,
                             const PartialBuild& soFar)
{
    Description wanted = description;
    Group pool = poolFor(description, !region.parts.empty(), facing, soFar);
    if (!region.parts.empty()) {
        narrow(pool, wanted, region, facing, soFar);
    }
    if (pool.empty()) {
        return {};
    }
    const bool several = wanted.plural || wanted.determiner >= Determiner::Each || !wanted.moreColors.empty();
    const bool selects = !wanted.sides.empty() || (wanted.ordinal && pool.size() > 1 && soFar.built.empty());
    if (wanted.shape == Shape::End || (!selects && wanted.shape == Shape::Structure && !wanted.color)) {
        return {pool};
    }
    std::vector<Group> units = unitsOf(pool, wanted);
    // "The red blocks on the left" are a cluster, where there are several.
    if (const auto clusters = clustersOf(pool); selects && wanted.shape == Shape::Block && several &&
                                                !wanted.count && description.sides.empty() &&
                                                clusters.size() > 1) {
        units = clusters;
    }
    if (selects) {
        units = pickBySides(std::move(units), wanted, facing, pool);
    } else if (wanted.shape == Shape::Block && wanted.count > 1 && std::ssize(pool) > *wanted.count) {
        return someOf(pool, *wanted.count);
    }
    if (several || units.empty()) {
        return units.empty() ? units : std::vector<Group>{joinedUnits(units)};
    }
    // If the red blocks form a stack, "the red block" means that whole stack.
    if (wanted.shape == Shape::Block && wanted.determiner != Determiner::Indefinite) {
        std::map<Column, Group> stacks;
        for (const Cell cell : joinedUnits(units)) {
            stacks[cell.column()].push_back(cell);
        }
        units.clear();
        std::ranges::transform(stacks, std::back_inserter(units),
                               [](const auto& stack) { return stack.second; });
        std::ranges::stable_sort(units, {}, &Group::size);
    } else {
        std::ranges::stable_sort(units, std::greater{},
                                 [](const Group& unit) { return std::pair(unit.size(), unit.front().y); });
    }
    return units;
}

} // namespace tacit::grid
