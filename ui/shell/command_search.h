#pragma once

#include <QWidget>

namespace tacit::ui {

/// Finds a command by typing: any in the window's menus, and any button that it shows now.
void searchCommands(QWidget* window);

} // namespace tacit::ui
