#include "ui/workspaces/library/compare_page.h"

#include "base/text_file.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/scene/scene_view.h"
#include "ui/stage/dialogue_panel.h"
#include "ui/stage/reader_bar.h"

#include "players/plain_words.h"
#include "ui/stage/table_look.h"
#include <QShortcut>
#include <QSlider>

namespace tacit::ui {

ComparePage::ComparePage(Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_preferences(preferences), m_turn(new QSlider(Qt::Horizontal)),
      m_turnText(makeLabel({}, "strong"))
{
    QPushButton* back = makeButton("backToLibrary", tr("Library"), "arrow-left");
    QToolButton* earlier = makeToolButton("earlierTurn", "chevron-left", tr("The turn before (,)"));
    QToolButton* later = makeToolButton("laterTurn", "chevron-right", tr("The next turn (.)"));
    m_turn->setObjectName("comparedTurn");
    m_turn->setAccessibleName(tr("Turn"));
    m_turn->setPageStep(1);
    m_turnText->setMinimumWidth(110);
    QHBoxLayout* header =
        rowOf({back, makeLabel(tr("Side by side"), "title"), earlier, m_turn, later, m_turnText}, 12);
    header->setStretchFactor(m_turn, 1);
    QHBoxLayout* sides = rowOf({}, 14);
    sides->addLayout(makeSide(m_sides[0], "first", renderer), 1);
    sides->addLayout(makeSide(m_sides[1], "second", renderer), 1);
    QVBoxLayout* column = columnIn(this, 12, 10);
    column->addLayout(header);
    column->addLayout(sides, 1);

    connect(back, &QPushButton::clicked, this, &ComparePage::backWanted);
    connect(m_turn, &QSlider::valueChanged, this, &ComparePage::showTurn);
    for (const auto& [button, key, step] :
         {std::tuple{earlier, Qt::Key_Comma, -1}, {later, Qt::Key_Period, 1}}) {
        connect(button, &QToolButton::clicked, this,
                [this, by = step] { m_turn->setValue(m_turn->value() + by); });
        connect(new QShortcut(key, button), &QShortcut::activated, button, &QToolButton::click);
    }
    linkPoses(m_sides[0].goal, m_sides[0].board);
    linkPoses(m_sides[0].board, m_sides[1].board);
    linkPoses(m_sides[1].board, m_sides[1].goal);
}

ComparePage::~ComparePage()
{
    // The dialogue panels are deleted first, because they refer to the games' sessions.
    std::ranges::for_each(m_sides, [](const Side& side) { delete side.dialogue; });
}

QLayout* ComparePage::makeSide(Side& side, const QString& name, Renderer& renderer)
{
    side = {nullptr,
            makeElidedLabel("heading"),
            makeElidedLabel("caption"),
            makeLabel({}, "strong"),
            new SceneView(renderer),
            new SceneView(renderer),
            new DialoguePanel(m_preferences),
            new ReaderBar};
    side.dialogue->addFooter(side.reader);
    side.board->setObjectName(name + "Board");
    side.board->setAccessibleName(tr("The board in 3D"));
    side.goal->setAccessibleName(tr("The goal in 3D"));
    side.figure->setObjectName(name + "Figure");
    for (const auto& [view, caption] : {std::pair{side.goal, tr("Goal")}, {side.board, tr("Board")}}) {
        columnIn(view, 8, 0)->addWidget(makeLabel(caption, "section"), 0, Qt::AlignTop);
    }
    QFrame* card = makeFrame("card");
    QVBoxLayout* inside = columnIn(card, 12, 4);
    QHBoxLayout* heading = rowOf({side.title, side.figure});
    heading->setStretch(0, 1);
    inside->addLayout(heading);
    inside->addWidget(side.players);
    inside->addLayout(rowOf({side.goal, side.board}), 1);
    auto* column = new QVBoxLayout;
    column->setSpacing(10);
    column->addWidget(card, 1);
    column->addWidget(side.dialogue, 1);
    return column;
}

void ComparePage::setGames(History first, History second)
{
    const int turns = std::max(first.latest().turn(), second.latest().turn());
    for (const auto& [side, history] : {std::pair{&m_sides.front(), &first}, {&m_sides.back(), &second}}) {
        side->title->setText(toQString(history->latest().type().title() + ": " + history->latest().item()));
        side->players->setText(toQString(plainPlayers(describePlayers(history->header()))));
        side->board->setPose(openingPose(stageViewOf(history->latest(), std::nullopt)));
        // The old game is kept alive until the panels have been switched to the new one.
        const auto old = std::exchange(side->game, std::make_unique<LocalGame>(std::move(*history)));
        side->dialogue->setSession(&side->game->session());
        side->reader->setGame(side->game.get());
        connect(side->game.get(), &LocalGame::changed, this, [this, own = side] { refresh(*own); });
    }
    const QSignalBlocker quiet(m_turn);
    m_turn->setRange(0, turns);
    m_turn->setValue(turns);
    showTurn(turns);
    m_turn->setFocus();
}

void ComparePage::clear()
{
    for (Side& side : m_sides) {
        side.dialogue->setSession(nullptr);
        side.reader->setGame(nullptr);
        side.game.reset();
    }
}

void ComparePage::showTurn(int turn)
{
    m_turnText->setText(turn == 0 ? tr("The start") : tr("After turn %1").arg(turn));
    for (const Side& side : m_sides) {
        const auto& steps = side.game->history().steps();
        const auto later =
            std::ranges::upper_bound(steps, turn, {}, [](const Step& step) { return step.after.turn(); });
        side.game->spectator()->seek(static_cast<std::size_t>(later - steps.begin()));
    }
}

void ComparePage::refresh(const Side& side) const
{
    const StageView view = side.game->session().view().stage;
    side.figure->setText(view.summary ? toQString(headlineOf(*view.summary)) : "");
    side.board->setVisible(view.hasBoard());
    side.goal->setVisible(view.goal.has_value());
    side.board->setBoard(view.board);
    side.goal->setBoard(view.goal.value_or(view.board));
    for (SceneView* scene : {side.board, side.goal}) {
        scene->setOverlay({.seats = {{Seat::Builder, tr("Front")}}, .letters = m_preferences.letters()});
    }
}

} // namespace tacit::ui
