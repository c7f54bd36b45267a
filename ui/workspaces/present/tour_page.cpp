#include "ui/workspaces/present/tour_page.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/stage/marks.h"
#include "ui/stage/readings_bar.h"
#include "ui/stage/wall_card.h"
#include "ui/style/theme.h"
#include "ui/workspaces/present/moment.h"

#include "match/session.h"
#include "players/plain_words.h"
#include "ui/stage/table_look.h"
#include "ui/workspaces/present/tour_chart.h"
#include <QtWidgets>

namespace tacit::ui {
namespace {

QString talkHtml(const std::vector<DialogueLine>& lines)
{
    constexpr std::size_t most = 3;
    QString html;
    for (const DialogueLine& line : std::span(lines).last(std::min(most, lines.size()))) {
        const bool isSpeech = line.kind == DialogueLine::Kind::Speech;
        const QString who =
            isSpeech ? toQString(line.who) + ":" : (line.outcome ? outcomeName(*line.outcome) + "." : "");
        html += QString("<p><b style='color: %1'>%2</b> %3")
                    .arg((isSpeech && line.seat ? seatColor(*line.seat) : outcomeColor(line.outcome)).name(),
                         who.toHtmlEscaped(), toQString(shortened(line.text, 220)).toHtmlEscaped());
        for (const auto& [name, color] : floutsOf(line.labels)) {
            html += QString("<br><b style='color: %1; font-size: 14px'>⚑&nbsp;%2</b>")
                        .arg(color.name(), name.toHtmlEscaped());
        }
    }
    return html;
}

QString playedBy(const Header& header)
{
    const QString players = toQString(plainPlayers(describePlayers(header)));
    return players +
           (players.contains("(relayed)")
                ? TourPage::tr(" · relayed: its prompts and replies were passed on as files")
                : "") +
           (players.contains("rule player") ? TourPage::tr(" · a rule player is a small program") : "") +
           (header.fork && header.fork->rewritten ? TourPage::tr(" · one utterance was rewritten") : "");
}

} // namespace

TourPage::TourPage(Renderer& renderer, QWidget* parent)
    : QWidget(parent), m_heading(makeParagraph({}, "display")), m_players(makeParagraph({}, "caption")),
      m_caption(makeParagraph({}, "tour")), m_talk(makeParagraph({}, "reading")),
      m_words(makeLineEdit("tourWords", tr("Type an instruction, and press Enter"))),
      m_pause(makeButton("tourPause", {})), m_next(makePrimaryButton("tourNext", tr("Next"))),
      m_progress(makeLabel({}, "muted"))
{
    m_heading->setObjectName("tourHeading");
    m_caption->setObjectName("tourCaption");
    m_talk->setObjectName("tourTalk");
    m_talk->setTextFormat(Qt::RichText);
    m_talk->setAlignment(Qt::AlignTop);
    m_words->setProperty("role", "title");
    m_words->setMaxLength(500);
    m_words->setAccessibleName(tr("Your instruction"));

    setFocusPolicy(Qt::StrongFocus);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->setContentsMargins(40, 22, 40, 16);
    column->addWidget(m_heading);
    column->addWidget(makeScenery(renderer), 1);
    column->addWidget(m_words);
    column->addWidget(m_caption);
    column->addWidget(makeOffers());
    column->addLayout(makeControls());
    addKeys();
    m_timer.setSingleShot(true);
    connect(&m_playTimer, &QTimer::timeout, this, &TourPage::playOn);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_index + 1 < m_tour.steps.size() ? go(1) : void(); });
    connect(m_words, &QLineEdit::textEdited, this, &TourPage::showTyped);
    connect(m_words, &QLineEdit::returnPressed, this, [this] {
        if (const QString words = m_words->text().trimmed(); !words.isEmpty()) {
            const History tried = triedOut(step(), words.toStdString());
            showMoment(tried, tried.steps().size(), false);
            m_words->selectAll();
        }
    });
}

QWidget* TourPage::makeScenery(Renderer& renderer)
{
    m_board = new SceneView(renderer);
    m_goal = new SceneView(renderer);
    m_readings = new ReadingsBar;
    m_board->setObjectName("tourBoard");
    for (const auto& [view, name] : {std::pair{m_goal, tr("Goal")}, {m_board, tr("Board")}}) {
        view->setAccessibleName(name);
        view->setFocusPolicy(Qt::NoFocus);
        QVBoxLayout* inside = columnIn(view, 10, 0);
        inside->addWidget(makeLabel(name, "heading"));
        inside->addStretch();
    }
    static_cast<QVBoxLayout*>(m_board->layout())->insertWidget(1, m_readings);
    linkPoses(m_board, m_goal);
    connect(m_readings, &ReadingsBar::changed, this, [this] { m_board->setGhosts(m_readings->ghosts()); });
    m_card = new WallCardWidget;
    m_card->setFixedWidth(230);
    m_chart = new TourChart;
    m_chart->setObjectName("tourChart");
    QHBoxLayout* row = rowOf({m_card}, 16);
    row->addWidget(m_goal, 3);
    row->addWidget(m_board, 7);
    row->addWidget(m_talk, 3);
    row->addWidget(m_chart, 1);
    m_scenery = makeFrame("card");
    row->setContentsMargins(14, 14, 14, 14);
    m_scenery->setLayout(row);
    m_scenery->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return m_scenery;
}

QWidget* TourPage::makeOffers()
{
    m_offers = new QWidget;
    QHBoxLayout* row = rowOf({}, 12);
    m_offers->setLayout(row);
    for (const auto& [offer, text, icon] :
         {std::tuple{Offer::InviteOne, tr("Invite one person to direct"), "people"},
          {Offer::Invite, tr("Invite three people to direct"), "people"},
          {Offer::Play, tr("Play a game yourself"), "play-circle"},
          {Offer::Connect, tr("Test your own model"), "plug"},
          {Offer::Study, tr("Run a study with people"), "clipboard-data"},
          {Offer::Tutorial, tr("Follow the tutorial"), "lightbulb"}}) {
        QPushButton* button = m_offerButtons[offer] =
            makeButton("offer_" + toQString(nameOf(offer)), text, icon);
        button->setProperty("role", "offer");
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, taken = offer] { emit offerTaken(taken); });
    }
    return m_offers;
}

QLayout* TourPage::makeControls()
{
    QPushButton* leave = makeButton("tourLeave", tr("Leave"), "x-lg");
    QPushButton* back = makeButton("tourBack", tr("Back"));
    connect(leave, &QPushButton::clicked, this, &TourPage::left);
    connect(back, &QPushButton::clicked, this, [this] { go(-1); });
    connect(m_next, &QPushButton::clicked, this,
            [this] { m_index + 1 < m_tour.steps.size() ? go(1) : emit left(); });
    connect(m_pause, &QPushButton::clicked, this, [this] { setPaused(!m_isPaused); });

    QHBoxLayout* row = rowOf({leave, m_players, m_progress, m_pause, back, m_next}, 10);
    row->setStretchFactor(m_players, 1);
    return row;
}

void TourPage::addKeys()
{
    const auto bind = [this](std::initializer_list<Qt::Key> keys, const std::function<void()>& act) {
        std::ranges::for_each(keys, [&](Qt::Key key) { new QShortcut(key, this, act); });
    };
    bind({Qt::Key_PageDown, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space}, [this] { go(1); });
    bind({Qt::Key_PageUp, Qt::Key_Left, Qt::Key_Up}, [this] { go(-1); });
    // A presentation clicker's "blank screen" button sends one of these keys.
    bind({Qt::Key_B, Qt::Key_Period}, [this] { setPaused(!m_isPaused); });
    bind({Qt::Key_Escape}, [this] { emit left(); });
}

void TourPage::play(Tour tour)
{
    m_tour = std::move(tour);
    m_index = 0;
    m_isPaused = false;

    showStep();
}

void TourPage::goOn()
{
    m_index = std::min(m_index + 1, m_tour.steps.size() - 1);
    showStep();
}

void TourPage::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
    m_playTimer.stop();
}

void TourPage::playOn()
{
    if (m_position < step().position) {
        // The start of a turn shows nothing new.
        const bool opensTurn = std::holds_alternative<TurnStarted>(step().game->steps()[m_position].event);
        m_position = std::min(m_position + (opensTurn ? 2 : 1), step().position);
        showMoment(*step().game, m_position, step().showsReadings);
    }
    m_position < step().position ? void() : m_playTimer.stop();
}

void TourPage::go(int by)
{
    if (m_index + by < m_tour.steps.size()) {
        m_index += by;
        showStep();
    }
}

void TourPage::setPaused(bool paused)
{
    m_isPaused = paused;
    m_pause->setText(paused ? tr("Play") : tr("Pause"));
    m_pause->setEnabled(step().seconds > 0);
    paused || step().seconds == 0 ? m_timer.stop() : m_timer.start(std::chrono::seconds(step().seconds));
    // The last moment stays twice as long as the others, for the caption to be read.
    const auto moments = static_cast<int>(step().position - step().from) + 2;
    paused || m_position == step().position
        ? m_playTimer.stop()
        : m_playTimer.start(step().seconds > 0 ? 1000 * step().seconds / moments : 2500);
}

void TourPage::showStep()
{
    const TourStep& shown = step();
    const bool hasGame = shown.game != nullptr;
    m_heading->setText(toQString(shown.heading));
    m_caption->setText(toQString(shown.caption));
    m_caption->setAlignment(hasGame ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignLeft | Qt::AlignVCenter);
    m_caption->setMinimumHeight(64);
    // Someone who steps through a paused tour sees the moment that the caption speaks of.
    m_position = m_isPaused ? shown.position : shown.from;
    m_offers->setVisible(!shown.offers.empty());
    for (const auto& [offer, button] : m_offerButtons) {
        button->setVisible(std::ranges::count(shown.offers, offer) > 0);
    }
    static_cast<QVBoxLayout*>(layout())->setStretchFactor(m_caption, hasGame ? 0 : 1);
    m_scenery->setVisible(hasGame);
    m_players->clear();
    m_words->clear();
    m_words->setVisible(shown.invites);
    m_next->setText(m_index + 1 < m_tour.steps.size() ? tr("Next") : tr("Finish"));
    m_progress->setText(tr("%1 of %2").arg(m_index + 1).arg(m_tour.steps.size()));
    shown.invites ? m_words->setFocus() : setFocus();
    if (hasGame) {
        showMoment(*shown.game, m_position, shown.showsReadings);
        const StageView last = stageViewOf(shown.game->gameAt(shown.position), shown.seat);
        m_board->setPose(openingPose(last), SceneView::Motion::Animated);
    }
    if (shown.chart) {
        m_chart->setChart(*shown.chart);
    }
    if (shown.invites) {
        showTyped();
    }
    setPaused(m_isPaused);
}

void TourPage::showMoment(const History& history, std::size_t position, bool withReadings)
{
    const SeatView view = viewAt(history, position, step().seat);
    const StageView& stage = view.stage;
    const bool hasChart = step().chart.has_value();
    m_players->setText(playedBy(history.header()));
    m_chart->setVisible(hasChart);
    m_goal->setVisible(stage.goal && !hasChart);
    m_board->setVisible(stage.hasBoard() && !hasChart);
    m_card->setVisible(stage.cards.size() == 1 && !hasChart);
    if (stage.cards.size() == 1) {
        m_card->setCard(stage.cards.front(), true, false);
    }
    // Two grids are compared, so they get the same room.
    static_cast<QHBoxLayout*>(m_scenery->layout())->setStretchFactor(m_goal, stage.isTable() ? 3 : 5);
    m_goal->setBoard(stage.goal.value_or(stage.board));
    m_goal->setOverlay({.marks = goalMarks(view)});
    m_board->setBoard(stage.board, SceneView::Motion::Animated);
    const std::vector<DialogueLine> lines = linesOfTurn(history, position, std::nullopt);
    m_talk->setText(talkHtml(lines));
    m_talk->setVisible(!hasChart && (!lines.empty() || step().invites || step().from < step().position));
    const bool wasSaid =
        position > 0 && std::holds_alternative<Utterance>(history.steps()[position - 1].event);
    m_readings->setReadings(withReadings && wasSaid ? std::optional(readingViewOf(history, position - 1))
                                                    : std::nullopt);
    Overlay overlay = tableOverlay(view, lines.empty() ? std::nullopt : std::optional(lines.back()), false);
    overlay.textSize = TextSize::Body;
    overlay.keptFree = m_readings->isHidden() ? QRectF(0, 0, 70, 36) : QRectF(0, 0, QWIDGETSIZE_MAX, 80);
    m_board->setOverlay(overlay);
    if (view.refused) {
        m_board->setGhosts(refusedGhosts(view));
        m_board->shake(*view.refused);
    }
}

void TourPage::showTyped()
{
    const History tried = triedOut(step(), m_words->text().toStdString());
    // This position is just after the typed words, and so before the Builder's answer.
    const std::size_t spoken = step().position + 2;
    showMoment(tried, m_words->text().trimmed().isEmpty() ? spoken - 1 : spoken, true);
}

} // namespace tacit::ui
