#include "ui/stage/stage_panels.h"

#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/stage/board_panel.h"
#include "ui/stage/dialogue_panel.h"
#include "ui/stage/knowledge_panel.h"
#include "ui/stage/table_look.h"

namespace tacit::ui {

StagePanels::StagePanels(Renderer& renderer, Preferences& preferences, const Phrases& phrases,
                         QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_knowledge(new KnowledgePanel(renderer, phrases)),
      m_board(new BoardPanel(renderer, preferences, phrases)),
      m_dialogue(new DialoguePanel(preferences, phrases)),
      m_row(rowOf({m_knowledge, m_board, m_dialogue}, 10))
{
    setLayout(m_row);
    linkPoses(m_board->boardView(), m_knowledge->goalView());
    connect(m_dialogue, &DialoguePanel::selectionChanged, this, &StagePanels::showEvidence);
    connect(&preferences, &Preferences::changed, this, &StagePanels::refresh);
}

void StagePanels::setSession(Session* session, SceneView::Motion motion)
{
    m_session = session;
    m_board->setSession(session, motion);
    m_dialogue->setSession(session);
    if (session != nullptr) {
        connect(session, &Session::changed, this, &StagePanels::refresh);
    }
    refresh();
}

SceneView& StagePanels::boardView() const
{
    return *m_board->boardView();
}

void StagePanels::refresh()
{
    const SeatView view = m_session != nullptr ? m_session->view() : SeatView{};
    shareWidth(view);
    m_knowledge->showView(view.stage, m_preferences.letters(),
                          view.seat ? KnowledgePanel::Reader::Seated : KnowledgePanel::Reader::Onlooker,
                          goalMarks(view));
    m_board->showView(view);
    showEvidence();
}

void StagePanels::showEvidence()
{
    m_board->showEvidence(m_dialogue->selectedLine(), m_dialogue->readings());
}

void StagePanels::shareWidth(const SeatView& view)
{
    const StageView& stage = view.stage;
    // A speaker compares two grids, so the goal gets as much room as the board.
    const bool wideGoal = !stage.isTable() && view.seat != Seat::Builder;
    const bool evenHalves = wideGoal && !stage.awaitsPick();
    m_knowledge->setVisible(stage.showsKnowledge);
    m_knowledge->setMinimumWidth(stage.world == World::Grid ? 280 : 244);
    m_knowledge->setMaximumWidth(wideGoal ? QWIDGETSIZE_MAX : 440);
    m_board->setVisible(stage.hasBoard());
    m_dialogue->setMinimumWidth(352);

    // Talk with no board is one column in the middle, no wider than is easy to read.
    m_dialogue->setMaximumWidth(stage.hasBoard() ? 560 : 820);
    m_row->setStretch(0, evenHalves ? 40 : 20);
    m_row->setStretch(1, evenHalves ? 40 : 52);
    m_row->setStretch(2, 28);
}

} // namespace tacit::ui
