#include "ui/workspaces/present/tour_page.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/stage/knowledge_panel.h"
#include "ui/stage/marks.h"
#include "ui/stage/readings_bar.h"
#include "ui/stage/wall_card.h"
#include "ui/style/theme.h"
#include "ui/workspaces/present/moment.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

QString talkHtml(const std::vector<DialogueLine>& lines)
{
    constexpr std::size_t most = 4;
    QString html;
    for (const DialogueLine& line : std::span(lines).last(std::min(most, lines.size()))) {
        const bool isSpeech = line.kind == DialogueLine::Kind::Speech;
        const QString who =
            isSpeech ? toQString(line.who) + ":" : (line.outcome ? outcomeName(*line.outcome) + "." : "");
        html += QString("<p><b style='color: %1'>%2</b> %3")
                    .arg((isSpeech ? themeColor("accent") : outcomeColor(line.outcome)).name(),
                         who.toHtmlEscaped(), toQString(shortened(line.text, 220)).toHtmlEscaped());
        for (const Maxim maxim : allOf<Maxim>()) {
            if (line.labels && (*line.labels)[maxim].value == Verdict::Flouted) {
                html += QString(" <b style='color: %1; font-size: 14px'>⚑&nbsp;%2</b>")
                            .arg(maximColor(maxim).name(), maximName(maxim));
            }
        }
    }
    return html;
}

QString playedBy(const Header& header)
{
    return toQString(describePlayers(header)) +
           (header.fork && header.fork->rewritten ? TourPage::tr(" · one utterance was rewritten") : "");
}

} // namespace

TourPage::TourPage(Renderer& renderer, QWidget* parent)
    : QWidget(parent), m_heading(makeParagraph({}, "display")), m_players(makeElidedLabel("caption")),
      m_caption(makeParagraph({}, "tour")), m_talk(makeParagraph({}, "reading")),
      m_words(makeLineEdit("tourWords", tr("Type an instruction, and press Enter"))),
      m_pause(makeButton("tourPause", {})), m_next(makePrimaryButton("tourNext", tr("Next"))),
      m_progress(new QProgressBar)
{
    m_heading->setObjectName("tourHeading");
    m_caption->setObjectName("tourCaption");
    m_talk->setObjectName("tourTalk");
    m_talk->setTextFormat(Qt::RichText);
    m_talk->setAlignment(Qt::AlignTop);
    m_words->setProperty("role", "title");
    m_words->setMaxLength(500);
    m_words->setAccessibleName(tr("Your instruction"));
    m_progress->setTextVisible(false);
    setFocusPolicy(Qt::StrongFocus);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->setContentsMargins(40, 22, 40, 16);
    column->addWidget(m_heading);
    column->addWidget(makeScenery(renderer), 1);
    column->addWidget(m_words);
    column->addWidget(m_caption);
    column->addLayout(makeControls());
    addKeys();
    m_timer.setSingleShot(true);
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
    QHBoxLayout* row = rowOf({}, 16);
    auto* cards = new QVBoxLayout;
    for (WallCardWidget*& card : m_cards) {
        card = new WallCardWidget;
        card->setFixedWidth(250);
        cards->addWidget(card);
    }
    cards->addStretch();
    row->addLayout(cards);
    row->addWidget(m_goal, 4);
    row->addWidget(m_board, 4);
    row->addWidget(m_talk, 3);
    m_scenery = makeFrame("card");
    row->setContentsMargins(14, 14, 14, 14);
    m_scenery->setLayout(row);
    m_scenery->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return m_scenery;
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
    m_progress->setFixedWidth(160);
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
    m_progress->setRange(0, static_cast<int>(m_tour.steps.size()));
    showStep();
}

void TourPage::hideEvent(QHideEvent* /*event*/)
{
    m_timer.stop();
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
}

void TourPage::showStep()
{
    const TourStep& shown = step();
    const bool hasGame = shown.game != nullptr;
    m_heading->setText(toQString(shown.heading));
    m_caption->setText(toQString(shown.caption));
    m_caption->setAlignment(hasGame ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignLeft | Qt::AlignVCenter);
    m_caption->setMinimumHeight(88);
    static_cast<QVBoxLayout*>(layout())->setStretchFactor(m_caption, hasGame ? 0 : 1);
    m_scenery->setVisible(hasGame);
    m_players->clear();
    m_words->clear();
    m_words->setVisible(shown.invites);
    m_next->setText(m_index + 1 < m_tour.steps.size() ? tr("Next") : tr("Finish"));
    m_progress->setValue(static_cast<int>(m_index) + 1);
    shown.invites ? m_words->setFocus() : setFocus();
    if (hasGame) {
        showMoment(*shown.game, shown.position, shown.showsReadings);
        const bool isSeated = shown.seat && m_board->board().size() == wallRules.size;
        m_board->setPose(isSeated ? Pose::fromSeat(*shown.seat) : Pose::overview(m_board->board().size()),
                         SceneView::Motion::Animated);
    }
    if (shown.invites) {
        showTyped();
    }
    setPaused(m_isPaused);
}

void TourPage::showMoment(const History& history, std::size_t position, bool withReadings)
{
    const StageView view = stageViewOf(history.gameAt(position), step().seat);
    m_players->setText(playedBy(history.header()));
    m_goal->setVisible(view.goal.has_value());
    m_board->setVisible(view.hasBoard());
    m_goal->setBoard(view.goal.value_or(view.board));
    m_board->setBoard(view.board, SceneView::Motion::Animated);
    m_board->setOverlay(seatOverlay(view, false));
    for (std::size_t index = 0; index < m_cards.size(); ++index) {
        m_cards.at(index)->setVisible(index < view.cards.size());
        if (index < view.cards.size()) {
            m_cards.at(index)->setCard(view.cards[index], view.cards.size() == 1, false);
        }
    }
    m_talk->setText(talkHtml(linesOfTurn(history, position, std::nullopt)));
    m_talk->setVisible(!m_talk->text().isEmpty() || step().invites);
    const Event* last = position > 0 ? &history.steps()[position - 1].event : nullptr;
    const auto* said = std::get_if<Utterance>(last);
    m_readings->setReadings(
        withReadings && said != nullptr ? std::optional(readingViewOf(history, position - 1)) : std::nullopt);
    if (const auto* ended = std::get_if<TurnEnded>(last); ended != nullptr && ended->refusal && ended->move) {
        m_board->shake(namedPiece(*ended->move));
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
