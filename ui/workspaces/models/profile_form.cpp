#include "ui/workspaces/models/profile_form.h"

#include "base/text_file.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/models/local_model_panel.h"

#include <QCompleter>

namespace tacit::ui {

ProfileForm::ProfileForm(QWidget* parent)
    : QWidget(parent), m_form(makeForm()), m_service(makeComboBox("service")),
      m_address(makeLineEdit("address", {})), m_model(makeComboBox("modelChoices")),
      m_key(makeLineEdit("key", {})), m_keyVariable(makeLineEdit("keyVariable", tr("None"))),
      m_name(makeLineEdit("profileName", tr("The model's name"))), m_local(new LocalModelPanel)
{
    for (const KnownService& known : knownServices()) {
        m_service->addItem(known.name);
    }
    m_service->setMaxVisibleItems(m_service->count());
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->completer()->setFilterMode(Qt::MatchContains);
    m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_model->lineEdit()->setObjectName("model");
    m_model->lineEdit()->setPlaceholderText(tr("As the service names it"));
    m_key->setEchoMode(QLineEdit::Password);
    QPushButton* list = makeButton("listModels", tr("List models"));
    addField(m_form, tr("Service"), m_service);
    m_form->addRow(m_local);
    addField(m_form, tr("Address"), m_address);
    addField(m_form, tr("API key"), m_key, tr("Kept in the system keychain, and never written to a file."));
    addField(m_form, tr("Or key from variable"), m_keyVariable,
             tr("The environment variable to read when no key is stored."));
    addField(m_form, tr("Model"), m_model, list);
    addField(m_form, tr("Profile name"), m_name,
             tr("The command line takes this name too: --seat builder=NAME"));
    QVBoxLayout* column = columnIn(this, 0, 12);
    column->addLayout(m_form);
    column->addWidget(makeFrame("rule"));

    alignLabels({m_form, m_local->findChild<QFormLayout*>(), addOptions(column)});

    connect(list, &QPushButton::clicked, this, &ProfileForm::modelsWanted);
    connect(m_service, &QComboBox::activated, this, [this] {
        m_address->setText(service().address);
        m_keyVariable->setText(service().keyVariable);
        m_key->clear();
        m_model->clear();
        showService(service());
    });
    connect(m_address, &QLineEdit::textEdited, this, &ProfileForm::followAddress);
}

QFormLayout* ProfileForm::addOptions(QVBoxLayout* column)
{
    const auto forms = twoFormsIn(column);
    for (const auto& [info, value] : valuesOf(ModelProfile{})) {
        // Numbers get text fields instead of spin boxes, since most of them may be left unset.
        const auto place = JsonFields::Place() / info.key;
        QWidget* field = info.choices.empty() ? m_options.line(place, info.key.starts_with("price_")
                                                                          ? tr("$ per million tokens")
                                                                          : tr("Not set"))
                                              : m_options.setting(place, info, value);
        QFormLayout* form = forms.at(m_optionRows.size() * 2 / ModelProfile::table().size());
        addField(form, toQString(info.label), field, toQString(info.help));
        m_optionRows[info.key] = {form, field};
    }
    return forms.front();
}

const KnownService& ProfileForm::service() const
{
    return knownServices()[m_service->currentIndex()];
}

void ProfileForm::showService(const KnownService& service)
{
    m_service->setCurrentIndex(static_cast<int>(&service - knownServices().data()));
    m_address->setPlaceholderText(service.example);
    const bool local = service.protocol == Protocol::Local;
    m_form->setRowVisible(m_local, local);
    m_form->setRowVisible(m_address, !local);
    for (QWidget* field : std::initializer_list<QWidget*>{m_model->parentWidget(), m_key, m_keyVariable}) {
        m_form->setRowVisible(field, !local && service.protocol != Protocol::A2a);
    }
    for (const auto& [key, row] : m_optionRows) {
        row.first->setRowVisible(row.second, ModelProfile{.protocol = service.protocol}.takes(key));
    }
}

/// Updates the service and the key variable to fit the typed address, so that one service's key is not sent
/// to another.
void ProfileForm::followAddress()
{
    const QUrl address(m_address->text().trimmed());
    const KnownService& named = serviceAt(service().protocol, address);
    const bool isItsHost =
        !isLoopback(address) && keyVariableFor(named.protocol, address) == named.keyVariable;
    const bool isAServices = std::ranges::any_of(knownServices(), [&](const KnownService& known) {
        return m_keyVariable->text() == known.keyVariable;
    });
    if (isAServices) {
        m_keyVariable->setText(isItsHost ? named.keyVariable : "");
    }
    // A service with no fixed address stays selected, since a half-typed address says nothing about the
    // service.
    if (*service().address != '\0') {
        showService(named);
    }
}

void ProfileForm::setProfile(const ModelProfile& profile)
{
    const bool local = profile.protocol == Protocol::Local;
    m_shown = profile;
    m_address->setText(toQString(profile.baseUrl));
    m_model->clear();
    m_model->setEditText(local ? "" : toQString(profile.model));
    m_local->setModelFile(local ? profile.model : "");
    m_key->clear();
    m_key->setPlaceholderText(profile.keyInKeychain ? tr("Stored in the system keychain")
                                                    : tr("Paste it here; a local server needs none"));
    m_keyVariable->setText(toQString(profile.keyVariable));
    m_name->setText(toQString(profile.name));
    Json options;
    for (const auto& [info, value] : valuesOf(profile)) {
        options[info.key] = value;
    }
    m_options.setDocument(options);
    showService(serviceAt(profile.protocol, profile.address()));
}

void ProfileForm::setModels(const QStringList& models)
{
    const QString typed = m_model->currentText();
    m_model->clear();
    m_model->addItems(models);
    m_model->setEditText(typed.isEmpty() && models.size() == 1 ? models.front() : typed);
}

tl::expected<ModelProfile, std::string> ProfileForm::profile() const
{
    const auto textOf = [](const QLineEdit* edit) { return edit->text().trimmed().toStdString(); };
    ModelProfile profile{.protocol = service().protocol, .baseUrl = textOf(m_address), .keyVariable = ""};
    if (profile.protocol == Protocol::Local) {
        profile.baseUrl.clear();
        profile.model = m_local->modelFile();
    } else if (profile.protocol != Protocol::A2a) {
        profile.model = textOf(m_model->lineEdit());
        profile.keyVariable = textOf(m_keyVariable);
    }
    profile.name = textOf(m_name).empty() ? toQString(profile.modelName()).replace(u':', u'-').toStdString()
                                          : textOf(m_name);
    profile.keyInKeychain = m_shown.keyInKeychain && profile.baseUrl == m_shown.baseUrl;
    for (const auto& [info, read, write] : ModelProfile::table()) {
        // Much of the world writes a decimal comma.
        const QString typed = m_options.textAt(JsonFields::Place() / info.key).trimmed().replace(u',', u'.');
        if (profile.takes(info.key) && !write(profile, typed.toStdString())) {
            return tl::make_unexpected(fmt::format("{} must be {}", info.label, info.allowed));
        }
    }
    return profile;
}

QString ProfileForm::typedKey() const
{
    return m_key->text().trimmed();
}

} // namespace tacit::ui
