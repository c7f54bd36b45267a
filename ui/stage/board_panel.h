#pragma once

#include "match/dialogue_line.h"
#include "match/reading_view.h"
#include "ui/scene/scene_view.h"

#include <QFrame>

class QLabel;
class QToolButton;

namespace tacit::ui {

class Banner;
class BuildBar;
class InterpretationsPanel;
class Preferences;
class ReadingsBar;
class Session;

/// The centre of the stage: the board, the buttons for its camera, a builder's tools and a trial's feedback.
class BoardPanel : public QFrame {
    Q_OBJECT
public:
    BoardPanel(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    void setSession(Session* session);
    void showView(const StageView& view);
    /// Rings the cells that the line's flouts rest on, and draws the readings as ghosts.
    void showEvidence(const DialogueLine* line, std::optional<ReadingView> readings);
    SceneView* boardView() const { return m_scene; }

private:
    void addViewButtons(QLayout* row);
    void seatViewer();
    Pose homePose() const;
    void showFeedback();
    void showRefusal();
    void redraw(SceneView::Motion motion);
    Overlay overlay() const;

    Preferences& m_preferences;
    Session* m_session = nullptr;
    StageView m_view;
    std::size_t m_shownPosition = 0;
    std::vector<CellMark> m_evidence;
    QLabel* m_title;
    SceneView* m_scene;
    BuildBar* m_tools;
    InterpretationsPanel* m_interpretations;
    Banner* m_feedback;
    ReadingsBar* m_readings;
    std::map<Seat, QToolButton*> m_seatButtons;
};

} // namespace tacit::ui
