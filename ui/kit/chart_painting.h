#pragma once

#include "charts/chart_drawing.h"

#include <QImage>
#include <QPainter>

namespace tacit::ui {

void paintChart(QPainter& painter, const ChartDrawing& drawing, Palette palette);

/// Paints a figure on white, with this many pixels for each of the drawing's.
QImage imageOfFigure(const ChartDrawing& drawing, Palette palette, double scale);

/// Saves a figure at its size in print, as PDF, SVG or PNG by the path's ending. Throws StorageError.
void saveFigure(const Chart& chart, const ChartDrawing& drawing, Palette palette, const QString& path);

} // namespace tacit::ui
