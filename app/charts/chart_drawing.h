#pragma once

#include "charts/chart.h"

#include <QLineF>
#include <QRectF>

namespace tacit {

/// The role of a mark's color. Series number n, counted from 0, has the ink `FirstSeries` + n.
enum class Ink : std::uint8_t { Text, Muted, Grid, FirstSeries };

enum class Palette : std::uint8_t { Light, Dark, Grey };

/// Returns the color as "#rrggbb". The series' colors can be told apart with any kind of color vision, and
/// their marks and lines differ in shape as well.
std::string_view colorOf(Ink ink, Palette palette);

/// How a chart is laid out.
struct ChartLook {
    double width = 0;
    /// A figure for print has no column of numbers, and stands upright where its labels fit.
    bool isForPrint = false;
    /// These are written above and below the picture, unless they are empty.
    std::string title;
    std::string caption;
};

/// A chart as plain marks, so that the screen, SVG, PDF and PNG show the same picture. Units are pixels.
struct ChartDrawing {
    struct Mark {
        QPointF at;
        /// The number of its series, which decides its shape.
        int shape = 0;
        double radius = 4;
        Ink ink = Ink::Text;
        double opacity = 1;
        bool isHollow = false;

        /// Returns the corners of the shape, or none for a circle.
        std::vector<QPointF> corners() const;
    };

    struct Stroke {
        QLineF line;
        Ink ink = Ink::Text;
        double width = 1;
        /// The number of its series, which decides its dashes.
        int pattern = 0;
        double opacity = 1;

        /// Returns the lengths of the dashes and the gaps in turn, or none for a solid line.
        std::vector<double> dashes() const;
    };

    struct Text {
        enum class Anchor : std::uint8_t { Start, Middle, End };

        /// The point on the text's baseline where it is anchored.
        QPointF at;
        std::string text;
        Anchor anchor = Anchor::Start;
        Ink ink = Ink::Text;
        bool bold = false;
        /// Whether it reads from bottom to top.
        bool isTurned = false;
    };

    static constexpr int textSize = 12;
    /// In print the text has 8 points, so a pixel is two thirds of a point.
    static constexpr double pixelsPerMillimetre = 72 / 25.4 * textSize / 8;

    QSizeF size;
    /// They are painted in this order.
    std::vector<Stroke> strokes;
    std::vector<Mark> marks;
    std::vector<Text> texts;
    /// For each datum of the chart, in order, the area in which the mouse points at it.
    std::vector<QRectF> targets;

    static ChartDrawing of(const Chart& chart, const ChartLook& look);

    /// A figure for print has its size in millimetres.
    std::string svg(const Chart& chart, Palette palette = Palette::Light, bool isForPrint = false) const;
};

/// Escapes text for HTML and XML, and drops the control characters that XML cannot hold.
std::string markupText(std::string_view text);

} // namespace tacit
