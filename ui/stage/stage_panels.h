#pragma once

#include "match/session.h"
#include "ui/scene/scene_view.h"

#include <QBoxLayout>

namespace tacit::ui {

class BoardPanel;
class DialoguePanel;
class KnowledgePanel;
class Preferences;

/// What the viewer knows, the board and the dialogue, side by side. It holds only a session, so it can show a
/// seat nothing else. A participant gets just this, and `Stage` puts a header and a timeline round it.
class StagePanels : public QWidget {
    Q_OBJECT

public:
    StagePanels(Renderer& renderer, Preferences& preferences, QWidget* parent = nullptr);

    /// The session may be null, and must live until it is replaced. `motion` is the camera's.
    void setSession(Session* session, SceneView::Motion motion = SceneView::Motion::None);
    Session* session() const { return m_session; }
    DialoguePanel& dialogue() const { return *m_dialogue; }
    SceneView& boardView() const;

private:
    void refresh();
    void shareWidth(const SeatView& view);
    void showEvidence();

    Preferences& m_preferences;
    Session* m_session = nullptr;
    KnowledgePanel* m_knowledge;
    BoardPanel* m_board;
    DialoguePanel* m_dialogue;
    QHBoxLayout* m_row;
};

} // namespace tacit::ui
