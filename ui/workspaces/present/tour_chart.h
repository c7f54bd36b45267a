#pragma once

#include "charts/chart.h"
#include <QWidget>

namespace tacit::ui {

/// Draws a chart in type that can be read across a room.
class TourChart : public QWidget {
public:
    void setChart(const Chart& chart);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Chart m_chart;
};

} // namespace tacit::ui
