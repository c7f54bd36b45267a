#pragma once

#include "base/phrases.h"
#include "game/actions.h"

#include <QWidget>

class QGridLayout;
class QLabel;
class QPushButton;

namespace tacit::ui {

class Renderer;
class SceneView;

/// Shows a builder's interpretations side by side, for the speaker to pick from.
class InterpretationsPanel : public QWidget {
    Q_OBJECT
public:
    /// The camera of each interpretation is linked to that of `leader`, so that all the boards turn together.
    InterpretationsPanel(Renderer& renderer, SceneView* leader, Phrases phrases, QWidget* parent = nullptr);

    void showList(const std::vector<Interpretation>& list, bool mayPick, bool letters);

signals:
    void picked(tacit::Pick pick);

private:
    struct Option {
        QWidget* card;
        SceneView* view;
        QLabel* words;
        QPushButton* pick;
    };

    void addOption();

    Phrases m_phrases;
    Renderer& m_renderer;
    SceneView* m_leader;
    QGridLayout* m_grid;
    QPushButton* m_none;
    std::vector<Option> m_options;
};

} // namespace tacit::ui
