#include "charts/chart_drawing.h"

#include "base/setting.h"
#include "base/text.h"
#include "base/text_file.h"

#include <cmath>

namespace tacit {
namespace {

using Anchor = ChartDrawing::Text::Anchor;

constexpr double lineHeight = 16;
/// Fonts cannot be measured without a display, so every character is given this generous mean width.
constexpr double characterWidth = 6.7;

double widthOfText(std::string_view text)
{
    return characterWidth * static_cast<double>(countCharacters(text));
}

std::vector<std::string> wrappedLines(const std::string& text, double width)
{
    std::vector<std::string> lines{""};
    // A non-breaking space keeps "factor: level" on one line.
    const std::string bound = toQString(text).replace(": ", ":\u00a0").toStdString();
    for (const std::string_view word : split(bound, ' ')) {
        if (!lines.back().empty() && widthOfText(lines.back()) + widthOfText(word) + characterWidth > width) {
            lines.emplace_back();
        }
        lines.back() += (lines.back().empty() ? "" : " ") +
                        shortened(word, static_cast<std::size_t>(width / characterWidth));
    }
    return lines;
}

/// The axis of values. Its ends are round numbers that take in every figure, and also the chart's fixed
/// scale, or zero if it has none.
struct ValueAxis {
    double low = 0;
    double high = 0;
    double step = 1;

    explicit ValueAxis(const Chart& chart)
        : low(chart.axis ? chart.axis->low : 0), high(chart.axis ? chart.axis->high : 0)
    {
        for (const Datum& datum : chart.data) {
            const Estimate& estimate = datum.figure.estimate;
            low = std::min({low, estimate.value.value_or(low), estimate.low.value_or(low)});
            high = std::max({high, estimate.value.value_or(0), estimate.high.value_or(0)});
        }
        high = high - low < 1e-9 || (chart.scale == Scale::Share && high > 0.5) ? std::max(high, 1.0) : high;
        const double rough = std::max((high - low) / 5, chart.scale == Scale::Points ? 0.1 : 0.01);
        const double power = std::pow(10, std::floor(std::log10(rough)));
        step = power * (rough > 5 * power ? 10 : (rough > 2.0001 * power ? 5 : (rough > power ? 2 : 1)));
        // A rating scale has a tick at each of its points.
        step = chart.axis && low == 1 ? 1 : step;
        low = std::floor(low / step + 1e-9) * step;
        high = std::ceil(high / step - 1e-9) * step;
    }

    /// Returns the value at which bars start.
    double base() const { return std::max(low, 0.0); }
    double share(double value) const { return (value - low) / (high - low); }

    void
    forEachTick(Scale scale,
                const std::function<void(double share, const std::string& text, bool isZero)>& visit) const
    {
        for (auto tick = std::lround(low / step); tick <= std::lround(high / step); ++tick) {
            const double value = static_cast<double>(tick) * step;
            visit(share(value), scale == Scale::Share ? numberText(value, scale) : fmt::format("{:g}", value),
                  tick == std::lround(base() / step));
        }
    }
};

/// Lays one chart out from top to bottom, as the marks of a `ChartDrawing`.
class ChartDrafter {
public:
    ChartDrafter(const Chart& chart, double width) : m_chart(chart), m_axis(chart), m_width(width)
    {
        for (const Datum& datum : chart.data) {
            if (std::ranges::count(m_series, datum.series) == 0) {
                m_series.push_back(datum.series);
            }
        }
    }

    ChartDrawing draw(bool titled)
    {
        for (const std::string& line :
             titled ? wrappedLines(m_chart.title, m_width) : std::vector<std::string>{}) {
            m_drawing.texts.push_back({{0, m_y += lineHeight}, line, Anchor::Start, Ink::Text, true});
        }
        m_y += titled ? 10 : 0;
        if (m_series.size() > 1 || m_chart.form == Chart::Form::Lines) {
            drawLegend();
        }
        if (!m_chart.data.empty()) {
            m_chart.form == Chart::Form::Bars ? drawBars() : drawLines();
        }
        m_drawing.size = {m_width, m_y + 4};
        return m_drawing;
    }

private:
    int placeOf(const std::string& series) const
    {
        return static_cast<int>(std::ranges::find(m_series, series) - m_series.begin());
    }
    Ink inkOf(const std::string& series) const
    {
        return static_cast<Ink>(static_cast<int>(Ink::FirstSeries) + placeOf(series));
    }
    /// Lines differ in their marks as well as their colors.
    bool isRound(const std::string& series) const
    {
        return m_chart.form == Chart::Form::Lines && placeOf(series) % 2 == 0;
    }

    void drawLegend()
    {
        double x = 0;
        for (const std::string& series : m_series) {
            if (x > 0 && x + widthOfText(series) + 16 > m_width) {
                x = 0;
                m_y += lineHeight + 2;
            }
            m_drawing.boxes.push_back({{x + 1, m_y + 3, 10, 10}, inkOf(series), true, isRound(series)});
            m_drawing.texts.push_back({{x + 16, m_y + 12}, series, Anchor::Start, Ink::Muted});
            x += widthOfText(series) + 28;
        }
        m_y += lineHeight + 10;
    }

    void drawBar(const Datum& datum, double left, double span)
    {
        constexpr double thickness = 13;
        const Estimate& estimate = datum.figure.estimate;
        const auto x = [&](double value) { return left + span * m_axis.share(value); };
        const double middle = m_y + thickness / 2;
        if (estimate.value || estimate.low) {
            const double from = x(estimate.value ? m_axis.base() : *estimate.low);
            const double to = x(estimate.value ? *estimate.value : *estimate.high);
            m_drawing.boxes.push_back(
                {{std::min(from, to), m_y, std::max(2.0, std::abs(to - from)), thickness},
                 inkOf(datum.series),
                 !datum.isReference});
        }
        if (estimate.value && estimate.low) {
            m_drawing.strokes.push_back({{x(*estimate.low), middle, x(*estimate.high), middle}});
            for (const double end : {x(*estimate.low), x(*estimate.high)}) {
                m_drawing.strokes.push_back({{end, middle - 3, end, middle + 3}});
            }
        }
        const std::string text = estimate.value && !datum.isReference
                                     ? fullText(datum.figure, m_chart.scale)
                                     : figureText(datum.figure, m_chart.scale);
        m_drawing.texts.push_back(
            {{left + span + 12, middle + 4}, text, Anchor::Start, estimate.value ? Ink::Text : Ink::Muted});
        m_drawing.targets.emplace_back(left, m_y - 2, m_width - left, thickness + 4);
        m_y += thickness + 4;
    }

    void drawBars()
    {
        double left = 0;
        double right = 0;
        for (const Datum& datum : m_chart.data) {
            left = std::max(left, std::min(widthOfText(datum.category) + 14, m_width * 0.3));
            right = std::max(right, widthOfText(datum.figure.estimate.value
                                                    ? fullText(datum.figure, m_chart.scale)
                                                    : figureText(datum.figure, m_chart.scale)) +
                                        12);
        }
        const double span = std::max(60.0, m_width - left - right);
        const double top = m_y;
        for (auto datum = m_chart.data.begin(); datum != m_chart.data.end();) {
            const auto next = std::find_if(datum, m_chart.data.end(), [&](const Datum& other) {
                return other.category != datum->category;
            });
            const std::vector<std::string> lines = wrappedLines(datum->category, left - 10);
            const double bars = 17.0 * static_cast<double>(next - datum);
            const double words = lineHeight * static_cast<double>(lines.size());
            const double height = std::max(bars, words);
            double baseline = m_y + (height - words) / 2 + 3;
            for (const std::string& line : lines) {
                m_drawing.texts.push_back({{left - 10, (baseline += lineHeight) - 4},
                                           line,
                                           Anchor::End,
                                           datum->isReference ? Ink::Muted : Ink::Text});
            }
            m_y += (height - bars) / 2 + 5;
            for (; datum != next; ++datum) {
                drawBar(*datum, left, span);
            }
            m_y += (height - bars) / 2 + 3;
        }
        m_axis.forEachTick(m_chart.scale, [&](double share, const std::string& text, bool isZero) {
            const double x = left + span * share;
            m_drawing.strokes.push_back({{x, top, x, m_y}, isZero ? Ink::Muted : Ink::Grid});
            m_drawing.texts.push_back({{x, m_y + lineHeight}, text, Anchor::Middle, Ink::Muted});
        });
        m_y += lineHeight;
    }

    void drawLines()
    {
        const QRectF plot(48, m_y + 6, m_width - 64, 170);
        const auto numberOf = [](const Datum& datum) { return parseNumber<int>(datum.category).value_or(0); };
        const int last = numberOf(*std::ranges::max_element(m_chart.data, {}, numberOf));
        const auto x = [&](int number) { return plot.left() + plot.width() * (number - 0.5) / last; };
        const auto y = [&](double share) { return plot.bottom() - plot.height() * share; };
        m_axis.forEachTick(m_chart.scale, [&](double share, const std::string& text, bool isZero) {
            m_drawing.strokes.push_back(
                {{plot.left(), y(share), plot.right(), y(share)}, isZero ? Ink::Muted : Ink::Grid});
            m_drawing.texts.push_back({{plot.left() - 8, y(share) + 4}, text, Anchor::End, Ink::Muted});
        });
        for (int number = 1; number <= last; number += 1 + last / 21) {
            m_drawing.texts.push_back({{x(number), plot.bottom() + lineHeight},
                                       std::to_string(number),
                                       Anchor::Middle,
                                       Ink::Muted});
        }
        std::map<std::string, QPointF> before;
        for (const Datum& datum : m_chart.data) {
            const Estimate& estimate = datum.figure.estimate;
            const Ink ink = inkOf(datum.series);
            // The series are shifted sideways, so that equal values do not hide each other.
            const QPointF point(x(numberOf(datum)) + 8 * (placeOf(datum.series) - 0.5),
                                y(m_axis.share(estimate.value.value_or(0))));
            if (before.contains(datum.series)) {
                m_drawing.strokes.push_back({{before[datum.series], point}, ink, 2});
            }
            before[datum.series] = point;
            if (estimate.low) {
                m_drawing.strokes.push_back(
                    {{point.x(), y(m_axis.share(*estimate.low)), point.x(), y(m_axis.share(*estimate.high))},
                     ink});
            }
            m_drawing.boxes.push_back(
                {{point - QPointF(4, 4), QSizeF(8, 8)}, ink, true, isRound(datum.series)});
            m_drawing.targets.emplace_back(point - QPointF(5, 8), QSizeF(10, 16));
        }
        m_y = plot.bottom() + 2 * lineHeight + 2;
        m_drawing.texts.push_back({{plot.center().x(), m_y}, m_chart.across, Anchor::Middle, Ink::Muted});
    }

    const Chart& m_chart;
    ValueAxis m_axis;
    double m_width;
    std::vector<std::string> m_series;
    double m_y = 0;
    ChartDrawing m_drawing;
};

} // namespace

std::string_view colorOf(Ink ink, bool onDark)
{
    constexpr auto light = nameList("#1a1f2b", "#5d6678", "#dde1e9");
    constexpr auto dark = nameList("#e8ebf2", "#a0a9bb", "#303747");
    // Okabe and Ito's palette.
    constexpr auto series = nameList("#3d9be0", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#8c8c8c");
    const auto index = static_cast<std::size_t>(ink);
    return index < light.size() ? (onDark ? dark : light).at(index)
                                : series.at((index - light.size()) % series.size());
}

ChartDrawing ChartDrawing::of(const Chart& chart, double width, bool titled)
{
    return ChartDrafter(chart, width).draw(titled);
}

std::string ChartDrawing::svg(const Chart& chart) const
{
    std::string grid;
    std::string marks;
    for (const auto& [rect, ink, filled, round] : boxes) {
        marks += fmt::format(
            R"(<rect x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}" rx="{}" fill="{}" stroke="{}"/>)",
            rect.x(), rect.y(), rect.width(), rect.height(), round ? 5 : 0, filled ? colorOf(ink) : "none",
            filled ? "none" : colorOf(ink));
    }
    for (const auto& [line, ink, width] : strokes) {
        (ink == Ink::Grid ? grid : marks) +=
            fmt::format(R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}"/>)",
                        line.x1(), line.y1(), line.x2(), line.y2(), colorOf(ink), width);
    }
    for (const auto& [at, text, anchor, ink, bold] : texts) {
        constexpr auto anchors = nameList("start", "middle", "end");
        marks += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}"{}>{}</text>)", at.x(),
                             at.y(), anchors.at(static_cast<std::size_t>(anchor)), colorOf(ink),
                             bold ? R"( font-weight="bold")" : "", markupText(text));
    }
    return fmt::format(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0:.0f}" height="{1:.0f}" viewBox="0 0 {0:.0f} {1:.0f}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" font-size="{2}"><title>{3}</title><desc>{4}</desc>{5}{6}</svg>)",
               size.width(), size.height(), textSize, markupText(chart.title), markupText(chart.finding),
               grid, marks) +
           "\n";
}

std::string describeDatum(const Chart& chart, const Datum& datum)
{
    return fmt::format("{}{}, {}: {}", chart.form == Chart::Form::Lines ? chart.across + " " : "",
                       datum.category, lowercased(datum.series),
                       datum.isReference ? figureText(datum.figure, chart.scale)
                                         : fullText(datum.figure, chart.scale));
}

std::string markupText(std::string_view text)
{
    std::string escaped = toQString(text).toHtmlEscaped().toStdString();
    // XML has no way to write these control characters.
    std::erase_if(escaped, [](char byte) { return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t'; });
    return escaped;
}

} // namespace tacit
