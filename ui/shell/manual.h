#pragma once

#include <QString>
#include <QWidget>

namespace tacit::ui {

/// Opens a page of the manual, such as "keys.md", in a window of its own.
void showManual(QWidget* parent, const QString& page);

} // namespace tacit::ui
