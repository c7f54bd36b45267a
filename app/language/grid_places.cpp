#include "language/grid_places.h"

#include <set>

namespace tacit::grid {
namespace {

constexpr std::array flatSides{Side::Right, Side::Left, Side::Front, Side::Back};

/// How far toward a side a column lies.
int reach(Column column, Side side)
{
    const Column direction = stepped({}, side);
    return column.x * direction.x + column.z * direction.z;
}

std::vector<Column> outermost(std::vector<Column> columns, Side side)
{
    if (columns.empty()) {
        return columns;
    }
    if (side == Side::Middle) {
        return {columns[columns.size() / 2]};
    }
    const auto toward = [side](Column column) { return reach(column, side); };
    const int farthest = toward(std::ranges::max(columns, {}, toward));
    std::erase_if(columns, [&](Column column) { return toward(column) != farthest; });
    return columns;
}

std::vector<Site> eachOrAny(const std::vector<Column>& columns, bool each)
{
    if (each) {
        return {{.columns = columns}};
    }
    std::vector<Site> sites;
    sites.reserve(columns.size());
    for (const Column column : columns) {
        sites.push_back({.columns = {column}});
    }
    return sites;
}

std::vector<Site> regionSites(const Region& region, const Board& board)
{
    std::vector<Column> columns = board.columns();
    const auto [width, height, depth] = board.size();
    bool each = false;
    bool middle = false;
    bool line = false;
    for (const RegionPart& part : region.parts) {
        if (part.area == Area::Corner) {
            std::erase_if(columns,
                          [&](Column at) { return at.x % (width - 1) != 0 || at.z % (depth - 1) != 0; });
        }
        for (const Side side : part.sides) {
            middle = middle || side == Side::Middle;
            columns = side == Side::Middle ? columns : outermost(columns, side);
        }
        each = each || part.each;
        line = line || (!part.sides.empty() && part.area != Area::Corner && part.area != Area::Spot);
    }
    if (middle) {
        columns = outermost(columns, Side::Middle);
    }
    if (line && columns.size() > 1) {
        return {{.columns = columns, .isLine = true}};
    }
    return eachOrAny(columns, each);
}

Group matching(const Group& cells, const Description& description, const Board& board)
{
    Group found;
    std::ranges::copy_if(cells, std::back_inserter(found), [&](Cell cell) {
        const auto piece = board.pieceAt(cell);
        return piece && (!description.color || piece->color() == description.color);
    });
    return found;
}

/// The blocks that a description ranges over. What was just built is the first thing meant.
Group candidates(const Description& description, const Progress& progress)
{
    Group all;
    for (const Piece& piece : progress.board.pieces()) {
        all.push_back(piece.first());
    }
    all = matching(all, description, progress.board);
    std::vector<Group> built;
    for (const Group& group : progress.built) {
        if (Group cells = matching(group, description, progress.board); !cells.empty()) {
            built.push_back(std::move(cells));
        }
    }
    if (description.age == Age::Existing) {
        for (const Group& group : built) {
            std::erase_if(all, [&](Cell cell) { return std::ranges::find(group, cell) != group.end(); });
        }
        return all;
    }
    if (description.ordinal) {
        return *description.ordinal < std::ssize(built) ? built[*description.ordinal] : Group{};
    }
    const bool ranges = description.determiner == Determiner::Each || description.shape == Shape::Structure ||
                        !description.sides.empty();
    return built.empty() || (ranges && !description.age) ? all : built.back();
}

Group within(Group cells, const std::vector<Column>& columns)
{
    std::erase_if(cells,
                  [&](Cell cell) { return std::ranges::find(columns, cell.column()) == columns.end(); });
    return cells;
}

Group pickedBy(Side side, Group cells, Shape shape)
{
    if (side != Side::Top && side != Side::Bottom) {
        return within(cells, outermost(columnsOf(cells), side));
    }
    const auto [lowest, highest] = std::ranges::minmax(cells, {}, &Cell::y);
    Group picked = cells;
    std::erase_if(picked, [y = side == Side::Top ? highest.y : lowest.y](Cell cell) { return cell.y != y; });
    return shape == Shape::Stack ? within(cells, columnsOf(picked)) : picked;
}

void addSitesBeside(const Group& anchor, Side side, const Clause& clause, std::vector<Site>& sites)
{
    const Relation& relation = *clause.relation;
    const bool each = relation.anchor && relation.anchor->determiner == Determiner::Each;
    std::vector<Column> columns = columnsOf(anchor);
    if (side != Side::Top) {
        columns = each ? columns : outermost(columns, side);
        for (Column& column : columns) {
            column = stepped(column, side, relation.distance);
        }
    }
    const bool fillsLine = clause.what.shape == Shape::Row ||
                           (clause.what.shape == Shape::Block && clause.what.count == std::ssize(columns));
    auto found = !each && columns.size() > 1 && fillsLine
                     ? std::vector<Site>{{.columns = columns, .isLine = true}}
                     : eachOrAny(columns, each);
    for (Site& site : found) {
        site.outward = side;
        site.anchor = anchor;
        sites.push_back(std::move(site));
    }
}

std::vector<Group> anchorsOf(const Relation& relation, const Progress& progress)
{
    if (relation.anchor || relation.anchorRegion.parts.empty()) {
        const Description unsaid{.determiner = Determiner::Pronoun};
        return referents(relation.anchor.value_or(unsaid), relation.anchorRegion, progress);
    }
    std::vector<Group> anchors;
    for (const Site& site : regionSites(relation.anchorRegion, progress.board)) {
        Group& cells = anchors.emplace_back();
        for (const Column column : site.columns) {
            cells.push_back(cellAt(column, 0));
        }
    }
    return anchors;
}

} // namespace

Column stepped(Column column, Side side, int distance)
{
    switch (side) {
    case Side::Left:
        return {column.x - distance, column.z};
    case Side::Right:
        return {column.x + distance, column.z};
    case Side::Front:
    case Side::Bottom:
        return {column.x, column.z + distance};
    case Side::Back:
    case Side::Top:
        return {column.x, column.z - distance};
    case Side::Middle:
        break;
    }
    return column;
}

std::vector<Column> columnsOf(const Group& group)
{
    std::set<Column> columns;
    for (const Cell cell : group) {
        columns.insert(cell.column());
    }
    return {columns.begin(), columns.end()};
}

std::vector<Group> referents(const Description& description, const Region& region, const Progress& progress)
{
    Description ranging = description;
    Group cells;
    if (region.parts.empty()) {
        cells = candidates(ranging, progress);
    } else {
        ranging.determiner = Determiner::Each;
        std::vector<Column> columns;
        for (const Site& site : regionSites(region, progress.board)) {
            columns.insert(columns.end(), site.columns.begin(), site.columns.end());
        }
        cells = within(candidates(ranging, progress), columns);
    }
    for (const Side side : description.sides) {
        cells = cells.empty() ? cells : pickedBy(side, cells, description.shape);
    }
    if (cells.empty()) {
        return {};
    }
    const bool collective = description.plural || description.shape == Shape::Row ||
                            description.shape == Shape::Structure ||
                            description.determiner >= Determiner::Each;
    if (collective) {
        return {cells};
    }
    std::vector<Group> groups;
    for (const Column column : columnsOf(cells)) {
        groups.push_back(within(cells, {column}));
    }
    // A lone block is a stack only where no real stack fits the words.
    const auto isLone = [](const Group& group) { return group.size() == 1; };
    if (description.shape == Shape::Stack && !std::ranges::all_of(groups, isLone)) {
        std::erase_if(groups, isLone);
    }
    return groups;
}

std::vector<Site> sitesOf(const Clause& clause, const Progress& progress)
{
    const auto& relation = clause.relation;
    const bool anchored = relation && (relation->anchor || !relation->anchorRegion.parts.empty());
    if (!relation || (!anchored && !clause.region.parts.empty())) {
        auto sites = regionSites(clause.region, progress.board);
        for (Site& site : sites) {
            site.outward = relation ? relation->side : std::nullopt; // "From the middle to the left".
        }
        return sites;
    }
    std::vector<Site> sites;
    for (const Group& anchor : anchorsOf(*relation, progress)) {
        if (relation->side) {
            addSitesBeside(anchor, *relation->side, clause, sites);
            continue;
        }
        for (const Side side : flatSides) {
            addSitesBeside(anchor, side, clause, sites);
        }
    }
    if (!relation->side) {
        std::erase_if(sites,
                      [&](const Site& site) { return progress.board.heightOf(site.columns.front()) > 0; });
    }
    return sites;
}

} // namespace tacit::grid
