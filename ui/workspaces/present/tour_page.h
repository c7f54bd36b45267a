#pragma once

#include "authoring/tour.h"

#include <QWidget>

class QLabel;
class QLineEdit;

class QPushButton;

namespace tacit::ui {

class ReadingsBar;
class Renderer;
class SceneView;
class TourChart;
class WallCardWidget;

/// Presents a tour, a series of captioned moments from games, in large type. The keys of a presentation
/// clicker step back and forth.
class TourPage : public QWidget {
    Q_OBJECT
public:
    explicit TourPage(Renderer& renderer, QWidget* parent = nullptr);

    void play(Tour tour);
    /// Shows the step after the one at which the tour was left.
    void goOn();

signals:
    void left();
    void offerTaken(tacit::Offer offer);

protected:
    void hideEvent(QHideEvent* event) override;

private:
    QWidget* makeScenery(Renderer& renderer);
    QLayout* makeControls();
    void addKeys();
    const TourStep& step() const { return m_tour.steps.at(m_index); }
    void go(int by);
    void showStep();
    QWidget* makeOffers();
    void playOn();
    void showMoment(const History& history, std::size_t position, bool withReadings);
    void showTyped();
    void setPaused(bool paused);

    Tour m_tour;
    std::size_t m_index = 0;
    bool m_isPaused = false;
    QTimer m_timer;
    /// The position that is shown, and the timer that moves it on, while a step plays a part of its game.
    std::size_t m_position = 0;
    QTimer m_playTimer;
    QLabel* m_heading;
    QLabel* m_players;
    QLabel* m_caption;
    QLabel* m_talk;
    QWidget* m_scenery = nullptr;
    SceneView* m_board = nullptr;
    SceneView* m_goal = nullptr;
    ReadingsBar* m_readings = nullptr;
    WallCardWidget* m_card = nullptr;
    TourChart* m_chart = nullptr;
    QWidget* m_offers = nullptr;
    std::map<Offer, QPushButton*> m_offerButtons;
    QLineEdit* m_words;
    QPushButton* m_pause;
    QPushButton* m_next;
    QLabel* m_progress;
};

} // namespace tacit::ui
