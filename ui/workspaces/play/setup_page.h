#pragma once

#include "match/game_plan.h"
#include "models/profiles.h"
#include "ui/kit/json_fields.h"

#include <QWidget>

class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace tacit::ui {

class Banner;
class Preferences;

/// The "New game" page, on which the user chooses a game's players, scenario and conditions. Start emits them
/// as a GameRequest.
class SetupPage : public QWidget {
    Q_OBJECT
public:
    explicit SetupPage(Preferences& preferences, QWidget* parent = nullptr);

    /// Reads scenario files, and selects the game that they are for. Returns any error, which a banner also
    /// shows.
    std::optional<QString> loadScenarios(const QStringList& paths);
    void setCanGoBack(bool can);

signals:
    void playWanted(const tacit::GameRequest& request);
    void backWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makePlayersCard();
    QWidget* makeScenarioCard();
    QWidget* makeConditionsCard();
    const PlayableGame& game() const;
    void chooseGame(const PlayableGame& game);
    GameRequest request() const;
    void listPlayers();
    void changeGame();
    void showSettings();
    void showScenarios(const QStringList& paths, const QStringList& items);

    Preferences& m_preferences;
    Banner* m_banner;
    QPushButton* m_back;
    QComboBox* m_game;
    QFormLayout* m_playersForm;
    std::map<Seat, QComboBox*> m_seats;
    Profiles m_profiles;
    QStringList m_scenarios;
    QLabel* m_scenarioName;
    QPushButton* m_generate;
    QComboBox* m_item;
    QLineEdit* m_seed;
    QLabel* m_folder;
    QComboBox* m_preset;
    /// Holds only the settings that the user has changed, so that these survive a change of players.
    JsonFields m_settings{Json::object(), "setting_"};
    QFormLayout* m_settingsForm;
};

} // namespace tacit::ui
