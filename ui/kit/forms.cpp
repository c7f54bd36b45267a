#include "ui/kit/forms.h"

namespace tacit::ui {

QFormLayout* makeForm()
{
    auto* form = new QFormLayout;
    form->setContentsMargins({});
    form->setHorizontalSpacing(16);
    form->setVerticalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    return form;
}

void addField(QFormLayout* form, const QString& label, QWidget* field, const QString& help)
{
    QLabel* caption = makeLabel(label, "muted");
    caption->setMinimumHeight(32);
    caption->setToolTip(help);
    field->setAccessibleName(label);
    field->setAccessibleDescription(help);
    field->setToolTip(help);
    form->addRow(caption, field);
}

void addField(QFormLayout* form, const QString& label, QWidget* field, QPushButton* button)
{
    auto* both = new QWidget;
    QHBoxLayout* row = rowOf({field, button});
    row->setStretch(0, 1);
    both->setLayout(row);
    field->setAccessibleName(label);
    addField(form, label, both);
}

void alignLabels(std::initializer_list<QFormLayout*> forms)
{
    std::vector<QWidget*> labels;
    int widest = 0;
    for (QFormLayout* form : forms) {
        for (int row = 0; row < form->rowCount(); ++row) {
            if (QLayoutItem* item = form->itemAt(row, QFormLayout::LabelRole)) {
                labels.push_back(item->widget());
                widest = std::max(widest, labels.back()->sizeHint().width());
            }
        }
    }
    for (QWidget* label : labels) {
        label->setMinimumWidth(widest);
    }
}

std::array<QFormLayout*, 2> twoFormsIn(QVBoxLayout* column)
{
    const std::array forms{makeForm(), makeForm()};
    QHBoxLayout* both = rowOf({}, 24);
    std::ranges::for_each(forms, [both](QFormLayout* form) { both->addLayout(form, 1); });
    column->addLayout(both);
    return forms;
}

} // namespace tacit::ui
