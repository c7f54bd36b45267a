#pragma once

#include "models/profiles.h"
#include "studies/study_folder.h"
#include "ui/kit/json_fields.h"

#include <QButtonGroup>
#include <QWidget>

class QComboBox;
class QLabel;
class QPlainTextEdit;
class QScrollArea;
class QStackedWidget;

namespace tacit::ui {

class Banner;
class Dashboard;
class Preferences;

/// Shows one study in tabs: its dashboard, the forms that edit its file, and a preview of its schedules.
/// Edits are checked and saved as soon as the user pauses.
class StudyView : public QWidget {
    Q_OBJECT
public:
    explicit StudyView(const Preferences& preferences, QWidget* parent = nullptr);
    ~StudyView() override;

    /// Throws InputError if the folder's study file cannot be read as a study.
    void open(const StudyFolder& folder);
    const StudyFolder& folder() const { return m_folder; }
    Dashboard& dashboard() const { return *m_dashboard; }
    bool isBusy() const;
    /// Saves any edits, and asks the user if that fails.
    bool mayDiscard();

signals:
    void saved();

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum class Tab : std::uint8_t { Dashboard, Texts, Games, Conditions, Questions, Preview };

    QLayout* makeTabs();
    QWidget* makePreview();
    void showTab();
    void saveEdits();
    void check();
    void showVersion();

    StudyFolder m_folder{{}};
    std::unique_ptr<JsonFields> m_fields;
    std::optional<CheckedStudy> m_checked;
    Profiles m_profiles;
    QLabel* m_title;
    QLabel* m_version;
    Banner* m_problems;
    QButtonGroup m_tabs;
    QStackedWidget* m_pages;
    Dashboard* m_dashboard;
    QScrollArea* m_form;
    QComboBox* m_cell;
    QPlainTextEdit* m_schedule;
    QTimer m_pause;
    bool m_isEdited = false;
};

} // namespace tacit::ui
