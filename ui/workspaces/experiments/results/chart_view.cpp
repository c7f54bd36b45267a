#include "ui/workspaces/experiments/results/chart_view.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

void paintChart(QPainter& painter, const ChartDrawing& drawing, bool onDark)
{
    const auto color = [onDark](Ink ink) { return QColor(toQString(colorOf(ink, onDark))); };
    const auto stroke = [&](bool grid) {
        for (const ChartDrawing::Stroke& own : drawing.strokes) {
            if ((own.ink == Ink::Grid) == grid) {
                painter.setPen(QPen(color(own.ink), own.width, Qt::SolidLine, Qt::FlatCap));
                painter.drawLine(own.line);
            }
        }
    };
    painter.setRenderHint(QPainter::Antialiasing);
    stroke(true);
    for (const auto& [rect, ink, filled, round] : drawing.boxes) {
        painter.setPen(filled ? QPen(Qt::NoPen) : QPen(color(ink)));
        painter.setBrush(filled ? QBrush(color(ink)) : QBrush());
        painter.drawRoundedRect(rect, round ? 5 : 0, round ? 5 : 0);
    }
    stroke(false);
    for (const auto& [at, text, anchor, ink, bold] : drawing.texts) {
        painter.setFont(textFont(TextSize::Caption, bold ? QFont::Bold : QFont::Normal));
        painter.setPen(color(ink));
        const double width =
            QFontMetricsF(painter.font(), painter.device()).horizontalAdvance(toQString(text));
        painter.drawText(at - QPointF(width * static_cast<int>(anchor) / 2, 0), toQString(text));
    }
}

} // namespace

ChartView::ChartView(const Chart& chart, QWidget* parent) : QWidget(parent), m_chart(chart)
{
    setObjectName("chart");
    setAccessibleName(toQString(chart.title));
    setAccessibleDescription(
        tr("The arrow keys go through the figures, and Enter lists the turns behind one."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
}

void ChartView::resizeEvent(QResizeEvent* /*event*/)
{
    m_drawing = ChartDrawing::of(m_chart, std::max(width(), 320));
    setFixedHeight(qCeil(m_drawing.size.height()));
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_current) {
        painter.fillRect(targetOf(*m_current), themeColor("accentSoft"));
    }
    paintChart(painter, m_drawing, Theme::instance().isDark());
}

void ChartView::pointAt(std::optional<std::size_t> datum)
{
    if (std::exchange(m_current, datum) == datum) {
        return;
    }
    const QString text = datum ? toQString(describeDatum(m_chart, m_chart.data[*datum])) : "";
    setToolTip(plainToolTip(text));
    setAccessibleDescription(text);
    setCursor(datum && !m_chart.data[*datum].figure.cases.empty() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void ChartView::choose()
{
    if (m_current && !m_chart.data[*m_current].figure.cases.empty()) {
        emit chosen(m_chart.data[*m_current]);
    }
}

void ChartView::mouseMoveEvent(QMouseEvent* event)
{
    const auto& targets = m_drawing.targets;
    const auto target =
        std::ranges::find_if(targets, [&](const QRectF& rect) { return rect.contains(event->position()); });
    pointAt(target == targets.end() ? std::nullopt : std::optional<std::size_t>(target - targets.begin()));
}

void ChartView::mouseReleaseEvent(QMouseEvent* event)
{
    mouseMoveEvent(event);
    choose();
}

void ChartView::leaveEvent(QEvent* /*event*/)
{
    pointAt(std::nullopt);
}

void ChartView::keyPressEvent(QKeyEvent* event)
{
    const std::size_t count = m_drawing.targets.size();
    if (count > 0 && event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down) {
        const bool forward = event->key() >= Qt::Key_Right;
        pointAt(m_current ? (*m_current + (forward ? 1 : count - 1)) % count : 0);
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        choose();
    } else {
        QWidget::keyPressEvent(event);
    }
}

void saveChart(const Chart& chart, const QString& path)
{
    constexpr double width = 760;
    constexpr double margin = 12;
    const ChartDrawing drawing = ChartDrawing::of(chart, width, true);
    if (!path.endsWith(".pdf", Qt::CaseInsensitive)) {
        saveText(path, drawing.svg(chart));
        return;
    }
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setTitle(toQString(chart.title));
    // At this resolution a pixel is a point.
    pdf.setResolution(72);
    pdf.setPageLayout({QPageSize(drawing.size + QSizeF(2 * margin, 2 * margin), QPageSize::Point, {},
                                 QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {margin, margin, margin, margin}});
    QPainter painter(&pdf);
    paintChart(painter, drawing, false);
    painter.end();
    saveText(path, bytes.data().toStdString());
}

} // namespace tacit::ui
