#include "language/ground/grid_layouts.h"

#include <functional>
#include <numeric>

namespace tacit::grid {
namespace {

constexpr Cell skyward{0, 1, 0};

Group lineFrom(const Site& site, int count, const std::function<Cell(const Foothold&)>& stepOf, int lead = 0)
{
    Group cells;
    for (const Foothold& foothold : site.footholds) {
        for (int index = 0; index < count; ++index) {
            cells.push_back(moved(foothold.cell, stepOf(foothold), index - lead));
        }
    }
    return cells;
}

std::vector<Group> fillings(const Site& site, int count)
{
    std::vector<Group> layouts;
    const auto room = static_cast<int>(site.footholds.size());
    for (int first = 0; first + count <= room; ++first) {
        Group& cells = layouts.emplace_back();
        std::ranges::transform(std::span(site.footholds).subspan(first, count), std::back_inserter(cells),
                               &Foothold::cell);
    }
    if (count > room && count % room == 0) {
        layouts.push_back(lineFrom(site, count / room, [](const Foothold&) { return skyward; }));
    }
    return layouts;
}

/// A box such as "2x2x2" that grows away from the board's edges.
Group boxAt(Cell corner, const std::vector<int>& extent, const Board& board)
{
    const auto side = [&](std::size_t axis) {
        return axis < extent.size() ? std::min(extent[axis], board.size().width + 1) : 1;
    };
    const int wayX = corner.x + side(0) > board.size().width ? -1 : 1;
    const int wayZ = corner.z + side(1) > board.size().depth ? -1 : 1;
    Group cells;
    for (int index = 0; index < side(0) * side(1) * side(2); ++index) {
        cells.push_back({corner.x + wayX * (index % side(0)), corner.y + index / (side(0) * side(1)),
                         corner.z + wayZ * (index / side(0) % side(1))});
    }
    return cells;
}

std::vector<Group> rowsAt(const Clause& clause, const Site& site, int count, bool floats)
{
    std::vector<Group> layouts;
    // A row in the middle of an edge runs along it.
    const auto edge = std::ranges::find(clause.region.parts, Area::Edge, &RegionPart::area);
    if (!floats && !clause.relation && count % 2 == 1 && edge != clause.region.parts.end() &&
        !edge->sides.empty()) {
        const Side way =
            edge->sides.back() == Side::Left || edge->sides.back() == Side::Right ? Side::Front : Side::Right;
        return {lineFrom(
            site, count, [&](const Foothold&) { return stepToward(way, clause.facing); }, count / 2)};
    }
    if (count % 2 == 1 && (floats || !clause.relation)) {
        layouts.push_back(lineFrom(
            site, count, [&](const Foothold&) { return stepToward(Side::Right, clause.facing); }, count / 2));
    }
    for (const Side side : {Side::Right, Side::Left, Side::Front, Side::Back}) {
        layouts.push_back(
            lineFrom(site, count, [&](const Foothold&) { return stepToward(side, clause.facing); }));
    }
    return layouts;
}

} // namespace

int measureOf(const Group& blocks, Shape shape)
{
    const auto columns = static_cast<int>(columnsOf(blocks).size());
    return shape == Shape::Row || columns == 0 ? columns : static_cast<int>(blocks.size()) / columns;
}

std::optional<int> settledCount(const Clause& clause, const Site& site, const PartialBuild& soFar)
{
    const Description& what = clause.what;
    // "One on each of its four sides" and "one in each square of the gap" fill the place.
    const bool isAround = clause.relation && clause.relation->link == Link::Around;
    if (!soFar.floats && site.use == Site::Use::Fill && what.count == 1 &&
        (isAround || clause.form.isWhole)) {
        return static_cast<int>(site.footholds.size());
    }
    if (!soFar.floats && isAround && !what.count) {
        return static_cast<int>(site.footholds.size());
    }
    if (what.count || !what.extent.empty()) {
        const bool shared = site.footholds.size() > 1 && site.use == Site::Use::Each && soFar.floats &&
                            what.count == std::ssize(site.footholds) && clause.region.names(Area::Corner);
        return shared ? 1 : what.count.value_or(1);
    }
    if (site.use == Site::Use::Fill) {
        return static_cast<int>(site.footholds.size());
    }
    if (what.sameCount) {
        const Group& model = site.anchor.empty() ? soFar.salient : site.anchor;
        return what.sameColor && !soFar.removed.empty() ? static_cast<int>(soFar.removed.size())
                                                        : std::max(1, measureOf(model, what.shape));
    }
    // "Red blocks in the corners" is one in each.
    return !what.needsCount() || (what.shape == Shape::Block && site.footholds.size() > 1) ? std::optional(1)
                                                                                           : std::nullopt;
}

std::vector<Group> layoutsFor(const Clause& clause, const Site& site, int count, const PartialBuild& soFar)
{
    const Description& what = clause.what;
    const Foothold& first = site.footholds.front();
    if (count > soFar.board.size().width * soFar.board.size().depth) {
        return {};
    }
    if (!what.extent.empty()) {
        return {boxAt(first.cell, what.extent, soFar.board)};
    }
    if (site.use == Site::Use::Fill) {
        return fillings(site, count);
    }
    const bool hangs = first.onward && first.onward->y < 0;
    const bool leadsAway = first.onward && first.onward->y == 0;
    const Group stack =
        lineFrom(site, count, [&](const Foothold&) { return hangs ? *first.onward : skyward; });
    const Group onward =
        lineFrom(site, count, [](const Foothold& at) { return at.onward.value_or(skyward); });
    if (count == 1 || what.shape == Shape::Stack) {
        return {stack};
    }
    if (clause.heading) {
        const Side flat = soFar.floats
                              ? *clause.heading
                              : (clause.heading == Side::Top
                                     ? Side::Back
                                     : (clause.heading == Side::Bottom ? Side::Front : *clause.heading));
        return {lineFrom(site, count, [&](const Foothold&) { return stepToward(flat, clause.facing); })};
    }
    if (site.use == Site::Use::Continue || (what.shape == Shape::Row && leadsAway)) {
        return {onward};
    }
    if (what.shape == Shape::Row) {
        return rowsAt(clause, site, count, soFar.floats);
    }
    if (!leadsAway) {
        return {stack};
    }
    // A stack is the likelier layout. In free building a row is, unless the anchor is a stack of this height.
    return measureOf(site.anchor, Shape::Stack) == count || !soFar.floats ? std::vector{stack, onward}
                                                                          : std::vector{onward, stack};
}

} // namespace tacit::grid
