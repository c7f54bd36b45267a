#pragma once

#include "ui/kit/widgets.h"

#include <QFormLayout>

namespace tacit::ui {

// These functions build forms, whose rows each have a label and a field, with the same spacing on every page.

QFormLayout* makeForm();
/// Adds a labelled row, and gives the field the label as its accessible name.
void addField(QFormLayout* form, const QString& label, QWidget* field, const QString& help = {});
/// Adds a labelled row with a button beside the field. To show or hide the row, use the field's parent
/// widget.
void addField(QFormLayout* form, const QString& label, QWidget* field, QPushButton* button);
/// Gives the labels of these forms one width, so that their fields line up.
void alignLabels(std::initializer_list<QFormLayout*> forms);
/// Adds two forms side by side at the end of a column, and returns them.
std::array<QFormLayout*, 2> twoFormsIn(QVBoxLayout* column);

} // namespace tacit::ui
