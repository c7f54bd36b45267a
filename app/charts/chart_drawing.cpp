#include "charts/chart_drawing.h"

#include "base/text_file.h"

#include <cmath>
#include <fmt/ranges.h>
#include <numbers>

namespace tacit {

std::string_view colorOf(Ink ink, Palette palette)
{
    constexpr std::array plain{nameList("#1a1f2b", "#5d6678", "#dde1e9"),
                               nameList("#e8ebf2", "#a0a9bb", "#303747"),
                               nameList("#000000", "#404040", "#e3e3e3")};
    // The colors are Okabe and Ito's.
    constexpr std::array series{nameList("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#707070"),
                                nameList("#56b4e9", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#a0a0a0"),
                                nameList("#000000", "#7a7a7a", "#3c3c3c", "#969696", "#1e1e1e", "#5a5a5a")};
    const auto index = static_cast<std::size_t>(ink);
    const auto row = static_cast<std::size_t>(palette);
    return index < plain.front().size()
               ? plain.at(row).at(index)
               : series.at(row).at((index - plain.front().size()) % series.front().size());
}

std::vector<QPointF> ChartDrawing::Mark::corners() const
{
    struct Polygon {
        int sides;
        double firstCornerDegrees;
        double reach;
    };
    constexpr std::array<Polygon, 7> polygons{
        {{0, 0, 1}, {4, 45, 1.25}, {3, -90, 1.4}, {4, 0, 1.35}, {3, 90, 1.4}, {3, 0, 1.4}, {3, 180, 1.4}}};
    const auto [sides, first, reach] = polygons.at(shape % polygons.size());
    std::vector<QPointF> all;
    for (int corner = 0; corner < sides; ++corner) {
        const double angle = (first + 360.0 * corner / sides) * std::numbers::pi / 180;
        all.push_back(at + QPointF(std::cos(angle), std::sin(angle)) * radius * reach);
    }
    return all;
}

std::vector<double> ChartDrawing::Stroke::dashes() const
{
    const std::array<std::vector<double>, 4> patterns{{{}, {6, 3}, {2, 2}, {7, 2, 2, 2}}};
    return patterns.at(pattern % patterns.size());
}

std::string ChartDrawing::svg(const Chart& chart, Palette palette, bool isForPrint) const
{
    std::string body;
    for (const Stroke& stroke : strokes) {
        body += fmt::format(
            R"(<path d="M{:.1f} {:.1f}L{:.1f} {:.1f}" stroke="{}" stroke-width="{}" opacity="{}"{}/>)",
            stroke.line.x1(), stroke.line.y1(), stroke.line.x2(), stroke.line.y2(),
            colorOf(stroke.ink, palette), stroke.width, stroke.opacity,
            stroke.dashes().empty()
                ? ""
                : fmt::format(R"( stroke-dasharray="{}")", fmt::join(stroke.dashes(), " ")));
    }
    for (const Mark& mark : marks) {
        std::string corners;
        std::ranges::for_each(mark.corners(), [&](QPointF corner) {
            corners += fmt::format("{:.1f},{:.1f} ", corner.x(), corner.y());
        });
        body += corners.empty() ? fmt::format(R"(<circle cx="{:.1f}" cy="{:.1f}" r="{}")", mark.at.x(),
                                              mark.at.y(), mark.radius)
                                : fmt::format(R"(<polygon points="{}")", corners);
        body += fmt::format(R"( {}="{}" opacity="{}"/>)", mark.isHollow ? R"(fill="none" stroke)" : "fill",
                            colorOf(mark.ink, palette), mark.opacity);
    }
    for (const auto& [at, text, anchor, ink, bold, isTurned] : texts) {
        constexpr auto anchors = nameList("start", "middle", "end");
        body += fmt::format(R"(<text x="{:.1f}" y="{:.1f}" text-anchor="{}" fill="{}"{}{}>{}</text>)", at.x(),
                            at.y(), anchors.at(static_cast<std::size_t>(anchor)), colorOf(ink, palette),
                            bold ? R"( font-weight="bold")" : "",
                            isTurned ? fmt::format(" transform=\"rotate(-90 {:.1f} {:.1f})\"", at.x(), at.y())
                                     : "",
                            markupText(text));
    }
    const auto length = [isForPrint](double pixels) {
        return isForPrint ? fmt::format("{:.1f}mm", pixels / pixelsPerMillimetre)
                          : fmt::format("{:.0f}", pixels);
    };
    return fmt::format(
               R"(<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {:.1f} {:.1f}" role="img" font-family="Inter, Helvetica, Arial, sans-serif" font-size="{}"><title>{}</title><desc>{}</desc>{}</svg>)",
               length(size.width()), length(size.height()), size.width(), size.height(), textSize,
               markupText(chart.title), markupText(chart.finding), body) +
           "\n";
}

std::string markupText(std::string_view text)
{
    std::string escaped = toQString(text).toHtmlEscaped().toStdString();
    // XML has no way to write these control characters.
    std::erase_if(escaped, [](char byte) { return byte >= 0 && byte < ' ' && byte != '\n' && byte != '\t'; });
    return escaped;
}

} // namespace tacit
