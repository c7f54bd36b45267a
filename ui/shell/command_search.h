#pragma once

#include <QWidget>

namespace tacit::ui {

/// Opens a dialog in which the user finds a command by typing. It offers the window's menu commands, and the
/// buttons that the window shows now.
void searchCommands(QWidget* window);

} // namespace tacit::ui
