#pragma once

#include "match/game_plan.h"
#include "ui/kit/game_list.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace tacit::ui {

class Banner;
class GamesTable;
class Preferences;

/// The Home page, which has a card for each way to start, such as playing, watching or taking the tour, and
/// lists the unfinished and recent games.
class HomePage : public QWidget {
    Q_OBJECT
public:
    explicit HomePage(Preferences& preferences, QWidget* parent = nullptr);

    bool isBusy() const { return m_gameList.isBusy(); }

signals:
    void playWanted(const tacit::GameRequest& request);
    void openWanted(const QString& path);
    void resumeWanted(const QString& path);
    void newGameWanted();
    void libraryWanted();
    void tourWanted();
    void modelsWanted();
    void connectWanted();
    void exampleWanted(const std::string& game);
    void tutorialWanted();
    void studiesWanted();
    void experimentsWanted();
    void annotateWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QHBoxLayout* makeCards();
    QHBoxLayout* makeResearchCards();
    QWidget* playButton(const QString& name, const QString& text, const PlayableGame& game,
                        std::optional<Seat> person);
    void showPartners();
    void showRecent();

    Preferences& m_preferences;
    PlayerSpec m_partner;
    Banner* m_scanning;
    GameList m_gameList;
    Banner* m_partners;
    GamesTable* m_recent;
    QLabel* m_noGames;
};

} // namespace tacit::ui
