#include "ui/workspaces/models/models_page.h"

#include "base/data_files.h"
#include "base/text.h"
#include "base/text_file.h"
#include "models/keys.h"
#include "models/prompt_book.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/models/local_model_panel.h"
#include "ui/workspaces/models/profile_form.h"
#include "ui/workspaces/models/reader_panel.h"
#include "ui/workspaces/models/serve_card.h"

#include <QCheckBox>
#include <QDesktopServices>
#include <QListWidget>

namespace tacit::ui {

ModelsPage::ModelsPage(QWidget* parent)
    : QWidget(parent), m_list(new QListWidget),
      m_none(makeParagraph(tr("None yet. Fill in the form, test it, and save it."))),
      m_formTitle(makeLabel({}, "heading")), m_form(new ProfileForm),
      m_preferred(new QCheckBox(tr("Use on Home"))),
      m_remove(makeButton("removeProfile", tr("Remove"), "trash3")), m_banner(new Banner("modelsBanner")),
      m_reader(new ReaderPanel), m_serve(new ServeCard), m_probe(m_banner)
{
    auto* left = new QVBoxLayout;
    left->setSpacing(14);
    left->addWidget(makeListCard(), 1);
    left->addWidget(makePromptsCard());
    left->addWidget(m_serve);
    QHBoxLayout* cards = rowOf({}, 14);
    cards->addLayout(left, 1);
    cards->addWidget(makeFormCard(), 2);
    QVBoxLayout* column = pageColumnIn(this);
    column->setSpacing(8);
    QPushButton* guided = makeButton("connectModel", tr("Connect a model, step by step…"), "plug");
    connect(guided, &QPushButton::clicked, this, &ModelsPage::guideWanted);
    column->addLayout(rowOf({makeLabel(tr("Models"), "display"), nullptr, guided}));
    column->addWidget(makeParagraph(tr("Play with a hosted service, a server of your own, or a model file "
                                       "that needs no account. What players type is sent to the service.")));
    column->addLayout(cards);
    column->addStretch(1);
    connectReaderPanel();
    edit(0);
}

QWidget* ModelsPage::makeListCard()
{
    QPushButton* add = makeButton("addProfile", tr("Add"), "plus-lg");
    m_list->setObjectName("profiles");
    m_list->setAccessibleName(tr("Profiles"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = columnIn(card, 16, 10);
    column->addLayout(rowOf({makeLabel(tr("Profiles"), "heading"), nullptr, add}));
    column->addWidget(m_none);
    m_list->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    column->addWidget(m_list, 1);
    QPushButton* find = makeButton("findServers", tr("Look for local servers"), "search");
    column->addWidget(find);
    connect(find, &QPushButton::clicked, &m_probe, &ServiceProbe::findLocalServers);
    connect(&m_probe, &ServiceProbe::serverChosen, this, [this](const ServiceModels& server) {
        listProfiles(m_profiles.all.size());
        m_form->setProfile(server.profile);
        m_form->setModels(server.models);
    });
    connect(add, &QPushButton::clicked, this, [this] { listProfiles(m_profiles.all.size()); });
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this](int row) { edit(row < 0 ? m_profiles.all.size() : row); });
    return card;
}

QWidget* ModelsPage::makeFormCard()
{
    QPushButton* testButton = makeButton("testConnection", tr("Test connection"), "plug");
    QPushButton* saveButton = makePrimaryButton("saveProfile", tr("Save"));
    m_preferred->setObjectName("preferred");
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = columnIn(card, 16, 12);
    m_preferred->setToolTip(tr("The one-click games on Home are played with this model."));
    column->addLayout(rowOf({m_formTitle, nullptr, m_preferred, m_remove, testButton, saveButton}, 10));
    column->addWidget(m_banner);
    column->addWidget(m_reader);
    column->addWidget(m_form);
    column->addStretch();
    connect(testButton, &QPushButton::clicked, this, &ModelsPage::test);
    connect(saveButton, &QPushButton::clicked, this, &ModelsPage::save);
    connect(m_remove, &QPushButton::clicked, this, &ModelsPage::remove);
    connect(m_form, &ProfileForm::modelsWanted, this, &ModelsPage::listModels);
    connect(&m_probe, &ServiceProbe::modelsListed, m_form, &ProfileForm::setModels);
    connect(&m_form->localPanel(), &LocalModelPanel::programLocated, this, [this](const QString& path) {
        Profiles profiles = m_profiles;
        profiles.llamaServer = path.toStdString();
        store(profiles);
        m_form->localPanel().checkProgram();
    });
    return card;
}

void ModelsPage::connectReaderPanel()
{
    connect(m_reader, &ReaderPanel::checkWanted, this, [this] {
        if (const auto profile = checkedProfile()) {
            holdTypedKey(*profile);
            m_reader->check(*profile);
        }
    });
    connect(m_reader, &ReaderPanel::checked, this,
            [this](const ModelProfile& profile, const ReaderResult& result) {
                Profiles profiles = m_profiles;
                profiles.addResult(result);
                store(profiles);
                m_reader->showProfile(profile, profiles);
            });
    connect(m_reader, &ReaderPanel::readsLiveChanged, this, [this](bool reads) {
        Profiles profiles = m_profiles;
        profiles.readsLive = reads;
        store(profiles);
    });
}

QWidget* ModelsPage::makePromptsCard() const
{
    QPushButton* open = makeButton("editPrompts", tr("Edit the prompts…"), "pencil-square");
    connect(open, &QPushButton::clicked, this, &ModelsPage::openPrompts);
    QFrame* card = makeFrame("card");
    QVBoxLayout* column = columnIn(card, 16, 10);
    column->addWidget(makeLabel(tr("Prompts"), "heading"));
    column->addWidget(makeParagraph(
        tr("Each seat's prompt is a text file. Your copies are used from the next game on."), "caption"));
    column->addLayout(rowOf({open, nullptr}));
    return card;
}

void ModelsPage::showEvent(QShowEvent* /*event*/)
{
    try {
        const Profiles shown = std::exchange(m_profiles, Profiles::load());
        // Coming back to the page keeps what was being typed.
        if (!std::exchange(m_loaded, true) || shown.all != m_profiles.all ||
            shown.preferred != m_profiles.preferred) {
            listProfiles(0);
        }
    } catch (const InputError& error) {
        m_loaded = false;
        m_banner->post(Banner::Tone::Error,
                       tr("%1\nMend or delete this file. Nothing is saved over it.").arg(error.what()));
    }
}

void ModelsPage::listProfiles(std::size_t selected)
{
    const QSignalBlocker quiet(m_list);
    m_list->clear();
    for (const ModelProfile& profile : m_profiles.all) {
        const QString name = toQString(profile.name);
        m_list->addItem(profile.name == m_profiles.preferred ? tr("%1 (used on Home)").arg(name) : name);
    }
    m_list->setCurrentRow(selected < m_profiles.all.size() ? static_cast<int>(selected) : -1);
    m_none->setVisible(m_profiles.all.empty());
    m_serve->listBuilders(m_profiles);
    edit(std::min(selected, m_profiles.all.size()));
}

void ModelsPage::edit(std::size_t index)
{
    m_editing = index;
    m_probe.stop();
    const bool isNew = index == m_profiles.all.size();
    m_form->setProfile(isNew ? ModelProfile{} : m_profiles.all[index]);
    m_formTitle->setText(isNew ? tr("New profile") : tr("Profile"));
    m_preferred->setChecked(isNew ? m_profiles.preferred.empty()
                                  : m_profiles.all[index].name == m_profiles.preferred);
    m_remove->setVisible(!isNew);
    m_reader->showProfile(isNew ? ModelProfile{} : m_profiles.all[index], m_profiles);
}

std::optional<ModelProfile> ModelsPage::checkedProfile()
{
    const auto profile = m_form->profile();
    auto fault = profile ? profile->fault() : profile.error();
    fault = fault ? fault : m_profiles.faultInName(profile->name, m_editing);
    if (fault) {
        m_banner->post(Banner::Tone::Error, toQString(capitalised(*fault)) + ".");
        return std::nullopt;
    }
    return *profile;
}

bool ModelsPage::store(const Profiles& profiles)
{
    try {
        // Loading throws if the file cannot be read. Saving over such a file could lose the profiles in it.
        Profiles::load();
        profiles.save();
    } catch (const std::runtime_error& error) {
        m_banner->post(Banner::Tone::Error, tr("Not saved. %1").arg(error.what()));
        return false;
    }
    m_profiles = profiles;
    return true;
}

void ModelsPage::save()
{
    const auto profile = checkedProfile();
    if (!profile) {
        return;
    }
    const QString key = m_form->typedKey();
    Profiles profiles = m_profiles;
    profiles.all.resize(std::max(profiles.all.size(), m_editing + 1));
    const ModelProfile old = std::exchange(profiles.all[m_editing], *profile);
    // An outside agent can take only one seat, so it cannot be the model that Home's games are played with.
    const bool preferred = m_preferred->isChecked() && profile->protocol != Protocol::A2a;
    if (preferred || profiles.preferred == old.name) {
        profiles.preferred = preferred ? profile->name : "";
    }
    if (store(profiles)) {
        listProfiles(m_editing);
        m_banner->post(Banner::Tone::Good, tr("Saved."));
        if (old.keyInKeychain) {
            forgetKeyIfUnused(old);
        }
        if (!key.isEmpty()) {
            storeKey(*profile, key);
        }
    }
}

void ModelsPage::storeKey(const ModelProfile& profile, const QString& key)
{
    keys::store(profile, key, this, [this, profile](bool stored) {
        if (!stored) {
            m_banner->post(
                Banner::Tone::Warning,
                tr("Saved, but the key is kept only until Tacit closes, because no system keychain "
                   "took it. To keep it, unlock the keychain or use a variable."));
            return;
        }
        Profiles profiles = m_profiles;
        for (ModelProfile& saved : profiles.all) {
            saved.keyInKeychain = saved.keyInKeychain || saved == profile;
        }
        if (store(profiles)) {
            listProfiles(m_editing);
            m_banner->post(Banner::Tone::Good, tr("Saved. The key is in the system keychain."));
        }
    });
}

void ModelsPage::remove()
{
    const ModelProfile removed = m_profiles.all.at(m_editing);
    if (!confirm(this, tr("Remove this profile?"),
                 tr("Games that were played with %1 stay as they are.").arg(toQString(removed.name)),
                 tr("Remove"))) {
        return;
    }
    Profiles profiles = m_profiles;
    std::erase(profiles.all, removed);
    profiles.preferred = profiles.preferred == removed.name ? "" : profiles.preferred;
    if (!store(profiles)) {
        return;
    }
    forgetKeyIfUnused(removed);
    listProfiles(0);
}

void ModelsPage::forgetKeyIfUnused(const ModelProfile& profile)
{
    if (std::ranges::count(m_profiles.all, profile.baseUrl, &ModelProfile::baseUrl) > 0) {
        return;
    }
    keys::forget(profile, this, [this, address = toQString(profile.baseUrl)](const QString& cause) {
        m_banner->post(
            Banner::Tone::Error,
            tr("The key for %1 could not be deleted from the system keychain: %2. Delete it there, under "
               "\"Tacit\".")
                .arg(address, cause));
    });
}

void ModelsPage::holdTypedKey(const ModelProfile& profile)
{
    if (!m_form->typedKey().isEmpty()) {
        keys::hold(profile, m_form->typedKey());
    }
}

void ModelsPage::test()
{
    if (const auto profile = checkedProfile()) {
        holdTypedKey(*profile);
        m_probe.test(*profile);
    }
}

void ModelsPage::listModels()
{
    const auto profile = m_form->profile();
    if (const auto fault = profile ? faultInAddress(profile->address()) : profile.error()) {
        m_banner->post(Banner::Tone::Error, toQString(capitalised(*fault)) + ".");
        return;
    }
    holdTypedKey(*profile);
    m_probe.listModels(*profile);
}

void ModelsPage::openPrompts()
{
    const QString folder = userDataFolder() + "/prompts";
    try {
        for (const std::string& name : PromptBook::fileNames()) {
            if (const QString own = folder + "/" + toQString(name); !QFileInfo::exists(own)) {
                saveText(own, readText(resourcePath("prompts/" + toQString(name))));
            }
        }
    } catch (const std::runtime_error& error) {
        m_banner->post(Banner::Tone::Error, error.what());
        return;
    }
    QDesktopServices::openUrl(QUrl::fromLocalFile(folder));
    m_banner->post(Banner::Tone::Info, tr("Your copies are in %1. Delete one to go back to Tacit's own.")
                                           .arg(QDir::toNativeSeparators(folder)));
}

} // namespace tacit::ui
