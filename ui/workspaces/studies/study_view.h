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
class QToolButton;

namespace tacit::ui {

class Banner;
class Dashboard;
class Preferences;

/// Shows one study in tabs: its dashboard, the forms that edit its file, and a preview of its schedules.
/// Edits are checked and saved as soon as the user pauses, and can be undone.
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
    enum class Tab : std::uint8_t {
        Dashboard,
        Setup,
        Texts,
        Games,
        Conditions,
        Questions,
        Words,
        Web,
        Preview
    };

    static Tab tabOf(const JsonFields::Place& place);

    QLayout* makeTabs();
    QWidget* makePreview();
    QWidget* makeForm(Tab tab);
    void showTab();
    /// Makes the form again, and keeps how far it was scrolled.
    void remakeForm();
    /// Opens the tab that has this place of the study, and scrolls to its box.
    void reveal(const JsonFields::Place& place);
    void saveEdits();
    void check();
    void showProblems();
    void showVersion();

    StudyFolder m_folder{{}};
    std::unique_ptr<JsonFields> m_fields;
    std::optional<CheckedStudy> m_checked;
    StudyProblems m_found;
    Profiles m_profiles;
    /// The text that the Texts tab shows.
    JsonFields::Place m_text;
    QLabel* m_title;
    QLabel* m_version;
    Banner* m_problems;
    Banner* m_newVersion;
    QToolButton* m_undo;
    QToolButton* m_redo;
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
