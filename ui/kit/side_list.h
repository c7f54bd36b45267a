#pragma once

#include <QListWidget>

namespace tacit::ui {

/// Gives a list the look of a sidebar, in which long titles wrap.
void styleSideList(QListWidget& list);
/// Makes a workspace's sidebar: its title, a list of things to open, and buttons under the list.
QWidget* makeSideList(const QString& title, QListWidget* list, std::initializer_list<QWidget*> buttons);
void addSideHeading(QListWidget& list, const QString& text);
/// Adds an item that shows `text` and holds `entry` as its Qt::UserRole data.
QListWidgetItem* addSideEntry(QListWidget& list, const QString& text, const QString& entry);

} // namespace tacit::ui
