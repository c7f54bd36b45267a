#include "ui/models/profile_form.h"

#include "formats/text_file.h"
#include "games/setting.h"
#include "ui/style/widgets.h"

#include <QLineEdit>
#include <QRegularExpressionValidator>

namespace tacit::ui {
namespace {

struct Service {
    const char* name;
    const char* address;
    const char* keyVariable;
};

constexpr std::array<Service, 7> services{
    {{"OpenAI", "https://api.openai.com/v1", "OPENAI_API_KEY"},
     {"OpenRouter", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"},
     {"Google Gemini", "https://generativelanguage.googleapis.com/v1beta/openai", "GEMINI_API_KEY"},
     {"LM Studio", "http://localhost:1234/v1", ""},
     {"llama.cpp", "http://localhost:8080/v1", ""},
     {"Ollama", "http://localhost:11434/v1", ""},
     {"vLLM", "http://localhost:8000/v1", ""}}};

QLineEdit* makeLineEdit(const QString& name, const QString& placeholder)
{
    auto* edit = new QLineEdit;
    edit->setObjectName(name);
    edit->setPlaceholderText(placeholder);
    return edit;
}

} // namespace

ProfileForm::ProfileForm(QWidget* parent)
    : QWidget(parent), m_service(makeComboBox("service")), m_address(makeLineEdit("address", "https://…/v1")),
      m_model(makeLineEdit("model", tr("As the service names it"))), m_key(makeLineEdit("key", {})),
      m_keyVariable(makeLineEdit("keyVariable", tr("None"))),
      m_name(makeLineEdit("profileName", tr("The model's name"))),
      m_temperature(makeLineEdit("temperature", tr("The service's default"))),
      m_maxTokens(makeLineEdit("maxTokens", tr("The service's default")))
{
    for (const Service& service : services) {
        m_service->addItem(service.name);
    }
    m_service->addItem(tr("Another OpenAI-compatible service"));
    m_key->setEchoMode(QLineEdit::Password);
    m_temperature->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(([0-2]([.,]\d{0,4})?)?)"), this));
    m_maxTokens->setValidator(
        new QRegularExpressionValidator(QRegularExpression(R"(([1-9]\d{0,6})?)"), this));
    QFormLayout* form = makeForm();
    addField(form, tr("Service"), m_service);
    addField(form, tr("Address"), m_address);
    addField(form, tr("Model"), m_model);
    addField(form, tr("API key"), m_key, tr("Kept in the system keychain, and never written to a file."));
    addField(form, tr("Or key from variable"), m_keyVariable,
             tr("The environment variable to read when no key is stored."));
    addField(form, tr("Temperature"), m_temperature);
    addField(form, tr("Token cap"), m_maxTokens,
             tr("A reply that is cut off pauses the game, and is never scored."));
    addField(form, tr("Profile name"), m_name,
             tr("The command line takes this name too: --seat builder=NAME"));
    setLayout(form);

    connect(m_service, &QComboBox::activated, this, [this](int index) {
        const Service service = index < std::ssize(services) ? services.at(index) : Service{"", "", ""};
        m_address->setText(service.address);
        m_keyVariable->setText(service.keyVariable);
    });
    connect(m_address, &QLineEdit::textEdited, this, [this] {
        // One service's key must not follow the address to another.
        const int before = m_service->currentIndex();
        matchServiceToAddress();
        if (before != m_service->currentIndex()) {
            m_keyVariable->setText(m_service->currentIndex() < std::ssize(services)
                                       ? services.at(m_service->currentIndex()).keyVariable
                                       : "");
        }
    });
}

void ProfileForm::matchServiceToAddress()
{
    const auto* const known = std::ranges::find_if(
        services, [this](const Service& service) { return m_address->text().trimmed() == service.address; });
    m_service->setCurrentIndex(static_cast<int>(known - services.begin()));
}

void ProfileForm::setProfile(const ModelProfile& profile)
{
    m_shown = profile;
    m_address->setText(toQString(profile.baseUrl));
    m_model->setText(toQString(profile.model));
    m_key->clear();
    m_key->setPlaceholderText(profile.keyInKeychain ? tr("Stored in the system keychain")
                                                    : tr("Paste it here; a local server needs none"));
    m_keyVariable->setText(toQString(profile.keyVariable));
    m_name->setText(toQString(profile.name));
    m_temperature->setText(profile.temperature ? QString::number(*profile.temperature) : "");
    m_maxTokens->setText(profile.maxTokens ? QString::number(*profile.maxTokens) : "");
    matchServiceToAddress();
}

ModelProfile ProfileForm::profile() const
{
    const auto textOf = [](const QLineEdit* edit) { return edit->text().trimmed().toStdString(); };
    ModelProfile profile = m_shown;
    profile.baseUrl = textOf(m_address);
    profile.model = textOf(m_model);
    profile.keyVariable = textOf(m_keyVariable);
    profile.name =
        textOf(m_name).empty() ? m_model->text().trimmed().replace(u':', u'-').toStdString() : textOf(m_name);
    profile.temperature = parseNumber<double>(m_temperature->text().replace(u',', u'.').toStdString());
    profile.maxTokens = parseNumber<int>(textOf(m_maxTokens));
    profile.keyInKeychain = m_shown.keyInKeychain && profile.baseUrl == m_shown.baseUrl;
    return profile;
}

QString ProfileForm::typedKey() const
{
    return m_key->text().trimmed();
}

} // namespace tacit::ui
