#pragma once

#include "match/local_game.h"

#include <QWidget>

class QLabel;
class QSlider;

namespace tacit::ui {

class DialoguePanel;
class Preferences;
class ReaderBar;
class Renderer;
class SceneView;

/// Replays two games from the Library side by side, at the same turn and from the same angle.
class ComparePage : public QWidget {
    Q_OBJECT
public:
    ComparePage(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);
    ~ComparePage() override;

    void setGames(History first, History second);
    void clear();

signals:
    void backWanted();

private:
    /// One of the two games, and the widgets that show it.
    struct Side {
        std::unique_ptr<LocalGame> game;
        QLabel* title = nullptr;
        QLabel* players = nullptr;
        QLabel* figure = nullptr;
        SceneView* board = nullptr;
        SceneView* goal = nullptr;
        DialoguePanel* dialogue = nullptr;
        ReaderBar* reader = nullptr;
    };

    QLayout* makeSide(Side& side, const QString& name, Renderer& renderer);
    void showTurn(int turn);
    void refresh(const Side& side) const;

    Preferences& m_preferences;
    std::array<Side, 2> m_sides;
    QSlider* m_turn;
    QLabel* m_turnText;
};

} // namespace tacit::ui
