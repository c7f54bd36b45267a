#include "ui/stage/knowledge_panel.h"

#include "base/text_file.h"
#include "language/realise/realiser.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/wall_card.h"
#include "ui/style/theme.h"

namespace tacit::ui {
namespace {

QString titleFor(const StageView& view)
{
    if (view.cards.size() == 1) {
        return KnowledgePanel::tr("Your wall");
    }
    if (view.goal) {
        return view.viewer == Seat::Speaker ? KnowledgePanel::tr("Your goal") : KnowledgePanel::tr("Goal");
    }
    return view.cards.empty() ? KnowledgePanel::tr("What you know") : KnowledgePanel::tr("The three walls");
}

QString calloutFor(const StageView& view)
{
    if (view.viewer == Seat::Builder && !view.goal && view.exchange.instruction) {
        constexpr std::size_t longest = 600;
        const std::string answer = view.exchange.answer.value_or("");
        return toQString(shortened(*view.exchange.instruction, longest) +
                         (answer.empty() ? "" : "\n\n" + shortened(answer, longest)));
    }
    if (view.viewer != Seat::Speaker || !view.script || view.feedback) {
        return {};
    }
    const QString blocks = view.script->unsaid.empty() ? KnowledgePanel::tr("the last blocks")
                                                       : KnowledgePanel::tr("the ringed blocks");
    switch (view.script->omits) {
    case speaker::Omission::Color:
        return KnowledgePanel::tr("Describe %1 last, and leave out their color.").arg(blocks);
    case speaker::Omission::Count:
        return KnowledgePanel::tr("Describe %1 last, and leave out how many there are.").arg(blocks);
    case speaker::Omission::Nothing:
        break;
    }
    return KnowledgePanel::tr("Say everything that the builder needs.");
}

QStringList speakerGameNotes(const StageView& view)
{
    if (!view.viewer) {
        if (!view.speakerType) {
            return {};
        }
        return {
            view.speakerType == SpeakerType::Pragmatic
                ? KnowledgePanel::tr("%1 is pragmatic: what is left out is always what context suggests.")
                      .arg(toQString(view.exchange.speakerName))
                : KnowledgePanel::tr("%1 is literal: what is left out is often not what context suggests.")
                      .arg(toQString(view.exchange.speakerName))};
    }
    const speaker::Settings& points = *view.speakerSettings;
    const QString scoring = toQString(
        fmt::format("Exactly right {:+}, wrong {:+}{}{}.", points.pointsRight, points.pointsWrong,
                    points.allowsQuestions() ? fmt::format(", a question {:+}", points.pointsAsk) : "",
                    points.reply == speaker::Reply::Single
                        ? ""
                        : fmt::format(", each interpretation after the first {:+}", points.pointsList)));
    if (view.viewer == Seat::Speaker) {
        return {KnowledgePanel::tr("The builder sees only the board and your words.") + " " + scoring};
    }
    return {
        KnowledgePanel::tr("You see the goal only after you have built. The bright square is the middle."),
        scoring};
}

QStringList directorGameNotes(const StageView& view)
{
    QStringList notes;
    if (!view.oracle.empty()) {
        notes << KnowledgePanel::tr("The oracle lists these correct moves:");
        for (const Move& move : view.oracle) {
            notes.back() += toQString(
                fmt::format("\n• {} {}", capitalised(nameOf(move.kind)), describeMove(move, view.board)));
        }
    }
    if (view.summary) {
        std::ranges::transform(view.summary->obstacles, std::back_inserter(notes), toQString);
        return notes;
    }
    if (view.cards.empty()) {
        notes << KnowledgePanel::tr("You cannot see the goal. Each Director sees one wall of it, and speaks "
                                    "in their own left and right.")
              << KnowledgePanel::tr(
                     "Press 1, 2 or 3 to look from a Director's seat, and 4 to return to yours.");
    } else {
        notes << KnowledgePanel::tr("A large piece that turns the corner looks small on a card.");
    }
    if (view.frame() == Frame::Craft && view.viewer != Seat::D1) {
        notes << KnowledgePanel::tr(
            "Left and right are mirrored for D2 and D3. The words under the board show which is which.");
    }
    notes << (view.hiddenCellsEmpty
                  ? KnowledgePanel::tr("The two stacks that no wall shows are empty in the goal.")
                  : KnowledgePanel::tr("The two stacks that no wall shows may hold pieces."));
    return notes;
}

} // namespace

Overlay seatOverlay(const StageView& view, bool letters)
{
    if (!view.isTable()) {
        return {.seats = {{Seat::Builder, KnowledgePanel::tr("Front")}}, .letters = letters};
    }
    Overlay overlay{.wallWords = view.frame(), .letters = letters};
    for (const Seat seat : {Seat::D1, Seat::D2, Seat::D3, Seat::Builder}) {
        overlay.seats.push_back({seat, toQString(capitalised(nameOf(seat))), seat == view.viewer});
    }
    return overlay;
}

KnowledgePanel::KnowledgePanel(Renderer& renderer, QWidget* parent)
    : QFrame(parent), m_title(makeLabel({}, "heading")), m_callout(makeParagraph({}, "callout")),
      m_goal(new SceneView(renderer)), m_notes(makeParagraph({}, "caption"))
{
    setProperty("role", "card");
    m_goal->setObjectName("goal");
    m_goal->setAccessibleName(tr("The goal in 3D"));
    m_title->setFixedHeight(30);
    auto* content = new QWidget;
    m_column = columnIn(content, 0, 8);
    m_column->setContentsMargins(12, 8, 12, 10);
    m_column->addWidget(m_title);
    m_column->addWidget(m_callout);
    m_column->addWidget(m_goal, 1);
    for (WallCardWidget*& card : m_cards) {
        card = new WallCardWidget;
        m_column->addWidget(card);
    }
    m_column->addWidget(m_notes);
    m_column->addStretch();
    columnIn(this, 0, 0)->addWidget(makeScrollArea(content));
}

void KnowledgePanel::showView(const StageView& view, bool letters, Reader reader)
{
    const bool looksOn = reader == Reader::Onlooker && view.viewer;
    m_title->setText(looksOn ? tr("What %1 sees")
                                   .arg(toQString(fmt::format("{}{}", isDirector(*view.viewer) ? "" : "the ",
                                                              nameOf(*view.viewer))))
                             : titleFor(view));
    m_callout->setText(looksOn ? "" : calloutFor(view));
    m_callout->setVisible(!m_callout->text().isEmpty());
    QStringList notes;
    if (looksOn && !view.goal && view.cards.empty()) {
        notes << tr("Nothing of the goal.");
    } else if (!looksOn && view.game != GameKind::Dialogue) {
        notes = view.game == GameKind::Speaker ? speakerGameNotes(view) : directorGameNotes(view);
    }
    m_notes->setText(notes.join("\n\n"));
    m_notes->setVisible(!m_notes->text().isEmpty());

    m_goal->setVisible(view.goal.has_value());
    m_goal->setBoard(view.goal.value_or(Board(view.board.size())));
    m_column->setStretch(m_column->count() - 1, view.goal ? 0 : 1);
    Overlay overlay = view.isTable() ? Overlay{.letters = letters} : seatOverlay(view, letters);
    if (view.viewer == Seat::Speaker && view.script && !view.feedback) {
        for (const Piece& piece : view.script->unsaid) {
            overlay.marks.push_back({piece.first(), CellMark::Shape::Ring, themeColor("accent")});
        }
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

#include "moc_knowledge_panel.cpp"
