#pragma once

#include "base/phrases.h"
#include "match/dialogue_line.h"
#include "match/reading_view.h"
#include "match/seat_session.h"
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

/// This is the centre of the stage. It shows the board, the buttons for its camera, a builder's tools and a
/// trial's feedback.
class BoardPanel : public QFrame {
    Q_OBJECT
public:
    BoardPanel(Renderer& renderer, Preferences& preferences, Phrases phrases, QWidget* parent = nullptr);

    /// The session may be null, and must live until it is replaced. `motion` says how the camera moves to the
    /// new viewer's place.
    void setSession(Session* session, SceneView::Motion motion);
    void showView(const SeatView& view);
    /// Rings the cells that the line's flouts rest on, and draws the readings as ghosts.
    void showEvidence(const DialogueLine* line, std::optional<ReadingView> readings);
    SceneView* boardView() const { return m_scene; }

private:
    void addViewButtons(QLayout* row);

    /// A study's participant has the same plain board as in a browser.
    bool showsTable() const { return m_session != nullptr && (m_seat == nullptr || !m_session->isBlind()); }
    Pose poseFor(const StageView& stage) const;
    std::optional<DialogueLine> latestLine() const;
    void showFeedback();
    void act(const Action& action);
    void redraw(SceneView::Motion motion);
    Overlay overlay() const;

    Phrases m_phrases;
    Preferences& m_preferences;
    Session* m_session = nullptr;
    /// This is null for a spectator.
    SeatSession* m_seat = nullptr;
    SeatView m_view;
    /// The line that is shown at its seat.
    std::optional<DialogueLine> m_line;
    std::vector<CellMark> m_evidence;
    /// The camera follows the goal from trial to trial for as long as it is left at this pose.
    Pose m_opening;
    QToolButton* m_cards = nullptr;
    QTimer m_streamTimer;
    QLabel* m_title;
    SceneView* m_scene;
    BuildBar* m_tools;
    InterpretationsPanel* m_interpretations;
    Banner* m_feedback;
    ReadingsBar* m_readings;
    std::map<Seat, QToolButton*> m_seatButtons;
};

} // namespace tacit::ui
