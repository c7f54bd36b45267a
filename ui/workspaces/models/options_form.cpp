#include "ui/workspaces/models/options_form.h"

#include "base/text.h"
#include "base/text_file.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

namespace tacit::ui {

OptionsForm::OptionsForm(QWidget* parent) : QWidget(parent)
{
    QHBoxLayout* columns = rowOf({}, 24);
    const std::array forms{makeForm(), makeForm()};
    for (const auto& option : ModelProfile::table()) {
        const SettingInfo& info = option.info;
        const QString name = "option_" + toQString(info.key);
        QWidget* widget = nullptr;
        if (info.choices.empty()) {
            widget = makeLineEdit(name, info.key.starts_with("price_") ? tr("$ per million tokens")
                                                                       : tr("Not set"));
        } else {
            QComboBox* box = makeComboBox(name);
            for (const std::string& choice : info.choices) {
                box->addItem(toQString(capitalised(choice)));
            }
            widget = box;
        }
        QFormLayout* form = forms.at(m_fields.size() * 2 / ModelProfile::table().size());
        addField(form, toQString(info.label), widget, toQString(info.help));
        m_fields.push_back({&option, form, widget});
    }
    for (QFormLayout* form : forms) {
        columns->addLayout(form, 1);
    }
    setLayout(columns);
}

void OptionsForm::showValuesOf(const ModelProfile& profile)
{
    for (const Field& field : m_fields) {
        const std::string value = field.option->read(profile);
        if (auto* box = qobject_cast<QComboBox*>(field.widget)) {
            box->setCurrentText(toQString(capitalised(value)));
        } else {
            qobject_cast<QLineEdit*>(field.widget)->setText(toQString(value));
        }
    }
}

void OptionsForm::fitTo(Protocol protocol)
{
    for (const Field& field : m_fields) {
        field.form->setRowVisible(field.widget,
                                  ModelProfile{.protocol = protocol}.takes(field.option->info.key));
    }
}

std::optional<std::string> OptionsForm::writeTo(ModelProfile& profile) const
{
    for (const auto& [option, form, widget] : m_fields) {
        const auto* box = qobject_cast<QComboBox*>(widget);
        // Much of the world writes a decimal comma.
        const QString typed = box != nullptr
                                  ? box->currentText().toLower()
                                  : qobject_cast<QLineEdit*>(widget)->text().trimmed().replace(u',', u'.');
        if (profile.takes(option->info.key) && !option->write(profile, typed.toStdString())) {
            return fmt::format("{} must be {}", option->info.label, option->info.allowed);
        }
    }
    return std::nullopt;
}

} // namespace tacit::ui

#include "moc_options_form.cpp"
