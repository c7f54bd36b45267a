#pragma once

#include "charts/chart.h"

#include <QLineF>
#include <QRectF>

namespace tacit {

/// The role of a mark's color. Series number n, counted from 0, has the ink `FirstSeries` + n.
enum class Ink : std::uint8_t { Text, Muted, Grid, FirstSeries };

/// Returns the color as "#rrggbb". The series' colors can be told apart with any kind of color vision.
std::string_view colorOf(Ink ink, bool onDark = false);

/// A chart as plain marks, so that the screen, SVG and PDF show the same picture. Units are pixels.
struct ChartDrawing {
    struct Box {
        QRectF rect;
        Ink ink = Ink::Text;
        bool filled = true;
        bool round = false;
    };
    struct Stroke {
        QLineF line;
        Ink ink = Ink::Text;
        double width = 1;
    };
    struct Text {
        enum class Anchor : std::uint8_t { Start, Middle, End };
        /// The point on the text's baseline where it is anchored.
        QPointF at;
        std::string text;
        Anchor anchor = Anchor::Start;
        Ink ink = Ink::Text;
        bool bold = false;
    };

    static constexpr int textSize = 12;

    QSizeF size;
    std::vector<Box> boxes;
    std::vector<Stroke> strokes;
    std::vector<Text> texts;
    /// For each datum of the chart, in order, the area in which the mouse points at it.
    std::vector<QRectF> targets;

    /// Lays the chart out at the given width. With `titled`, the title is part of the picture.
    static ChartDrawing of(const Chart& chart, double width, bool titled = false);
    std::string svg(const Chart& chart) const;
};

/// Returns text such as "rule player, action gap: 0.62 (0.55 to 0.70), n 480".
std::string describeDatum(const Chart& chart, const Datum& datum);

/// Escapes text for HTML and XML, and drops the control characters that XML cannot hold.
std::string markupText(std::string_view text);

} // namespace tacit
