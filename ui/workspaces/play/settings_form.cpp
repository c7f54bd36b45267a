#include "ui/workspaces/play/settings_form.h"

#include "base/text_file.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

#include <QSpinBox>

namespace tacit::ui {

SettingsForm::SettingsForm(QWidget* parent) : QWidget(parent), m_form(makeForm())
{
    setLayout(m_form);
}

QWidget* SettingsForm::makeField(const SettingInfo& info, const std::string& value)
{
    const QString name = "setting_" + toQString(info.key);
    if (info.choices.empty()) {
        QSpinBox* number = makeSpinBox(name, info.lowest, info.highest, parseNumber<int>(value).value_or(0));
        connect(number, &QSpinBox::valueChanged, this,
                [this, key = info.key](int chosen) { m_changes[key] = std::to_string(chosen); });
        return number;
    }
    QComboBox* box = makeComboBox(name);
    for (const std::string& choice : info.choices) {
        box->addItem(toQString(choice));
    }
    box->setCurrentText(toQString(value));
    connect(box, &QComboBox::currentTextChanged, this,
            [this, key = info.key](const QString& chosen) { m_changes[key] = chosen.toStdString(); });
    return box;
}

void SettingsForm::showRequest(const GameRequest& request)
{
    while (m_form->rowCount() > 0) {
        m_form->removeRow(0);
    }
    for (const auto& [info, value] : settingsOf(request)) {
        addField(m_form, toQString(info.label), makeField(info, value), toQString(info.help));
    }
    setGenerates(m_generates);
}

void SettingsForm::setGenerates(bool generates)
{
    m_generates = generates;
    if (auto* level = findChild<QWidget*>("setting_level")) {
        level->setEnabled(generates);
    }
}

} // namespace tacit::ui

#include "moc_settings_form.cpp"
