#pragma once

#include <QIcon>

namespace tacit::ui {

/// Returns an icon from resources/icons, drawn in a named color of the theme. The icon changes with the
/// theme.
QIcon themedIcon(const QString& name, const QString& colorName = "muted");
void paintIcon(QPainter& painter, const QString& name, const QRectF& rect, const QColor& color);

} // namespace tacit::ui
