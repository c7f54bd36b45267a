#pragma once

#include "match/history_feed.h"
#include "studies/participant_session.h"

#include <QWidget>

class QListWidget;

namespace tacit::ui {

class Banner;
class ParticipantWindow;
class Preferences;
class Renderer;
class StudyView;

/// The Studies workspace, which lists the user's studies and shows the chosen one in a StudyView. During a
/// participant session it owns the ParticipantWindow, and keeps the main window hidden.
class StudiesPage : public QWidget {
    Q_OBJECT
public:
    StudiesPage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);
    ~StudiesPage() override;

    /// Opens a study. The study file of a study's folder is opened in place; any other file is first copied
    /// into a new folder. Returns the error, if there is one.
    std::optional<QString> openFile(const QString& path);
    bool isBusy() const;
    bool mayClose();

signals:
    /// A participant was withdrawn, so no other page may go on showing their games.
    void gamesDeleted();
    void resultsWanted(const QString& folder);
    void standInWanted(const tacit::RunPlan& runPlan, const QString& folder, const QString& studyFolder);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeWelcome();
    QString studiesFolder() const;
    void listStudies();
    void look(const std::shared_ptr<HistoryFeed>& game, const QString& title);
    void seat(std::unique_ptr<ParticipantSession> session, const QString& passphrase);

    Renderer& m_renderer;
    Preferences& m_preferences;
    QListWidget* m_list;
    Banner* m_banner;
    QWidget* m_welcome;
    StudyView* m_view;
    std::unique_ptr<ParticipantWindow> m_participant;
};

} // namespace tacit::ui
