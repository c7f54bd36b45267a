#pragma once

#include "ui/kit/widgets.h"

#include <QFormLayout>

/// Rows of a label and a field.
namespace tacit::ui {

QFormLayout* makeForm();
/// Adds a labelled row, and gives the field the label as its accessible name.
void addField(QFormLayout* form, const QString& label, QWidget* field, const QString& help = {});
/// The same with a button beside the field. The row's widget is the field's parent.
void addField(QFormLayout* form, const QString& label, QWidget* field, QPushButton* button);
/// Gives the labels of these forms one width, so that their fields line up.
void alignLabels(std::initializer_list<QFormLayout*> forms);
/// Two forms side by side, at the end of a column.
std::array<QFormLayout*, 2> twoFormsIn(QVBoxLayout* column);

} // namespace tacit::ui
