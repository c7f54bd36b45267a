#pragma once

#include <QBoxLayout>
#include <QWidget>

namespace tacit::ui {

/// The column of a new dialog, which is its parent widget and is deleted when it closes.
QVBoxLayout* makeDialog(QWidget* parent, const QString& title, QSize size);
/// A title in letters, digits and hyphens.
QString fileNameFrom(const std::string& title);
/// A path with that suffix. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& suggestion, const QString& suffix);
/// Asks before something that cannot be undone.
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action);
/// A folder for the exported tables, asking before it replaces any. Empty if the user cancels.
QString askWhereToPutTables(QWidget* parent, const QString& suggestion);

} // namespace tacit::ui
