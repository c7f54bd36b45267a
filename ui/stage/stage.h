#pragma once

#include "ui/scene/camera.h"
#include "ui/stage/session.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace tacit::ui {

class Banner;
class BoardPanel;
class DialoguePanel;
class KnowledgePanel;
class Preferences;
class Renderer;
class TransportBar;

/// Where games are played and replayed.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);
    ~Stage() override;

    /// A game that was on the stage stays on disk as it is, and can be resumed.
    void setSession(std::unique_ptr<Session> session);
    void clear();
    /// Puts the keyboard where the viewer will need it.
    void focusInput();
    /// A button in the header that only a spectator gets, and a banner for it.
    void addSpectatorTool(QWidget* button, Banner* banner);
    Pose pose() const;
    /// Null while there is no game on the stage.
    Session* session() const { return m_isCleared ? nullptr : m_session.get(); }

signals:
    void newGameWanted();
    void modelsWanted();
    void forkWanted(const QString& transcriptPath, std::size_t position);
    void compareWanted(const QString& first, const QString& second);
    void resumeWanted(const QString& transcriptPath);

private:
    QHBoxLayout* makeHeader();
    QWidget* makeCover();
    void refresh();
    void showHeader(const StageView& view);
    void showStatus();
    void arrangeFor(const StageView& view);

    Preferences& m_preferences;
    std::unique_ptr<Session> m_session;
    bool m_isCleared = false;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_turn;
    QLabel* m_figure;
    QLabel* m_usage;
    QHBoxLayout* m_spectatorTools = nullptr;
    QPushButton* m_end;
    QPushButton* m_fork;
    QPushButton* m_original;
    Banner* m_flatNotice;
    Banner* m_warnings;
    Banner* m_status;
    KnowledgePanel* m_knowledge;
    BoardPanel* m_board;
    DialoguePanel* m_dialogue;
    TransportBar* m_transport;
    QHBoxLayout* m_panels;
    QStackedWidget* m_pages;
    QLabel* m_coverText;
    QPushButton* m_takeOver;
};

} // namespace tacit::ui
