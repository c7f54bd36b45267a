#include "ui/kit/multi_choice.h"

#include "ui/kit/widgets.h"

#include <QtWidgets>

namespace tacit::ui {
MultiChoice::MultiChoice(const QString& name, std::vector<Choice> choices,
                         const std::vector<std::string>& chosen)
{
    setObjectName(name);
    setProperty("role", "choices");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const std::string& value : chosen) {
        if (std::ranges::count(choices, value, &Choice::value) == 0) {
            choices.push_back({value, QString::fromStdString(value)});
        }
    }
    auto* list = new QWidget;
    QVBoxLayout* column = columnIn(list, 8, 8);
    for (const Choice& choice : choices) {
        auto* box = new QCheckBox(literally(choice.text));
        box->setChecked(std::ranges::count(chosen, choice.value) > 0);
        column->addWidget(box);
        m_boxes.emplace_back(choice, box);
        connect(box, &QCheckBox::clicked, this, [this, box] {
            if (this->chosen().empty()) {
                box->setChecked(true);
                return;
            }
            showChosen();
            emit changed();
        });
    }
    list->setFocusProxy(m_boxes.front().second);
    setMenu(new QMenu(this));
    auto* action = new QWidgetAction(menu());
    action->setDefaultWidget(list);
    menu()->addAction(action);
    connect(menu(), &QMenu::aboutToShow, list, [this, list] {
        list->setMinimumWidth(std::max(list->sizeHint().width(), width() - 10));
        list->setFocus();
    });
    showChosen();
}

std::vector<std::string> MultiChoice::chosen() const
{
    std::vector<std::string> values;
    for (const auto& [choice, box] : m_boxes) {
        if (box->isChecked()) {
            values.push_back(choice.value);
        }
    }
    return values;
}

void MultiChoice::resizeEvent(QResizeEvent* /*event*/)
{
    showChosen();
}

void MultiChoice::showChosen()
{
    QStringList texts;
    for (const auto& [choice, box] : m_boxes) {
        if (box->isChecked()) {
            texts.push_back(choice.text);
        }
    }
    // Qt 6.4 ignores the left padding of a button with a styled menu indicator.
    const QString indent(3, u' ');
    setText(literally(fontMetrics().elidedText(indent + texts.join(" · "), Qt::ElideRight, width() - 32)));
}

} // namespace tacit::ui
