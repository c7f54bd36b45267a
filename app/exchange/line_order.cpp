#include "exchange/line_order.h"

#include "exchange/time_column.h"
#include <numeric>
#include <set>

namespace tacit {

namespace {

using OrderValues = std::vector<std::optional<double>>;

/// Which ways a dialogue's values step from row to row.
struct Steps {
    bool rises = false;
    bool falls = false;
    /// The first row that is earlier than the one before it.
    std::size_t firstFall = 0;

    Steps(const OrderValues& values, bool passesMidnight)
    {
        constexpr double day = 86'400;
        constexpr double longestPause = 4 * 3600;
        std::optional<double> last;
        for (std::size_t index = 0; index < values.size(); ++index) {
            double step = values[index] && last ? *values[index] - *last : 0;
            if (passesMidnight && std::abs(step) > day - longestPause && std::abs(step) < day) {
                step = -step;
            }
            firstFall = step < 0 && !falls ? index : firstFall;
            rises = rises || step > 0;
            falls = falls || step < 0;
            last = values[index] ? values[index] : last;
        }
    }
};

/// Whether the rows are those of one speaker after those of another, as ELAN exports them.
bool isListedBySpeaker(const std::vector<RecordedLine>& lines, const OrderValues& values)
{
    std::set<std::string> done;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        const bool changes = lines[index].speaker != lines[index - 1].speaker;
        done.insert(changes ? lines[index - 1].speaker : "");
        if (changes ? done.contains(lines[index].speaker) : values[index] < values[index - 1]) {
            return false;
        }
    }
    return true;
}

using RowOrder = std::vector<std::size_t>;

/// Returns the rows in the order in which they were said, or nothing if that cannot be told.
std::optional<RowOrder> orderOfRows(const std::vector<RecordedLine>& lines, const OrderValues& values,
                                    TimeReading::Kind kind, bool isNewestFirst)
{
    RowOrder order(lines.size());
    std::iota(order.begin(), order.end(), 0);
    const Steps steps(values, kind == TimeReading::Kind::Clock);
    if (!steps.rises && (steps.falls || isNewestFirst)) {
        std::ranges::reverse(order);
    }
    if (!steps.rises || !steps.falls) {
        return order;
    }
    // Times since the start that go back are more likely the next dialogue, unless no number comes twice.
    const bool isNumbering = kind == TimeReading::Kind::Numbers &&
                             std::set(values.begin(), values.end()).size() == values.size() &&
                             std::ranges::min(values).value_or(0) + static_cast<double>(values.size()) - 1 ==
                                 std::ranges::max(values);
    const bool isDated = kind == TimeReading::Kind::Moments || kind == TimeReading::Kind::Days;
    if (std::ranges::count(values, std::optional<double>()) > 0 ||
        !(isDated || isNumbering || isListedBySpeaker(lines, values))) {
        return std::nullopt;
    }
    std::ranges::stable_sort(order, {}, [&](std::size_t row) { return values[row]; });
    return order;
}

/// One reading of the column, cut into dialogues.
struct Ordering {
    std::vector<OrderValues> values;
    std::vector<std::optional<RowOrder>> orders;
    /// Whether every dialogue runs one way, and all the same way.
    bool isSteady = false;

    Ordering(const std::vector<RecordedDialogue>& dialogues, const TimeReading& reading)
    {
        bool rises = false;
        bool falls = false;
        auto next = reading.values.begin();
        for (const RecordedDialogue& dialogue : dialogues) {
            const auto first = std::exchange(next, next + std::ssize(dialogue.lines));
            const Steps steps(values.emplace_back(first, next), reading.kind == TimeReading::Kind::Clock);
            rises = rises || steps.rises;
            falls = falls || steps.falls;
        }
        isSteady = !rises || !falls;
        for (std::size_t index = 0; index < dialogues.size(); ++index) {
            orders.push_back(
                orderOfRows(dialogues[index].lines, values[index], reading.kind, falls && !rises));
        }
    }
};

} // namespace

void orderByColumn(const ImportJob& job, std::vector<RecordedDialogue>& dialogues, const std::string& column,
                   bool isOfTimes)
{
    std::vector<std::string> cells;
    std::vector<const RecordedLine*> all;
    for (RecordedDialogue& dialogue : dialogues) {
        for (RecordedLine& line : dialogue.lines) {
            cells.push_back(line.columns[column]);
            all.push_back(&line);
        }
    }
    std::size_t bad = 0;
    const std::vector<TimeReading> readings = readingsOfTimes(cells, bad);
    if (readings.empty()) {
        if (isOfTimes) {
            job.warn(all[bad]->place, fmt::format("\"{}\" in the column {} is no time that Tacit can read, "
                                                  "so the rows stay in the order of the file",
                                                  shortened(cells[bad], 40), column));
        }
        return;
    }
    Ordering ordering(dialogues, readings.front());
    if (const Ordering other(dialogues, readings.back()); other.orders != ordering.orders) {
        if (other.isSteady == ordering.isSteady) {
            throw InputError(
                job.path, "column " + column,
                "the day or the month could come first in these dates, and the order of the rows depends on "
                "it. Write them like 2024-05-31, or choose no column for the time (--column time=)");
        }
        ordering = other.isSteady ? other : ordering;
    }

    std::vector<RecordedDialogue> ordered;
    int moved = 0;
    for (std::size_t index = 0; index < dialogues.size(); ++index) {
        std::vector<RecordedLine> lines = std::exchange(dialogues[index].lines, {});
        const OrderValues& values = ordering.values[index];
        if (!ordering.orders[index]) {
            job.errors.emplace_back(
                InputError(
                    job.path, lines[Steps(values, false).firstFall].place,
                    fmt::format("the column {} goes back here, so this dialogue is left out. If another one "
                                "starts here, choose the column that names it (--column dialogue=NAME). To "
                                "keep the rows as they stand, choose no column for the time (--column time=)",
                                column))
                    .what());
            continue;
        }
        moved += static_cast<int>(!std::ranges::is_sorted(*ordering.orders[index]));
        const bool hasMoments = readings.size() == 1 && readings.front().kind == TimeReading::Kind::Moments &&
                                std::ranges::count(values, std::optional<double>()) == 0;
        RecordedDialogue& dialogue = ordered.emplace_back(std::move(dialogues[index]));
        for (const std::size_t row : *ordering.orders[index]) {
            RecordedLine& line = dialogue.lines.emplace_back(std::move(lines[row]));
            if (hasMoments) {
                line.time = momentAt(*values[row]);
                line.columns.erase(column);
            }
        }
    }
    dialogues = std::move(ordered);
    if (moved > 0) {
        job.warn("", fmt::format("the rows of {} were put in the order of the column {}",
                                 counted(moved, "dialogue"), column));
    }
}

} // namespace tacit
