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

/// Widgets with the project's look. A role is one of those in resources/themes/widgets.qss.
namespace tacit::ui {

/// Always plain text, so that nothing a user or a model wrote is taken for markup.
QLabel* makeLabel(const QString& text = {}, const char* role = "");
QLabel* makeParagraph(const QString& text = {}, const char* role = "muted");
/// One line that ends in an ellipsis where there is no room for it.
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
/// The column of a new card, under its heading. The card is its parent widget.
QVBoxLayout* titledCard(const QString& title);
QScrollArea* makeScrollArea(QWidget* content);

/// A null widget is a stretch.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets, int spacing = 8);
QVBoxLayout* columnIn(QWidget* parent, int margin, int spacing);
/// A page's scrolling column, centred and no wider than reads well.
QVBoxLayout* pageColumnIn(QWidget* page);

/// Where a string's first so many code points end.
int utf16Offset(const QString& text, std::size_t codePoints);
QString plainToolTip(const QString& text);
/// For a button or a menu, which would take an ampersand for a shortcut.
QString literally(QString text);

/// Calls `act` with the row that is clicked, or is current when Enter is pressed.
void onChosen(QAbstractItemView& view, const std::function<void(int row)>& act);

} // namespace tacit::ui
