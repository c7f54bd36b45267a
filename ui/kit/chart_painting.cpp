#include "ui/kit/chart_painting.h"

#include "base/errors.h"
#include "base/text_file.h"
#include "ui/style/theme.h"

#include <QBuffer>
#include <QPdfWriter>

namespace tacit::ui {

void paintChart(QPainter& painter, const ChartDrawing& drawing, Palette palette)
{
    const auto color = [palette](Ink ink, double opacity) {
        return withAlpha(QColor(toQString(colorOf(ink, palette))), opacity);
    };
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChartDrawing::Stroke& stroke : drawing.strokes) {
        QPen pen(color(stroke.ink, stroke.opacity), stroke.width, Qt::SolidLine, Qt::FlatCap);
        QList<double> dashes;
        std::ranges::transform(stroke.dashes(), std::back_inserter(dashes),
                               [&](double length) { return length / stroke.width; });
        pen.setDashPattern(dashes);
        painter.setPen(pen);
        painter.drawLine(stroke.line);
    }
    for (const ChartDrawing::Mark& mark : drawing.marks) {
        painter.setPen(mark.isHollow ? QPen(color(mark.ink, mark.opacity)) : QPen(Qt::NoPen));
        painter.setBrush(mark.isHollow ? QBrush() : QBrush(color(mark.ink, mark.opacity)));
        const std::vector<QPointF> corners = mark.corners();
        corners.empty() ? painter.drawEllipse(mark.at, mark.radius, mark.radius)
                        : painter.drawPolygon(corners.data(), static_cast<int>(corners.size()));
    }
    for (const auto& [at, text, anchor, ink, bold, isTurned] : drawing.texts) {
        const QFont font = printFont(TextSize::Caption, bold ? QFont::DemiBold : QFont::Normal);
        painter.save();
        painter.setFont(font);
        painter.setPen(color(ink, 1));
        painter.translate(at);
        painter.rotate(isTurned ? -90 : 0);
        const double width = QFontMetricsF(font, painter.device()).horizontalAdvance(toQString(text));
        painter.drawText(QPointF(-width * static_cast<int>(anchor) / 2, 0), toQString(text));
        painter.restore();
    }
}

QImage imageOfFigure(const ChartDrawing& drawing, Palette palette, double scale)
{
    QImage image((drawing.size * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintChart(painter, drawing, palette);
    return image;
}

void saveFigure(const Chart& chart, const ChartDrawing& drawing, Palette palette, const QString& path)
{
    constexpr int dotsPerInch = 600;
    constexpr double scale = dotsPerInch / 25.4 / ChartDrawing::pixelsPerMillimetre;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    if (path.endsWith(".pdf", Qt::CaseInsensitive)) {
        QPdfWriter pdf(&bytes);
        pdf.setTitle(toQString(chart.title));
        pdf.setResolution(dotsPerInch);
        pdf.setPageLayout({QPageSize(drawing.size / ChartDrawing::pixelsPerMillimetre, QPageSize::Millimeter,
                                     {}, QPageSize::ExactMatch),
                           QPageLayout::Portrait,
                           {}});
        QPainter painter(&pdf);
        painter.scale(scale, scale);
        paintChart(painter, drawing, palette);
    } else if (path.endsWith(".png", Qt::CaseInsensitive)) {
        QImage image = imageOfFigure(drawing, palette, scale);
        image.setDotsPerMeterX(qRound(dotsPerInch / 0.0254));
        image.setDotsPerMeterY(image.dotsPerMeterX());
        if (!image.save(&bytes, "PNG")) {
            throw StorageError(path, "the figure is too large for a picture. Save it as PDF or SVG");
        }
    } else {
        bytes.write(QByteArray::fromStdString(drawing.svg(chart, palette, true)));
    }
    saveText(path, bytes.data().toStdString());
}

} // namespace tacit::ui
