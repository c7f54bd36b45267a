#pragma once

#include <QListWidget>

namespace tacit::ui {

/// A workspace's title over a list of things to open, with buttons under it.
QWidget* makeSideList(const QString& title, QListWidget* list, std::initializer_list<QWidget*> buttons);
void addSideHeading(QListWidget& list, const QString& text);
/// The entry is kept as its Qt::UserRole.
QListWidgetItem* addSideEntry(QListWidget& list, const QString& text, const QString& entry);

} // namespace tacit::ui
