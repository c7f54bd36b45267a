#pragma once

#include <QWidget>

namespace tacit::ui {

/// Opens a page of the manual, such as "keys.md", in a window of its own.
void showManual(QWidget* parent, const QString& page);
void showCodebook(QWidget* parent);
void showAbout(QWidget* parent);

} // namespace tacit::ui
