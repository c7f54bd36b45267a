#pragma once

#include "charts/chart.h"

#include <QLineF>
#include <QRectF>

namespace tacit {

/// What a mark is drawn in. The series' inks follow `FirstSeries`.
enum class Ink : std::uint8_t { Text, Muted, Grid, FirstSeries };

/// As "#rrggbb". The series' colors can be told apart with any kind of color vision.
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
        /// On the baseline.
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
    /// Where each of the chart's data can be pointed at.
    std::vector<QRectF> targets;

    /// With `titled`, the title is part of the picture.
    static ChartDrawing of(const Chart& chart, double width, bool titled = false);
    std::string svg(const Chart& chart) const;
};

/// "rule player, Action gap: 0.62 (0.55 to 0.70), n 480".
std::string describeDatum(const Chart& chart, const Datum& datum);

/// For HTML and XML.
std::string markupText(std::string_view text);

} // namespace tacit
