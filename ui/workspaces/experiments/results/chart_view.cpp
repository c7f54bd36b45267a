#include "ui/workspaces/experiments/results/chart_view.h"

#include "base/text_file.h"
#include "ui/kit/chart_painting.h"
#include "ui/kit/widgets.h"
#include "ui/style/theme.h"

#include <QtWidgets>

namespace tacit::ui {

namespace {

bool hasGames(const Datum& datum)
{
    return !datum.figure.cases.empty() && datum.figure.cases.front().game >= 0;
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
    m_drawing = ChartDrawing::of(m_chart, {.width = std::max(320.0, 1.0 * width())});
    setFixedHeight(qCeil(m_drawing.size.height()));
}

void ChartView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    if (m_current) {
        painter.fillRect(targetOf(*m_current), themeColor("accentSoft"));
    }
    paintChart(painter, m_drawing, Theme::instance().isDark() ? Palette::Dark : Palette::Light);
}

void ChartView::pointAt(std::optional<std::size_t> datum)
{
    if (std::exchange(m_current, datum) == datum) {
        return;
    }
    const QString text = datum ? toQString(describeDatum(m_chart, m_chart.data[*datum])) : "";
    setToolTip(plainToolTip(text));
    setAccessibleDescription(text);
    setCursor(datum && hasGames(m_chart.data[*datum]) ? Qt::PointingHandCursor : Qt::ArrowCursor);
    update();
}

void ChartView::choose()
{
    if (m_current && hasGames(m_chart.data[*m_current])) {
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

} // namespace tacit::ui
