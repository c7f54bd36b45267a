#pragma once

#include "base/phrases.h"
#include "match/session.h"
#include "ui/scene/scene_view.h"

#include <QBoxLayout>

namespace tacit::ui {

class BoardPanel;
class DialoguePanel;
class KnowledgePanel;
class Preferences;

/// Shows what the viewer knows, the board and the dialogue, side by side. It holds only a session, so it
/// cannot show a seat more than the seat may know. A study's participant sees these panels alone, and `Stage`
/// puts a header and a timeline round them.
class StagePanels : public QWidget {
    Q_OBJECT

public:
    StagePanels(Renderer& renderer, Preferences& preferences, const Phrases& phrases = Phrases::standard(),
                QWidget* parent = nullptr);

    /// The session may be null, and must live until it is replaced. `motion` says how the camera moves to the
    /// new viewer's place.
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
