#pragma once

#include <QWidget>

namespace tacit::ui {

/// A page of the manual, such as "keys.md", in a window of its own.
void showManual(QWidget* parent, const QString& page);
void showCodebook(QWidget* parent);
void showAbout(QWidget* parent);

/// Finds a command by typing: any in the window's menus, and any button that it shows now.
void searchCommands(QWidget* window);

} // namespace tacit::ui
