#pragma once

#include "match/local_game.h"
#include "ui/scene/camera.h"
#include "ui/scene/scene_view.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace tacit::ui {

class Banner;

class InviteDialog;
class Preferences;
class ReaderBar;
class Renderer;
class StagePanels;
class TransportBar;

/// This is the page on which games are played and replayed. It owns one `LocalGame` and gives the panels that
/// game's session. It covers the panels while people change places.
class Stage : public QWidget {
    Q_OBJECT
public:
    Stage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);
    ~Stage() override;

    /// A game that was on the stage stays on disk as it is, and can be resumed. Null clears the stage.
    void setGame(std::unique_ptr<LocalGame> game);
    /// Puts the keyboard where the viewer will need it.
    void focusInput();
    /// Adds a header button that only a spectator sees, and the banner that shows that button's messages.
    void addSpectatorTool(QWidget* button, Banner* banner);
    /// Opens the dialog that gives people's seats to guests.
    void invite();
    Pose pose() const;
    /// Returns null while there is no game on the stage.
    LocalGame* game() const { return m_game.get(); }

signals:
    void gameChanged();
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
    void showInterruption(Match& match);
    void showSession(SceneView::Motion motion);

    std::unique_ptr<LocalGame> m_game;
    bool m_isExample = false;
    QLabel* m_title;
    QLabel* m_subtitle;
    QLabel* m_turn;
    QLabel* m_figure;
    QLabel* m_usage;
    QHBoxLayout* m_spectatorTools = nullptr;
    QPushButton* m_invite;
    /// It is null until someone is invited to this game.
    InviteDialog* m_invitations = nullptr;
    QPushButton* m_end;
    QPushButton* m_fork;
    QPushButton* m_original;
    Banner* m_flatNotice;
    Banner* m_warnings;
    Banner* m_status;
    StagePanels* m_panels;
    ReaderBar* m_readerBar;
    TransportBar* m_transport;

    QStackedWidget* m_pages;
    QLabel* m_coverText;
    QPushButton* m_takeOver;
};

} // namespace tacit::ui
