#pragma once

#include "match/history.h"
#include "match/spectator_session.h"

#include <QFrame>

class QComboBox;
class QToolButton;

namespace tacit::ui {

class DialogueModel;

class Timeline;

/// This is the bottom of the stage. It has a spectator's controls to pause, step and set the speed, beside
/// the timeline.
class TransportBar : public QFrame {
    Q_OBJECT
public:
    explicit TransportBar(const DialogueModel& model, QWidget* parent = nullptr);

    /// A seated person gets only the timeline. The session must live until it is replaced, and may be null.
    void setSession(Session* session);

private:
    QLayout* makeJumps();
    void listSeats();
    void refresh();

    Session* m_session = nullptr;
    /// This is `m_session` if that is a spectator's, and otherwise null.
    SpectatorSession* m_spectator = nullptr;
    QWidget* m_controls;
    QToolButton* m_back;
    QToolButton* m_play;
    QToolButton* m_forward;
    QComboBox* m_speed;
    QComboBox* m_eyes;
    /// Pairs each jump button with the test for the steps that it jumps to.
    std::vector<std::pair<QToolButton*, bool (Step::*)() const>> m_jumps;
    Timeline* m_timeline;
};

} // namespace tacit::ui
