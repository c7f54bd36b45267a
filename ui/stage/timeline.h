#pragma once

#include "match/dialogue_line.h"
#include "match/session.h"

#include <QAbstractSlider>

namespace tacit::ui {

class DialogueModel;

/// Draws the game from left to right, with its score or progress as a curve and a mark for each outcome and
/// flout. The slider's value is the number of steps that are shown.
class Timeline : public QAbstractSlider {
    Q_OBJECT
public:
    explicit Timeline(const DialogueModel& model, QWidget* parent = nullptr);

    void setAxis(const TimelineAxis& axis);
    QSize sizeHint() const override { return {400, 84}; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF plot() const;
    /// Returns the x coordinate of each dialogue line. A turn's lines share its width, and its outcome comes
    /// last.
    std::vector<double> places() const;
    void paintLegend(QPainter& painter) const;
    void paintCurve(QPainter& painter, const std::vector<double>& xs) const;
    void paintMarks(QPainter& painter, const std::vector<double>& xs) const;

    const DialogueModel& m_model;
    TimelineAxis m_axis;
};

} // namespace tacit::ui
