#pragma once

#include "charts/chart_drawing.h"

#include <QWidget>

namespace tacit::ui {

/// A chart whose bars can be chosen, with the mouse or the arrow keys and Enter.
class ChartView : public QWidget {
    Q_OBJECT
public:
    /// The chart must outlive it.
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

/// As PDF if the name ends so, and otherwise as SVG. Throws StorageError.
void saveChart(const Chart& chart, const QString& path);

} // namespace tacit::ui
