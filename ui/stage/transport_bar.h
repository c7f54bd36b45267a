#pragma once

#include <QFrame>

class QComboBox;
class QToolButton;

namespace tacit::ui {

class DialogueModel;
class Session;
class Timeline;

/// The bottom of the stage: pause, step and speed, beside the timeline.
class TransportBar : public QFrame {
    Q_OBJECT
public:
    explicit TransportBar(const DialogueModel& model, QWidget* parent = nullptr);

    void setSession(Session* session);

private:
    void refresh();

    Session* m_session = nullptr;
    QWidget* m_controls;
    QToolButton* m_back;
    QToolButton* m_play;
    QToolButton* m_forward;
    QComboBox* m_speed;
    Timeline* m_timeline;
};

} // namespace tacit::ui
