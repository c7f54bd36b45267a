#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QFrame>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>
#include <QTableView>
#include <QToolButton>

namespace tacit::ui {

// These functions make widgets and layouts with the project's look. A `role` selects one of the styles in
// resources/themes/widgets.qss.

/// The label shows plain text, so that nothing a user or a model wrote is taken for markup.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeParagraph(const QString& text = {}, const char* role = "muted");
/// Makes a one-line label whose text ends in an ellipsis if it does not fit.
QLabel* makeElidedLabel(const char* role);
/// `name` is the object's name, by which tests find it.
QPushButton* makeButton(const QString& name, const QString& text, const QString& icon = {});
QPushButton* makePrimaryButton(const QString& name, const QString& text, const QString& icon = {});
/// `description` is both the tooltip and the accessible name.
QToolButton* makeToolButton(const QString& name, const QString& icon, const QString& description);
QLineEdit* makeLineEdit(const QString& name, const QString& placeholder);
QPlainTextEdit* makeReadOnlyText(const QString& name, const QString& description);
/// Whole rows are selected, and there is no grid.
void styleTable(QTableView& table, int rowHeight);
QComboBox* makeComboBox(const QString& name);
QSpinBox* makeSpinBox(const QString& name, int lowest, int highest, int value);
QFrame* makeFrame(const char* role);
/// Makes a card with a heading, and returns its layout. The card is that layout's `parentWidget()`.
QVBoxLayout* titledCard(const QString& title);
QScrollArea* makeScrollArea(QWidget* content);

/// Lays the widgets out in a row. A null pointer adds a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 8);
QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing);
/// Fills a page with a centred, scrolling column of limited width, and returns that column.
QVBoxLayout* pageColumnIn(QWidget* page);

/// Converts an offset in code points to an index into the QString, which counts UTF-16 units.
int utf16Offset(const QString& text, std::size_t codePoints);
QString plainToolTip(const QString& text);
/// Escapes ampersands, which a button or a menu would otherwise take to mark a shortcut.
QString literally(QString text);

/// Calls `act` with the row that is clicked, or is current when Enter is pressed.
void onChosen(QAbstractItemView& view, const std::function<void(int row)>& act);

} // namespace tacit::ui
