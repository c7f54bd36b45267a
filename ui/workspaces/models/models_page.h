#pragma once

#include "models/profiles.h"
#include "ui/workspaces/models/service_probe.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QListWidget;
class QPushButton;

namespace tacit::ui {

class Banner;
class ProfileForm;
class ReaderPanel;
class ServeCard;

/// The Models workspace, where the user adds, edits and tests model profiles. It also opens the folder of
/// editable prompts, and holds the ServeCard.
class ModelsPage : public QWidget {
    Q_OBJECT
public:
    explicit ModelsPage(QWidget* parent = nullptr);

signals:
    void guideWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeListCard();
    QWidget* makeFormCard();
    void connectReaderPanel();
    QWidget* makePromptsCard() const;
    void listProfiles(std::size_t selected);
    void edit(std::size_t index);
    std::optional<ModelProfile> checkedProfile();
    bool store(const Profiles& profiles);
    void save();
    void storeKey(const ModelProfile& profile, const QString& key);
    void remove();
    void test();
    void listModels();
    void forgetKeyIfUnused(const ModelProfile& profile);
    void holdTypedKey(const ModelProfile& profile);
    void openPrompts();

    Profiles m_profiles;
    /// The index of the profile in the form. It is one past the last profile while a new one is being made.
    std::size_t m_editing = 0;
    bool m_loaded = false;

    QListWidget* m_list;
    QLabel* m_none;
    QLabel* m_formTitle;
    ProfileForm* m_form;
    QCheckBox* m_preferred;
    QPushButton* m_remove;
    Banner* m_banner;
    ReaderPanel* m_reader;
    ServeCard* m_serve;
    ServiceProbe m_probe;
};

} // namespace tacit::ui
