#include "ui/workspaces/models/service_step.h"

#include "base/text.h"
#include "base/text_file.h"
#include "models/keys.h"
#include "ui/kit/banner.h"
#include "ui/kit/forms.h"
#include "ui/kit/widgets.h"

#include <QComboBox>
#include <QCompleter>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace tacit::ui {

ServiceStep::ServiceStep(QWidget* parent)
    : QWidget(parent), m_form(makeForm()), m_key(makeLineEdit("connectKey", {})),
      m_service(makeComboBox("connectService")), m_address(makeLineEdit("connectAddress", {})),
      m_model(makeComboBox("connectModels")), m_notice(makeParagraph({}, "caption")),
      m_banner(new Banner("serviceBanner"))
{
    for (const KnownService& known : knownServices()) {
        if (known.protocol != Protocol::Local && known.protocol != Protocol::A2a &&
            !isLoopback(QUrl(known.address))) {
            m_service->addItem(known.name, static_cast<int>(&known - knownServices().data()));
        }
    }
    m_key->setEchoMode(QLineEdit::Password);
    m_model->setEditable(true);
    m_model->setInsertPolicy(QComboBox::NoInsert);
    m_model->completer()->setFilterMode(Qt::MatchContains);
    m_model->completer()->setCompletionMode(QCompleter::PopupCompletion);
    m_model->lineEdit()->setObjectName("connectModel");
    QPushButton* find = makeButton("findModels", tr("Find models"), "search");
    addField(m_form, tr("Address"), m_address);
    addField(m_form, tr("API key"), m_key);
    addField(m_form, tr("Service"), m_service);
    addField(m_form, tr("Model"), m_model, find);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->addLayout(m_form);
    column->addWidget(m_notice);
    column->addWidget(m_banner);

    connect(find, &QPushButton::clicked, this, &ServiceStep::findModels);
    connect(m_key, &QLineEdit::returnPressed, this, &ServiceStep::findModels);
    connect(m_address, &QLineEdit::returnPressed, this, &ServiceStep::findModels);
    connect(m_address, &QLineEdit::textEdited, this, &ServiceStep::forgetModels);
    connect(m_service, &QComboBox::currentIndexChanged, this, &ServiceStep::forgetModels);
    connect(m_model, &QComboBox::editTextChanged, this, &ServiceStep::changed);
    connect(m_key, &QLineEdit::textEdited, this, [this] {
        // Other services' keys look like OpenAI's, so a service with a typed address stays picked.
        if (const KnownService* guessed = serviceOfKey(key());
            guessed != nullptr && *service().address != '\0') {
            m_service->setCurrentText(guessed->name);
        }
    });
}

const KnownService& ServiceStep::service() const
{
    return knownServices()[m_service->currentData().toInt()];
}

QString ServiceStep::key() const
{
    return m_key->text().trimmed();
}

void ServiceStep::begin(Kind kind)
{
    m_kind = kind;
    m_key->clear();
    m_address->clear();
    m_key->setPlaceholderText(kind == Kind::Hosted ? tr("Paste it here, and press Enter")
                                                   : tr("Only if the server asks for one"));
    m_form->setRowVisible(m_service, kind == Kind::Hosted);
    forgetModels();
    if (kind == Kind::Hosted) {
        m_key->setFocus();
    } else {
        findModels();
    }
}

void ServiceStep::forgetModels()
{
    const bool isHosted = m_kind == Kind::Hosted;
    m_listing.reset();
    m_found.clear();
    m_model->clear();
    m_model->lineEdit()->setPlaceholderText(tr("Press Find models, or type its name"));
    m_banner->dismiss();
    m_form->setRowVisible(m_address, !isHosted || *service().address == '\0');
    m_address->setPlaceholderText(
        isHosted ? service().example
                 : tr("Leave empty to look on this computer, or type one such as http://gpu-box:8000"));
    m_notice->setText(
        isHosted
            ? tr("The key goes only to this service, and is kept in the system keychain. What players type "
                 "is sent to the service, which charges for it. The test makes about 25 short calls.")
            : tr("Tacit knows Ollama, LM Studio, llama.cpp, vLLM and other servers with OpenAI's "
                 "interface."));
    emit changed();
}

std::vector<ModelProfile> ServiceStep::servicesToAsk() const
{
    const QString typed = m_address->text().trimmed();
    if (m_kind == Kind::OwnServer) {
        return typed.isEmpty() ? ModelListing::usualLocalServers() : ModelListing::serversAt(typed);
    }
    const bool hasAddress = *service().address != '\0';
    return {{.protocol = service().protocol,
             .baseUrl = hasAddress ? service().address : typed.toStdString(),
             .keyVariable = hasAddress ? service().keyVariable : ""}};
}

void ServiceStep::findModels()
{
    forgetModels();
    const std::vector<ModelProfile> services = servicesToAsk();
    if (const auto fault = faultInAddress(services.front().address())) {
        m_banner->post(Banner::Tone::Error, toQString(capitalised(*fault)) + ".");
        return;
    }
    // A key is meant for one server, so it is not shown to every port of this computer.
    const bool isSearch = m_kind == Kind::OwnServer && m_address->text().trimmed().isEmpty();
    for (const ModelProfile& service : services) {
        if (!isSearch && !key().isEmpty()) {
            keys::hold(service, key());
        }
    }
    m_banner->post(Banner::Tone::Info,
                   isSearch ? tr("Looking on this computer…") : tr("Asking for the list of models…"));
    m_listing = std::make_unique<ModelListing>(services, std::chrono::seconds(isSearch ? 3 : 20));
    connect(m_listing.get(), &ModelListing::finished, this, &ServiceStep::showModels);
}

void ServiceStep::showModels(const std::vector<ServiceModels>& lists)
{
    QStringList places;
    for (const ServiceModels& list : lists) {
        const QString place = list.profile.address().authority();
        // Ollama answers in both protocols, and its own is asked first.
        if (list.failure || places.contains(place)) {
            continue;
        }
        places << place;
        for (const QString& name : list.models) {
            m_found.emplace_back(list.profile).model = name.toStdString();
            m_model->addItem(m_kind == Kind::Hosted ? name : tr("%1 at %2").arg(name, place));
        }
    }
    m_model->setCurrentIndex(m_found.size() == 1 ? 0 : -1);
    m_model->lineEdit()->setPlaceholderText(m_found.empty() ? ""
                                                            : tr("Pick one, or type a part of its name"));
    if (!m_found.empty()) {
        m_banner->post(Banner::Tone::Good, tr("Found %1.").arg(toQString(counted(m_found.size(), "model"))));
        m_model->setFocus();
    } else if (!places.isEmpty()) {
        m_banner->post(Banner::Tone::Warning,
                       tr("The server at %1 has no models yet. Load one there, and press Find models.")
                           .arg(places.front()));
    } else if (m_kind == Kind::OwnServer && m_address->text().trimmed().isEmpty()) {
        m_banner->post(Banner::Tone::Warning,
                       tr("No server answers on this computer. Start one and press Find models, type another "
                          "computer's address, or go back and let Tacit run a model."));
    } else {
        m_banner->post(Banner::Tone::Error, toQString(*lists.back().failure));
    }
    emit changed();
}

std::optional<ModelProfile> ServiceStep::profile() const
{
    const QString typed = m_model->currentText().trimmed();
    if (const int index = m_model->findText(typed); index >= 0) {
        return m_found.at(index);
    }
    if (m_kind == Kind::OwnServer && m_found.empty() && m_address->text().trimmed().isEmpty()) {
        return std::nullopt;
    }
    ModelProfile profile = m_found.empty() ? servicesToAsk().back() : m_found.front();
    profile.model = typed.toStdString();
    return profile.fault() ? std::nullopt : std::optional(profile);
}

} // namespace tacit::ui
