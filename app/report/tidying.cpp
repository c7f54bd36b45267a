#include "report/tidying.h"

#include "base/text.h"

#include <fmt/ranges.h>

namespace tacit {

namespace {

const std::string emptyCell = "–";
const std::string tooFew = "there are too few cases";

/// Returns the reasons for which figures were taken out.
std::set<std::string> dropUndefined(Chart& chart)
{
    std::map<std::string, std::vector<std::string>> missing;
    std::set<std::string> drawn;
    const auto isUndefined = [](const Datum& datum) {
        return !datum.figure.estimate.value && !datum.figure.estimate.low;
    };
    for (const Datum& datum : chart.data) {
        if (!isUndefined(datum)) {
            drawn.insert(datum.series);
        }
    }
    std::set<std::string> reasons;
    for (const Datum& datum : chart.data) {
        if (isUndefined(datum)) {
            const std::string& why = datum.figure.estimate.whyUndefined;
            auto& names = missing[*reasons.insert(why.empty() ? tooFew : why).first];
            const std::string name =
                fmt::format("“{}”", drawn.contains(datum.series) ? datum.category : datum.series);
            if (std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    }
    for (const auto& [why, names] : missing) {
        chart.note += fmt::format(" Figures for {} are left out, because {}.", listed(names, "and"), why);
    }
    std::erase_if(chart.data, isUndefined);
    return reasons;
}

void dropUndefined(TextTable& table)
{
    for (std::vector<std::string>& row : table.rows) {
        std::ranges::replace(row, std::string("undefined"), emptyCell);
    }
    for (auto column = std::ssize(table.header) - 1; column > 0; --column) {
        if (std::ranges::all_of(table.rows, [&](const auto& row) {
                return column < std::ssize(row) && row[column] == emptyCell;
            })) {
            table.header.erase(table.header.begin() + column);
            std::ranges::for_each(table.rows, [&](auto& row) { row.erase(row.begin() + column); });
        }
    }
}

} // namespace

std::vector<std::string> dropWhatIsEmpty(std::vector<ReportSection>& sections)
{
    std::vector<std::string> lacking;
    for (ReportSection& section : sections) {
        std::vector<ReportBlock> kept;
        for (ReportBlock& block : section.blocks) {
            auto* chart = std::get_if<Chart>(&block);
            auto* table = std::get_if<TextTable>(&block);
            if (table != nullptr) {
                dropUndefined(*table);
            }
            if (chart != nullptr && chart->data.empty()) {
                // The chart had nothing to draw from the start, and its finding says why.
                kept.emplace_back(chart->finding);
            } else if (chart != nullptr) {
                const std::set<std::string> reasons = dropUndefined(*chart);
                if (std::ranges::all_of(chart->data, &Datum::isReference)) {
                    lacking.push_back(fmt::format("“{}”, under “{}”: {}.", chart->title, section.title,
                                                  fmt::join(reasons, "; ")) +
                                      (reasons.contains(tooFew) ? " " + chart->finding : ""));
                } else {
                    kept.push_back(std::move(block));
                }
            } else if (table == nullptr || !table->rows.empty()) {
                kept.push_back(std::move(block));
            }
        }
        section.blocks = std::move(kept);
    }
    std::erase_if(sections, [](const ReportSection& section) { return section.blocks.empty(); });
    return lacking;
}

} // namespace tacit
