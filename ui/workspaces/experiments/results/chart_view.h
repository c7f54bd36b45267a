#pragma once

#include "charts/chart_drawing.h"

#include <QWidget>

namespace tacit::ui {

/// Draws one chart of a report. The user can choose an estimate with the mouse, or with the arrow keys and
/// Enter, to see the cases behind it.
class ChartView : public QWidget {
    Q_OBJECT
public:
    /// The chart must outlive the view.
    explicit ChartView(const Chart& chart, QWidget* parent = nullptr);

    QRectF targetOf(std::size_t datum) const { return m_drawing.targets.at(datum); }

signals:
    void chosen(const tacit::Datum& datum);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void pointAt(std::optional<std::size_t> datum);
    void choose();

    const Chart& m_chart;
    ChartDrawing m_drawing;
    std::optional<std::size_t> m_current;
};

} // namespace tacit::ui
