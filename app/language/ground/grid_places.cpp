#include "language/ground/grid_places.h"

#include <map>
#include <set>

namespace tacit::grid {
namespace {

constexpr Cell upward{0, 1, 0};
constexpr std::array roundabout{Side::Right, Side::Left, Side::Front, Side::Back};

Site filling(const Group& cells, Group anchor = {})
{
    Site site{.use = Site::Use::Fill, .anchor = std::move(anchor)};
    for (const Cell cell : cells) {
        site.footholds.push_back({cell});
    }
    return site;
}

std::vector<Site> eachOrAny(const std::vector<Foothold>& footholds, bool each, const Group& anchor = {},
                            Site::Use use = Site::Use::Each)
{
    if (each || footholds.empty()) {
        return footholds.empty() ? std::vector<Site>{} : std::vector<Site>{{footholds, use, anchor}};
    }
    std::vector<Site> sites;
    sites.reserve(footholds.size());
    for (const Foothold& foothold : footholds) {
        sites.push_back({{foothold}, use, anchor});
    }
    return sites;
}

/// Empty cells on a straight line from a block of `from` to a block of `to`, the most enclosed first.
std::vector<Site> sitesBetween(const Group& from, const Group& to, const Clause& clause, const Board& board)
{
    std::map<Cell, int> enclosure;
    for (const Cell start : from) {
        for (const Cell step :
             {Cell{1, 0, 0}, Cell{0, 1, 0}, Cell{0, 0, 1}, Cell{-1, 0, 0}, Cell{0, -1, 0}, Cell{0, 0, -1}}) {
            Group run;
            Cell cell = moved(start, step);
            for (; board.contains(cell) && !board.isFilled(cell); cell = moved(cell, step)) {
                run.push_back(cell);
            }
            if (std::ranges::find(to, cell) != to.end()) {
                std::ranges::for_each(run,
                                      [&](Cell inside) { enclosure[inside] += run.size() == 1 ? 3 : 2; });
            }
        }
    }
    Group cells;
    std::ranges::transform(enclosure, std::back_inserter(cells),
                           [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(cells, {}, [&](Cell cell) { return std::pair(-enclosure[cell], cell.y); });
    const bool single = clause.what.shape == Shape::Block && !clause.what.plural && clause.what.hasNoun;
    const auto wanted = clause.form.isWhole ? cells.size()
                                            : static_cast<std::size_t>(clause.what.count.value_or(
                                                  single ? 1 : static_cast<int>(cells.size())));
    if (cells.empty() || wanted > cells.size()) {
        return cells.empty() ? std::vector<Site>{}
                             : eachOrAny({{std::ranges::min(cells, {}, &Cell::y)}}, false, from);
    }
    if (wanted == 1 && !clause.region.parts.empty() && clause.region.parts.front().each) {
        return {filling(cells, from)};
    }
    std::vector<Site> sites{
        filling(Group(cells.begin(), cells.begin() + static_cast<std::ptrdiff_t>(wanted)), from)};
    if (wanted < cells.size() && enclosure[cells[wanted]] == enclosure[cells[wanted - 1]] &&
        cells[wanted].y == cells[wanted - 1].y) {
        sites.push_back(filling(Group(cells.end() - static_cast<std::ptrdiff_t>(wanted), cells.end()), from));
    }
    return sites;
}

std::vector<Site> vacatedSites(const Clause& clause, const PartialBuild& soFar)
{
    Group cells;
    std::ranges::transform(soFar.removed, std::back_inserter(cells), &Piece::first);
    std::erase_if(cells, [&](Cell cell) { return soFar.board.isFilled(cell); });
    std::ranges::stable_sort(cells, {}, &Cell::y);
    const bool single = clause.what.shape == Shape::Block && !clause.what.plural && clause.what.hasNoun &&
                        !clause.what.sameCount;
    const int wanted = clause.what.count.value_or(single ? 1 : static_cast<int>(cells.size()));
    if (cells.empty() || wanted > std::ssize(cells) ||
        (wanted < std::ssize(cells) && clause.what.shape == Shape::Stack)) {
        return cells.empty() ? std::vector<Site>{} : eachOrAny({{cells.front()}}, false);
    }
    cells.resize(wanted);
    return {filling(cells)};
}

std::vector<Site> regionSites(const Clause& clause, const PartialBuild& soFar)
{
    const Region& region = clause.region;
    const Board& board = soFar.board;
    if (region.names(Area::Vacated)) {
        return vacatedSites(clause, soFar);
    }
    if (region.names(Area::Gap)) {
        return sitesBetween(filledCells(board), filledCells(board), clause, board);
    }
    std::vector<Column> columns = columnsIn(region, clause.facing, board);
    // This handles a line such as "along the front edge, from the left corner".
    const auto along = std::ranges::find(region.parts, Area::Edge, &RegionPart::area);
    if (columns.size() == 1 && along != region.parts.end() && region.names(Area::Corner) &&
        clause.what.count > 1 && clause.what.shape != Shape::Stack) {
        Group edge;
        std::ranges::transform(columnsIn({{*along}}, clause.facing, board), std::back_inserter(edge),
                               [](Column at) { return cellAt(at, 0); });
        std::ranges::sort(edge, {}, [&](Cell cell) {
            return std::abs(cell.x - columns.front().x) + std::abs(cell.z - columns.front().z);
        });
        edge.resize(std::min<std::size_t>(edge.size(), *clause.what.count));
        return {filling(edge)};
    }
    std::optional<int> level;
    bool each = false;
    bool line = false;
    for (const RegionPart& part : region.parts) {
        level = part.area == Area::Layer && part.ordinal > 0 ? part.ordinal : level;
        each = each || part.each;
        line = line || (!part.sides.empty() &&
                        (part.area == Area::Edge || part.area == Area::Row || part.area == Area::Stack));
    }
    std::vector<Foothold> footholds;
    for (const Column column : columns) {
        const int lowestFree = !board.isFilled(cellAt(column, 0)) ? 0 : board.heightOf(column);
        footholds.push_back({cellAt(column, level.value_or(lowestFree))});
    }
    if (line && columns.size() > 1 && clause.what.shape != Shape::Stack &&
        clause.what.count.value_or(2) > 1 && (clause.what.plural || clause.what.shape == Shape::Row)) {
        return {{footholds, Site::Use::Fill}};
    }
    // Where many squares fit, the one nearest the middle is the best guess.
    std::ranges::stable_sort(footholds, {}, [&](const Foothold& at) {
        return std::abs(at.cell.x - board.size().width / 2) + std::abs(at.cell.z - board.size().depth / 2);
    });
    return eachOrAny(footholds,
                     each || (region.names(Area::Corner) && columns.size() == 4 && clause.what.count == 4 &&
                              clause.what.shape == Shape::Block && soFar.floats));
}

/// Returns one foothold for each of the anchor's outermost columns: beside its lowest block, or above its
/// highest for "on top".
std::vector<Foothold> footholdsToward(const Group& anchor, Cell step, bool everyBlock)
{
    const auto reach = [&](Cell cell) { return cell.x * step.x + cell.z * step.z; };
    const int farthest = reach(std::ranges::max(anchor, {}, reach));
    std::map<Column, Cell> chosen;
    for (const Cell cell : anchor) {
        if (everyBlock || reach(cell) == farthest) {
            Cell& held = chosen.try_emplace(cell.column(), cell).first->second;
            held = (step.y > 0) == (cell.y > held.y) ? cell : held;
        }
    }
    std::vector<Foothold> footholds;
    footholds.reserve(chosen.size());
    for (const auto& [column, cell] : chosen) {
        footholds.push_back({moved(cell, step), step});
    }
    return footholds;
}

std::vector<Site> sitesToward(const Group& anchor, const std::vector<Side>& sides, const Clause& clause,
                              const PartialBuild& soFar)
{
    const Relation& relation = *clause.relation;
    const Description& what = clause.what;
    const bool each = relation.anchor && relation.anchor->determiner == Determiner::Each &&
                      relation.anchor->shape == Shape::Block;
    std::vector<Foothold> footholds;
    for (const Side side : sides) {
        // On a flat grid, "below" a block can only be in front of it.
        const Cell step =
            stepToward(side == Side::Bottom && !soFar.floats ? Side::Front : side, clause.facing);
        for (Foothold foothold : footholdsToward(anchor, step, each || step.y != 0)) {
            foothold.cell = moved(foothold.cell, step, relation.distance - 1);
            foothold.cell = relation.turn
                                ? moved(foothold.cell, stepToward(relation.turn->first, clause.facing),
                                        relation.turn->second)
                                : foothold.cell;
            foothold.cell.y = clause.region.names(Area::Layer) && step.y == 0
                                  ? clause.region.parts.front().ordinal.value_or(foothold.cell.y)
                                  : foothold.cell.y;
            footholds.push_back(foothold);
        }
    }
    const bool several =
        relation.anchor && (relation.anchor->plural || relation.anchor->determiner == Determiner::Each);
    const bool oneEach = what.count ? *what.count == std::ssize(footholds) && what.shape != Shape::Stack
                                    : what.shape == Shape::Row || (what.plural && what.shape == Shape::Block);
    if (footholds.size() > 1 && oneEach && !each) {
        return {{footholds, Site::Use::Fill, anchor}};
    }
    std::ranges::stable_sort(footholds, std::greater{},
                             [&](const Foothold& at) { return at.onward == upward ? at.cell.y : 0; });
    const bool shared =
        each || sides.size() > 1 || what.copies == std::ssize(footholds) ||
        (several && soFar.floats && sides.front() == Side::Top && what.count.value_or(1) <= 1);
    return eachOrAny(footholds, shared, anchor);
}

std::vector<Site> sitesOnto(const Group& anchor, const Clause& clause, const PartialBuild& soFar)
{
    const Description& named = clause.relation->anchor.value_or(Description{});
    const auto tips = named.shape == Shape::Stack
                          ? std::vector<Tip>{}
                          : tipsOf(anchor, named.shape == Shape::End ? named : Description{}, clause.facing);
    if (tips.empty() || (named.shape == Shape::Block && named.determiner == Determiner::Each)) {
        return sitesToward(anchor, {clause.heading.value_or(Side::Top)}, clause, soFar);
    }
    const bool each = named.plural || named.determiner == Determiner::Each;
    std::vector<Foothold> footholds;
    for (const Tip& tip : tips) {
        if (!clause.heading || tip.step == stepToward(*clause.heading, clause.facing)) {
            footholds.push_back({moved(tip.cell, tip.step), tip.step});
        }
    }
    return eachOrAny(footholds, each && named.shape == Shape::End, anchor,
                     clause.what.shape == Shape::Stack ? Site::Use::Each : Site::Use::Continue);
}

Site siteAround(const Group& anchor, const Board& board, bool withCorners)
{
    std::set<Cell> cells;
    for (const Side side : roundabout) {
        for (const Foothold& foothold : footholdsToward(anchor, stepToward(side, Side::North), true)) {
            const Cell corner = moved(foothold.cell, {-foothold.onward->z, 0, foothold.onward->x});
            for (const Cell cell : {foothold.cell, withCorners ? corner : foothold.cell}) {
                if (board.contains(cell) && !board.isFilled(cell)) {
                    cells.insert(cell);
                }
            }
        }
    }
    return filling({cells.begin(), cells.end()}, anchor);
}

std::vector<Site> sitesBy(const Group& anchor, const Clause& clause, const PartialBuild& soFar)
{
    const Relation& relation = *clause.relation;
    std::vector<Site> sites;
    switch (relation.link) {
    case Link::Toward: {
        std::vector sides{relation.side.value_or(Side::Top)};
        sides.insert(sides.end(), relation.moreSides.begin(), relation.moreSides.end());
        const bool atEnds = relation.anchor && relation.anchor->shape == Shape::End;
        Group ends;
        std::ranges::transform(atEnds ? tipsOf(anchor, *relation.anchor, clause.facing) : std::vector<Tip>{},
                               std::back_inserter(ends), &Tip::cell);
        sites = sitesToward(ends.empty() ? anchor : ends, sides, clause, soFar);
        return atEnds && relation.anchor->determiner == Determiner::Each && !ends.empty()
                   ? eachOrAny(footholdsToward(ends, stepToward(sides.front(), clause.facing), true), true,
                               anchor)
                   : sites;
    }
    case Link::Beside:
        for (const Side side : roundabout) {
            std::ranges::move(sitesToward(anchor, {side}, clause, soFar), std::back_inserter(sites));
        }
        std::erase_if(sites,
                      [&](const Site& site) { return soFar.board.isFilled(site.footholds.front().cell); });
        return sites;
    case Link::BothSides:
        return sitesToward(anchor, {Side::Left, Side::Right}, clause, soFar);
    case Link::Around:
        return {siteAround(anchor, soFar.board,
                           clause.form.isWhole ||
                               (clause.what.count ? clause.what.count > 4 : clause.what.plural))};
    case Link::Between: {
        const auto others = relation.secondAnchor
                                ? referents(*relation.secondAnchor, {}, clause.facing, soFar)
                                : std::vector<Group>{anchor};
        return others.empty() ? sites : sitesBetween(anchor, others.front(), clause, soFar.board);
    }
    case Link::Onto:
        break;
    }
    return sitesOnto(anchor, clause, soFar);
}

std::vector<Group> anchorsOf(const Clause& clause, const PartialBuild& soFar)
{
    const Relation& relation = *clause.relation;
    const Region& region = relation.anchorRegion;
    if (relation.anchor || region.parts.empty()) {
        return referents(relation.anchor.value_or(Description{.determiner = Determiner::Pronoun}), region,
                         clause.facing, soFar);
    }
    if (region.names(Area::Stack) || region.names(Area::Row)) {
        return referents({.determiner = Determiner::Definite,
                          .shape = region.names(Area::Row) ? Shape::Row : Shape::Stack,
                          .hasNoun = true},
                         region, clause.facing, soFar);
    }
    std::vector<Group> anchors;
    for (const Column column : columnsIn(region, clause.facing, soFar.board)) {
        anchors.push_back({cellAt(column, relation.side == Side::Top ? -1 : 0)});
    }
    return anchors;
}

/// Turns a bare side, as in "put another on the south side", into a relation to the blocks spoken of before.
std::optional<Clause> asRelative(const Clause& clause, const PartialBuild& soFar)
{
    const auto& parts = clause.region.parts;
    const bool bareSide =
        !clause.relation && parts.size() == 1 && parts.front().sides.size() == 1 &&
        parts.front().sides.front() != Side::Middle &&
        (parts.front().area == Area::Spot || (parts.front().area == Area::Edge && soFar.floats));
    if (!bareSide || soFar.board.isEmpty()) {
        return std::nullopt;
    }
    Clause relative = clause;
    relative.relation = Relation{.side = parts.front().sides.front()};
    relative.region = {};
    return relative;
}

} // namespace

std::vector<Site> sitesOf(const Clause& clause, const PartialBuild& soFar)
{
    if (const auto relative = asRelative(clause, soFar)) {
        PartialBuild from = soFar;
        from.salient =
            clause.region.names(Area::Edge) && !soFar.lastAnchor.empty() ? soFar.lastAnchor : soFar.salient;
        return sitesOf(*relative, from);
    }
    const auto& relation = clause.relation;
    const bool regionLeads = !clause.region.parts.empty() && !clause.region.names(Area::Layer) && relation &&
                             !relation->hasAnchor();
    if (!relation || regionLeads) {
        std::vector<Site> sites = regionSites(clause, soFar);
        for (Site& site : sites) {
            if (relation && relation->side && !site.footholds.empty()) {
                site.footholds.front().onward =
                    stepToward(*relation->side, clause.facing); // "From the middle to the left".
            }
        }
        return sites;
    }
    std::vector<Site> sites;
    for (const Group& anchor : anchorsOf(clause, soFar)) {
        std::ranges::move(sitesBy(anchor, clause, soFar), std::back_inserter(sites));
    }
    std::erase_if(sites, [](const Site& site) { return site.footholds.empty(); });
    return sites;
}

} // namespace tacit::grid
