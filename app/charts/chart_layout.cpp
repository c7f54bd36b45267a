#include "base/text.h"
#include "charts/axis.h"
#include "charts/chart_drawing.h"
#include "charts/text_width.h"

#include <cmath>
#include <numeric>
#include <span>

namespace tacit {

namespace {

using Anchor = ChartDrawing::Text::Anchor;

constexpr double lineHeight = 16;

constexpr double pointRadius = 2.2;

double heightOfLines(const std::vector<std::string>& lines)
{
    return lineHeight * static_cast<double>(lines.size());
}

/// Where one unit's point goes: how far along the axis, and how far aside so that it hides no other.
struct UnitPoint {
    int unit = 0;
    double along = 0;
    double aside = 0;
};

/// `length` is the axis's, and `band` the room to move aside in.
std::vector<UnitPoint> swarmOf(const Datum& datum, const Axis& axis, double length, double band)
{
    std::vector<UnitPoint> all;
    std::ranges::transform(datum.unitMeans(), std::back_inserter(all), [&](const auto& own) {
        return UnitPoint{own.first, axis.share(own.second) * length};
    });
    std::ranges::stable_sort(all, {}, &UnitPoint::along);
    std::vector<UnitPoint> drawn;
    const std::size_t count = std::min(all.size(), mostPointsDrawn);
    for (std::size_t index = 0; index < count; ++index) {
        drawn.push_back(all[index * (all.size() - 1) / std::max<std::size_t>(1, count - 1)]);
    }
    for (auto first = drawn.begin(); first != drawn.end();) {
        const auto next = std::find_if(first, drawn.end(), [&](const UnitPoint& own) {
            return own.along - first->along > 2 * pointRadius;
        });
        const auto gaps = static_cast<double>(next - first - 1);
        const double step = std::min(2 * pointRadius + 0.6, band / std::max(1.0, gaps));
        for (auto own = first; own != next; ++own) {
            own->aside = step * (static_cast<double>(own - first) - gaps / 2);
        }
        first = next;
    }
    return drawn;
}

/// Lays one chart out from top to bottom, as the marks of a `ChartDrawing`.
class ChartDrafter {
public:
    ChartDrafter(const Chart& chart, ChartLook look)
        : m_chart(chart), m_look(std::move(look)), m_axis(Axis::ofValues(chart))
    {
        for (auto datum = chart.data.begin(); datum != chart.data.end(); ++datum) {
            if (std::ranges::count(m_series, datum->series) == 0) {
                m_series.push_back(datum->series);
            }
            const bool goesOn =
                !m_categories.empty() && m_categories.back().front().category == datum->category;
            const auto first = goesOn ? datum - std::ssize(m_categories.back()) : datum;
            (goesOn ? m_categories.back() : m_categories.emplace_back()) = std::span(first, datum + 1);
        }
    }

    ChartDrawing draw()
    {
        writeLines(m_look.title, {2, m_look.width}, Anchor::Start, true);
        m_y += m_look.title.empty() ? 2 : 10;
        if (m_series.size() > 1) {
            drawLegend();
        }
        if (m_chart.form == Chart::Form::Lines && !m_chart.data.empty()) {
            drawLines();
        } else if (!m_chart.data.empty()) {
            m_look.isForPrint&& fitsUpright() ? drawColumns() : drawRows();
        }
        m_y += m_look.caption.empty() ? 0 : 10;
        writeLines(m_look.caption, {2, m_look.width}, Anchor::Start, false);
        m_drawing.size = {m_look.width, m_y + 6};
        return m_drawing;
    }

private:
    int placeOf(const std::string& series) const
    {
        return static_cast<int>(std::ranges::find(m_series, series) - m_series.begin());
    }
    Ink inkOf(const std::string& series) const
    {
        return static_cast<Ink>(static_cast<int>(Ink::FirstSeries) + placeOf(series) % 6);
    }

    /// Wraps the text between two places across the page, and moves down past it.
    void writeLines(const std::string& text, Range across, Anchor anchor, bool bold)
    {
        const double x = std::lerp(across.low, across.high, static_cast<int>(anchor) / 2.0);
        for (const std::string& line : wrappedLines(text, across.high - across.low)) {
            m_drawing.texts.push_back({{x, (m_y += lineHeight) - 4}, line, anchor, Ink::Text, bold});
        }
    }

    void drawLegend()
    {
        const double keyWidth = m_chart.form == Chart::Form::Lines ? 32 : 14;
        double x = 0;
        for (const std::string& series : m_series) {
            if (x > 0 && x + keyWidth + widthOfText(series) > m_look.width) {
                x = 0;
                m_y += lineHeight + 2;
            }
            if (m_chart.form == Chart::Form::Lines) {
                m_drawing.strokes.push_back(
                    {{x, m_y + 8, x + keyWidth, m_y + 8}, inkOf(series), 1.5, placeOf(series)});
            }
            m_drawing.marks.push_back({{x + keyWidth / 2, m_y + 8}, placeOf(series), 4, inkOf(series)});
            writeLines(series, {x + keyWidth + 5, m_look.width + 5}, Anchor::Start, false);
            m_y -= series.empty() ? 0 : lineHeight;
            x += keyWidth + widthOfText(series) + 20;
        }
        m_y += lineHeight + 10;
    }

    /// `at` gives the place of a value, and `cap` is half of the stroke that ends the interval.
    void drawEstimate(const Datum& datum, const std::function<QPointF(double)>& at, QPointF cap)
    {
        const Estimate& estimate = datum.figure.estimate;
        const Ink ink = inkOf(datum.series);
        if (estimate.low) {
            m_drawing.strokes.push_back({{at(*estimate.low), at(*estimate.high)},
                                         ink,
                                         cap.isNull() ? 1 : 1.5,
                                         datum.isReference ? 2 : 0,
                                         cap.isNull() ? 0.55 : 1});
        }
        for (const auto end : {estimate.low, estimate.high}) {
            if (end && !cap.isNull()) {
                m_drawing.strokes.push_back({{at(*end) - cap, at(*end) + cap}, ink, 1.5});
            }
        }
        if (estimate.value) {
            m_drawing.marks.push_back({at(*estimate.value), placeOf(datum.series), cap.isNull() ? 3.2 : 4.2,
                                       ink, 1, datum.isReference});
        }
    }

    void drawPoint(const Datum& datum, QPointF at)
    {
        m_drawing.marks.push_back({at, placeOf(datum.series), pointRadius, inkOf(datum.series), 0.45});
    }

    static double heightOfRow(const Datum& datum) { return datum.unitMeans().empty() ? 18 : 31; }

    void drawRow(const Datum& datum, double left, double span)
    {
        const double height = heightOfRow(datum);
        const double middle = m_y + height - 9;
        for (const UnitPoint& point : swarmOf(datum, m_axis, span, 9)) {
            drawPoint(datum, {left + point.along, m_y + 9 + point.aside});
        }
        drawEstimate(datum, [&](double value) { return QPointF(left + span * m_axis.share(value), middle); },
                     {0, 3.5});
        if (!m_look.isForPrint) {
            m_drawing.texts.push_back({{left + span + 20, middle + 4}, datum.numbers(m_chart.scale)});
        }
        m_drawing.targets.emplace_back(left - 6, m_y, m_look.width - left + 6, height);
        m_y += height;
    }

    void drawRows()
    {
        double left = std::min(widthOfText(m_chart.across) * 1.1 + 16, m_look.width * 0.4);
        double right = 20;
        for (const Datum& datum : m_chart.data) {
            left = std::max(left, std::min(widthOfText(datum.category) + 16,
                                           m_look.width * (m_look.isForPrint ? 0.4 : 0.3)));
            right = std::max(right, m_look.isForPrint ? 0 : widthOfText(datum.numbers(m_chart.scale)) + 20);
        }
        const double span = std::max(60.0, m_look.width - left - right);
        writeLines(m_chart.across, {0, left - 12}, Anchor::End, true);
        const double top = m_y;
        const auto firstStroke = std::ssize(m_drawing.strokes);
        for (const std::span<const Datum> category : m_categories) {
            const double rows =
                std::accumulate(category.begin(), category.end(), 0.0,
                                [](double sum, const Datum& datum) { return sum + heightOfRow(datum); });
            const double words = heightOfLines(wrappedLines(category.front().category, left - 12));
            const double middle = m_y + 4 + std::max(rows, words) / 2;
            m_y = middle - words / 2;
            writeLines(category.front().category, {0, left - 12}, Anchor::End, false);
            m_y = middle - rows / 2;
            std::ranges::for_each(category, [&](const Datum& datum) { drawRow(datum, left, span); });
            m_y = middle + std::max(rows, words) / 2 + 4;
            if (category.data() != m_categories.back().data()) {
                m_drawing.strokes.push_back({{left, m_y, left + span, m_y}, Ink::Grid});
            }
        }
        double written = -m_look.width;
        for (const Axis::Tick& tick : m_axis.ticks()) {
            const double x = left + span * tick.share;
            m_drawing.strokes.insert(m_drawing.strokes.begin() + firstStroke,
                                     {{x, top, x, m_y + 4}, tick.isZero ? Ink::Muted : Ink::Grid});
            if (x - written > widthOfText(tick.text) + 6) {
                m_drawing.texts.push_back({{written = x, m_y + lineHeight + 2}, tick.text, Anchor::Middle});
            }
        }
        m_drawing.strokes.push_back({{left, m_y, left + span, m_y}, Ink::Muted});
        m_y += lineHeight + 8;
        writeCentred(m_chart.measure, left + span / 2);
    }

    void writeCentred(const std::string& text, double x)
    {
        const double reach = std::min(x, m_look.width - x);
        writeLines(text, {x - reach, x + reach}, Anchor::Middle, true);
    }

    /// The area inside an upright axis of values, with room at its left for the ticks and the title.
    QRectF uprightPlot() const
    {
        const double height = m_look.isForPrint ? std::min(m_look.width * 0.58, 280.0) : 200;
        double left = heightOfLines(wrappedLines(m_chart.measure, height)) + 16;
        double widest = 0;
        std::ranges::for_each(m_axis.ticks(), [&](const Axis::Tick& tick) {
            widest = std::max(widest, widthOfText(tick.text));
        });
        left += widest * 1.1;
        return {left, m_y + 10, m_look.width - left - 6, height};
    }

    /// Draws the axes round the plot, and moves down to where the labels under it begin.
    void drawUprightAxes(const QRectF& plot)
    {
        const double floor = plot.bottom() + 8;
        for (const Axis::Tick& tick : m_axis.ticks()) {
            const double y = plot.bottom() - plot.height() * tick.share;
            m_drawing.strokes.push_back({{plot.left(), y, plot.right(), y},
                                         tick.isZero && tick.share > 0 ? Ink::Muted : Ink::Grid,
                                         0.8});
            m_drawing.strokes.push_back({{plot.left() - 4, y, plot.left(), y}});
            m_drawing.texts.push_back({{plot.left() - 7, y + 4}, tick.text, Anchor::End});
        }
        m_drawing.strokes.push_back({{plot.left(), plot.top(), plot.left(), floor}});
        m_drawing.strokes.push_back({{plot.left(), floor, plot.right(), floor}});
        double x = 0;
        for (const std::string& line : wrappedLines(m_chart.measure, plot.height())) {
            m_drawing.texts.push_back(
                {{(x += lineHeight) - 4, plot.center().y()}, line, Anchor::Middle, Ink::Text, true, true});
        }
        m_y = floor + 5;
    }

    bool fitsUpright() const
    {
        const double slot = uprightPlot().width() / static_cast<double>(m_categories.size());
        return std::ranges::all_of(m_categories, [slot](std::span<const Datum> category) {
            const std::string& name = category.front().category;
            return slot >= 44 * static_cast<double>(category.size()) &&
                   wrappedLines(name, slot - 6).size() <= 3 &&
                   std::ranges::all_of(split(name, ' '), [slot](std::string_view word) {
                       return widthOfText(word) <= slot - 6;
                   });
        });
    }

    void drawColumns()
    {
        const QRectF plot = uprightPlot();
        drawUprightAxes(plot);
        const double slot = plot.width() / static_cast<double>(m_categories.size());
        const double labelsTop = m_y;
        double labelsBottom = m_y;
        double left = plot.left();
        std::map<int, QPointF> before;
        for (const std::span<const Datum> category : m_categories) {
            const double room = std::min(64.0, (slot - 6) / static_cast<double>(category.size()));
            double x = left + (slot - room * static_cast<double>(category.size() - 1)) / 2;
            // Of two estimates, each stands outside its points, so that no line between points crosses it.
            const double side = m_series.size() == 1 && category.data() == m_categories.front().data() &&
                                        m_categories.size() == 2
                                    ? -1
                                    : 1;
            for (const Datum& datum : category) {
                std::map<int, QPointF> points;
                for (const UnitPoint& point : swarmOf(datum, m_axis, plot.height(), room * 0.4)) {
                    drawPoint(datum, points[point.unit] = {x - side * room * 0.16 + point.aside,
                                                           plot.bottom() - point.along});
                    if (m_series.size() == 1 && before.contains(point.unit)) {
                        m_drawing.strokes.push_back(
                            {{before[point.unit], points[point.unit]}, inkOf(datum.series), 0.7, 0, 0.25});
                    }
                }
                const double own = x + (points.empty() ? 0 : side * room * 0.26);
                drawEstimate(datum,
                             [&](double value) {
                                 return QPointF(own, plot.bottom() - plot.height() * m_axis.share(value));
                             },
                             {4, 0});
                m_drawing.targets.emplace_back(x - room / 2, plot.top(), room, plot.height());
                before = std::move(points);
                x += room;
            }
            m_y = labelsTop;
            writeLines(category.front().category, {left + 3, left + slot - 3}, Anchor::Middle, false);
            labelsBottom = std::max(labelsBottom, m_y);
            left += slot;
        }
        m_y = labelsBottom + 4;
        writeCentred(m_chart.across, plot.center().x());
    }

    void drawLines()
    {
        const QRectF plot = uprightPlot();
        drawUprightAxes(plot);
        const Axis across = Axis::ofCategories(m_chart);
        for (const Axis::Tick& tick : across.ticks()) {
            const double x = plot.left() + plot.width() * tick.share;
            m_drawing.strokes.push_back({{x, m_y - 5, x, m_y - 1}});
            m_drawing.texts.push_back({{x, m_y + 12}, tick.text, Anchor::Middle});
        }
        const bool hasIntervals = std::ranges::any_of(
            m_chart.data, [](const Datum& datum) { return datum.figure.estimate.low.has_value(); });
        std::map<std::string, QPointF> before;
        for (const Datum& datum : m_chart.data) {
            // The series are shifted sideways, so that their intervals do not hide each other.
            const double shift =
                hasIntervals ? 4 * (placeOf(datum.series) - static_cast<double>(m_series.size() - 1) / 2) : 0;
            const auto at = [&](double value) {
                return QPointF(plot.left() + plot.width() * across.share(numberOf(datum)) + shift,
                               plot.bottom() - plot.height() * m_axis.share(value));
            };
            const QPointF point = at(datum.figure.estimate.value.value_or(0));
            if (before.contains(datum.series)) {
                m_drawing.strokes.push_back(
                    {{before[datum.series], point}, inkOf(datum.series), 1.5, placeOf(datum.series)});
            }
            before[datum.series] = point;
            drawEstimate(datum, at, {});
            m_drawing.targets.emplace_back(point - QPointF(5, 8), QSizeF(10, 16));
        }
        m_y += lineHeight + 4;
        writeCentred(m_chart.across, plot.center().x());
    }

    const Chart& m_chart;
    ChartLook m_look;
    Axis m_axis;
    std::vector<std::string> m_series;
    /// Each run of data that share their category.
    std::vector<std::span<const Datum>> m_categories;
    double m_y = 0;
    ChartDrawing m_drawing;
};

} // namespace

ChartDrawing ChartDrawing::of(const Chart& chart, const ChartLook& look)
{
    return ChartDrafter(chart, look).draw();
}

} // namespace tacit
