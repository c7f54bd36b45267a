#include "ui/stage/knowledge_panel.h"

#include "base/text_file.h"
#include "language/realise/realiser.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/table_look.h"
#include "ui/stage/wall_card.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

std::string_view titleKeyFor(const StageView& view)
{
    if (view.cards.size() == 1) {
        return "goal.your_wall";
    }
    if (view.goal) {
        return view.viewer == Seat::Speaker ? "goal.yours" : "goal.title";
    }
    if (view.cards.empty()) {
        return "goal.none";
    }
    return view.cards.size() == directorSeats.size() ? "goal.three_walls" : "goal.your_walls";
}

} // namespace

KnowledgePanel::KnowledgePanel(Renderer& renderer, Phrases phrases, QWidget* parent)
    : QFrame(parent), m_phrases(std::move(phrases)), m_title(makeLabel({}, "heading")),
      m_callout(makeParagraph({}, "callout")), m_goal(new SceneView(renderer)),
      m_notes(makeParagraph({}, "caption"))
{
    setProperty("role", "card");
    m_goal->setObjectName("goal");
    m_goal->setAccessibleName(m_phrases("goal.name"));
    m_title->setFixedHeight(30);
    auto* content = new QWidget;
    m_column = columnIn(content, 0, 8);
    m_column->setContentsMargins(12, 8, 12, 10);
    m_column->addWidget(m_title);
    m_column->addWidget(m_callout);
    m_column->addWidget(m_goal, 1);
    for (WallCardWidget*& card : m_cards) {
        card = new WallCardWidget(m_phrases);
        m_column->addWidget(card);
    }
    m_column->addWidget(m_notes);
    m_column->addStretch();
    columnIn(this, 0, 0)->addWidget(makeScrollArea(content));
}

void KnowledgePanel::showView(const StageView& view, bool letters, Reader reader,
                              const std::vector<CellMark>& marks)
{
    const bool looksOn = reader == Reader::Onlooker && view.viewer;
    m_title->setText(looksOn ? tr("What %1 sees")
                                   .arg(toQString(fmt::format("{}{}", isDirector(*view.viewer) ? "" : "the ",
                                                              nameOf(*view.viewer))))
                             : m_phrases(titleKeyFor(view)));
    m_callout->setText(looksOn ? "" : view.callout);
    m_callout->setVisible(!m_callout->text().isEmpty());
    QStringList notes = looksOn ? QStringList() : view.notes;
    if (looksOn && !view.goal && view.cards.empty()) {
        notes << tr("Nothing of the goal.");
    }
    m_notes->setText(notes.join("\n\n"));
    m_notes->setVisible(!m_notes->text().isEmpty());

    m_goal->setVisible(view.goal.has_value());
    m_goal->setBoard(view.goal.value_or(Board(view.board.size())));
    m_column->setStretch(m_column->count() - 1, view.goal ? 0 : 1);
    Overlay overlay = view.isTable() ? Overlay{.letters = letters, .phrases = m_phrases}
                                     : seatOverlay(view, letters, m_phrases);
    overlay.marks = marks;
    for (const Cell cell : view.ringed) {
        overlay.marks.push_back({cell, CellMark::Shape::Ring, themeColor("accent")});
    }
    m_goal->setOverlay(overlay);

    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards.at(index)->setVisible(index < view.cards.size());
        if (index < view.cards.size()) {
            m_cards.at(index)->setCard(view.cards[index], view.cards.size() == 1 && !looksOn, letters);
        }
    }
}

} // namespace tacit::ui
