#pragma once

#include <QIcon>

namespace tacit::ui {

/// An icon of resources/icons in a color of the theme. It follows the theme when that changes.
QIcon themedIcon(const QString& name, const QString& colorName = "muted");
void paintIcon(QPainter& painter, const QString& name, const QRectF& rect, const QColor& color);

} // namespace tacit::ui
