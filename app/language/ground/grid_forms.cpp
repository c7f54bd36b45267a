#include "language/ground/grid_forms.h"

namespace tacit::grid {
namespace {

int signOf(int value)
{
    return static_cast<int>(value > 0) - static_cast<int>(value < 0);
}

/// Returns the line that the clause names by its two ends, or as a diagonal from one corner.
std::optional<Site> lineOf(const Clause& clause, const Board& board)
{
    std::vector<Column> ends;
    for (const RegionPart& part : clause.region.parts) {
        const auto columns = columnsIn({{part}}, clause.facing, board);
        if (columns.size() == 1 && (ends.empty() || ends.back() != columns.front())) {
            ends.push_back(columns.front());
        }
    }
    const bool isLine = clause.what.shape == Shape::Row || clause.form.isDiagonal;
    if (!isLine || clause.relation || ends.empty() || (ends.size() == 1 && !clause.form.isDiagonal) ||
        (clause.region.names(Area::Edge) && !clause.form.isDiagonal)) {
        return std::nullopt;
    }
    const Column from = ends.front();
    const Column to = ends.size() > 1
                          ? ends.back()
                          : Column{board.size().width - 1 - from.x, board.size().depth - 1 - from.z};
    const int length = std::max(std::abs(to.x - from.x), std::abs(to.z - from.z)) + 1;
    Site site{.use = Site::Use::Fill};
    for (int index = 0; index < std::min(clause.what.count.value_or(length), board.size().width); ++index) {
        site.footholds.push_back(
            {{from.x + index * signOf(to.x - from.x), 0, from.z + index * signOf(to.z - from.z)}});
    }
    return site;
}

std::vector<Site> countedSites(const Clause& clause, const Board& board)
{
    std::vector<Site> sites;
    const bool isNamedInFull = clause.form.x && clause.form.z;
    for (const Column column :
         isNamedInFull ? board.columns() : columnsIn(clause.region, clause.facing, board)) {
        if (clause.form.x.value_or(column.x) == column.x && clause.form.z.value_or(column.z) == column.z) {
            sites.push_back({{{cellAt(column, board.heightOf(column))}}});
        }
    }
    return sites;
}

void dropExcepted(std::vector<Site>& sites, const Clause& clause, const PartialBuild& soFar)
{
    std::vector<Column> excepted =
        columnsIn({{{Area::Corner, clause.form.except}}}, clause.facing, soFar.board);
    if (clause.relation && clause.relation->anchor) {
        const auto picked = referents({.determiner = Determiner::Definite,
                                       .color = clause.relation->anchor->color,
                                       .sides = clause.form.except,
                                       .hasNoun = true},
                                      {}, clause.facing, soFar);
        excepted = picked.empty() ? std::vector<Column>{} : columnsOf(picked.front());
    }
    for (Site& site : sites) {
        std::erase_if(site.footholds,
                      [&](const Foothold& at) { return std::ranges::count(excepted, at.cell.column()) > 0; });
    }
    std::erase_if(sites, [](const Site& site) { return site.footholds.empty(); });
}

} // namespace

std::vector<Site> formedSites(const Clause& clause, const PartialBuild& soFar)
{
    if ((clause.form.x || clause.form.z) && !clause.relation) {
        return countedSites(clause, soFar.board);
    }
    if (const auto line = lineOf(clause, soFar.board); line && !line->footholds.empty()) {
        return {*line};
    }
    std::vector<Site> sites = sitesOf(clause, soFar);
    if (!clause.form.except.empty()) {
        dropExcepted(sites, clause, soFar);
    }
    std::erase_if(sites, [](const Site& site) { return site.footholds.empty(); });
    return sites;
}

std::optional<int> countForHeight(const Clause& clause, const Site& site, const PartialBuild& soFar)
{
    const Form& form = clause.form;
    const Board& board = soFar.board;
    const Column own = site.footholds.front().cell.column();
    if ((!form.totalHeight && !form.heightOver) || !board.contains(own)) {
        return std::nullopt;
    }
    const auto tallestOf = [&](const Group& cells) {
        int tallest = 0;
        for (const Cell cell : cells) {
            tallest = cell.column() == own || !board.contains(cell)
                          ? tallest
                          : std::max(tallest, board.heightOf(cell.column()));
        }
        return tallest;
    };
    const auto models = form.model && form.model->namesPieces()
                            ? referents(*form.model, {}, clause.facing, soFar)
                            : std::vector<Group>{};
    int model = tallestOf(models.empty() ? site.anchor : models.front());
    model = model > 0 ? model : tallestOf(filledCells(board));
    return std::max(1, form.totalHeight.value_or(model + form.heightOver.value_or(0)) - board.heightOf(own));
}

std::optional<Color> colorInForm(const Clause& clause, const Site& site, std::size_t index,
                                 const Board& board)
{
    const Form& form = clause.form;
    if (!form.pattern.empty()) {
        return form.pattern[index % form.pattern.size()];
    }
    const bool copies =
        form.isCopy && !site.anchor.empty() && (!clause.what.color || !clause.what.whole.empty());
    const auto model =
        copies ? board.pieceAt(cellAt(site.anchor.front().column(), static_cast<int>(index))) : std::nullopt;
    return model ? std::optional(model->color()) : std::nullopt;
}

} // namespace tacit::grid
