#include "ui/workspaces/studies/participant/seat_stage.h"

#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_panel.h"
#include "ui/stage/dialogue_panel.h"
#include "ui/stage/knowledge_panel.h"
#include "ui/stage/stage_layout.h"

#include <QtWidgets>

namespace tacit::ui {

SeatStage::SeatStage(std::unique_ptr<Session> session, Renderer& renderer, Preferences& preferences,
                     QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_session(std::move(session)),
      m_knowledge(new KnowledgePanel(renderer)), m_board(new BoardPanel(renderer, preferences)),
      m_dialogue(new DialoguePanel(preferences))
{
    setLayout(rowOf({m_knowledge, m_board, m_dialogue}, 10));
    linkPoses(m_board->boardView(), m_knowledge->goalView());
    m_board->setSession(m_session.get());
    m_dialogue->setSession(m_session.get());
    connect(m_session.get(), &Session::changed, this, &SeatStage::refresh);
    connect(&preferences, &Preferences::changed, this, &SeatStage::refresh);
    refresh();
}

SeatStage::~SeatStage()
{
    // They refer to the session.
    delete m_board;
    delete m_dialogue;
}

void SeatStage::refresh()
{
    const StageView view = m_session->view();
    sharePanels(*static_cast<QHBoxLayout*>(layout()), view, m_session->viewer());
    m_knowledge->showView(view, m_preferences.letters(), KnowledgePanel::Reader::Seated);
    m_board->showView(view);
}

} // namespace tacit::ui

#include "moc_seat_stage.cpp"
