#pragma once

#include <QBoxLayout>
#include <QObject>
#include <QWidget>

namespace tacit::ui {

/// Makes a dialog that deletes itself when closed, and returns its layout. The dialog is that layout's
/// `parentWidget()`.
QVBoxLayout* makeDialog(QWidget* parent, const QString& title, QSize size);
/// Turns a title into a file name of lower-case letters, digits and hyphens.
QString fileNameFrom(const std::string& title);
/// Asks for a file to save to, adding the suffix if the user types none. Returns an empty path on Cancel.
QString askWhereToSave(QWidget* parent, const QString& suggestion, const QString& suffix);
/// Asks before something that cannot be undone. Returns whether the user pressed the `action` button.
bool confirm(QWidget* parent, const QString& question, const QString& detail, const QString& action,
             const QString& cancel = QObject::tr("Cancel"));
/// Asks for a folder to export tables into, and for confirmation if it already holds some. Returns an empty
/// path on Cancel.
QString askWhereToPutTables(QWidget* parent, const QString& suggestion);

} // namespace tacit::ui
