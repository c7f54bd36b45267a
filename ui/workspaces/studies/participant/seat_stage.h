#pragma once

#include "ui/stage/session.h"

#include <QWidget>

class QLabel;

namespace tacit::ui {

class BoardPanel;
class DialoguePanel;
class KnowledgePanel;
class Preferences;
class Renderer;

/// One seat's view of a game and nothing else: no transport, no timeline, no players' names.
class SeatStage : public QWidget {
    Q_OBJECT
public:
    SeatStage(std::unique_ptr<Session> session, Renderer& renderer, Preferences& preferences,
              QWidget* parent = nullptr);
    ~SeatStage() override;

    Session& session() const { return *m_session; }

private:
    void refresh();

    Preferences& m_preferences;
    std::unique_ptr<Session> m_session;
    KnowledgePanel* m_knowledge;
    BoardPanel* m_board;
    DialoguePanel* m_dialogue;
};

} // namespace tacit::ui
