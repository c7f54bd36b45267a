#include "ui/workspaces/present/tour_chart.h"

#include "base/text_file.h"
#include "ui/kit/chart_painting.h"
#include "ui/style/theme.h"
#include <QPainter>

namespace tacit::ui {

namespace {

/// Whether the chart is a few shares of one condition, with no intervals to show.
bool fitsBars(const Chart& chart)
{
    constexpr std::size_t mostBars = 4;
    return chart.form == Chart::Form::Estimates && chart.scale == Scale::Share && !chart.data.empty() &&
           chart.data.size() <= mostBars && std::ranges::all_of(chart.data, [&](const Datum& datum) {
               return datum.category == chart.data.front().category && datum.figure.estimate.value >= 0.0 &&
                      !datum.figure.estimate.low;
           });
}

void paintBars(QPainter& painter, const Chart& chart, const QRectF& area, Palette palette)
{
    QFont font = textFont(TextSize::Heading, QFont::DemiBold);
    font.setPixelSize(24);
    painter.setFont(font);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(themeColor("text"));
    painter.drawText(area, Qt::AlignTop, toQString(chart.title + ": " + chart.data.front().category));
    const double step = std::min(150.0, (area.height() - 60) / static_cast<double>(chart.data.size()));
    QRectF row(area.left(), area.top() + 70, area.width(), step * 0.42);
    int series = static_cast<int>(Ink::FirstSeries);
    font.setWeight(QFont::Normal);
    painter.setFont(font);
    for (const Datum& datum : chart.data) {
        painter.setPen(themeColor("text"));
        painter.drawText(row, Qt::AlignTop, toQString(datum.series));
        painter.drawText(row, Qt::AlignTop | Qt::AlignRight,
                         QObject::tr("%1% of %2 cases")
                             .arg(qRound(100 * *datum.figure.estimate.value))
                             .arg(datum.figure.estimate.n));
        const QRectF track = row.translated(0, 36);
        painter.setPen(Qt::NoPen);
        painter.setBrush(themeColor("raised"));
        painter.drawRoundedRect(track, 6, 6);
        painter.setBrush(QColor(toQString(colorOf(static_cast<Ink>(series++), palette))));
        painter.drawRoundedRect(
            QRectF(track.topLeft(), QSizeF(track.width() * *datum.figure.estimate.value, track.height())), 6,
            6);
        row.translate(0, step);
    }
}

} // namespace

void TourChart::setChart(const Chart& chart)
{
    m_chart = chart;
    setAccessibleName(toQString(chart.title));
    setAccessibleDescription(toQString(chart.finding));
    update();
}

void TourChart::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const Palette colors = Theme::instance().isDark() ? Palette::Dark : Palette::Light;
    if (fitsBars(m_chart)) {
        paintBars(painter, m_chart, rect().adjusted(30, 16, -30, -16), colors);
        return;
    }
    const ChartDrawing drawing = ChartDrawing::of(m_chart, {.width = 620, .title = m_chart.title});
    const double scale = std::min(width() / drawing.size.width(), height() / drawing.size.height());
    painter.translate((width() - scale * drawing.size.width()) / 2,
                      (height() - scale * drawing.size.height()) / 2);
    painter.scale(scale, scale);
    paintChart(painter, drawing, colors);
}

} // namespace tacit::ui
