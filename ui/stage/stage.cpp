#include "ui/stage/stage.h"

#include "base/text_file.h"
#include "library/examples.h"
#include "ui/hosting/invite_dialog.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/job.h"
#include "ui/kit/preferences.h"
#include "ui/kit/widgets.h"
#include "ui/stage/dialogue_panel.h"
#include "ui/stage/reader_bar.h"
#include "ui/stage/stage_panels.h"
#include "ui/stage/transport_bar.h"

#include "players/plain_words.h"
#include <QStackedWidget>

namespace tacit::ui {
namespace {

QString subtitleOf(const LocalGame& game)
{
    const Header& header = game.history().header();
    auto others = header.seats;
    if (game.session().viewer()) {
        others.erase(*game.session().viewer());
    }
    const QString players = toQString(describeSeating(others));
    if (game.isCovered() || game.showsOnlyTable()) {
        return toQString(describeSeating(header.seats));
    }
    if (const Viewer viewer = game.session().viewer()) {
        const QString you =
            Stage::tr("You are %1")
                .arg(toQString(fmt::format("{}{}", isDirector(*viewer) ? "" : "the ", nameOf(*viewer))));
        return players.isEmpty() ? you : you + " · " + players;
    }
    const QString fork =
        header.fork
            ? Stage::tr("Fork from turn %1: %2 · ").arg(header.fork->turn).arg(toQString(header.fork->change))
            : "";
    return fork + QString("%1 · %2").arg(toQString(game.history().latest().item()),
                                         toQString(describePlayers(header)));
}

/// Returns the path of a fork's original, or an empty string unless that lies in the same folder.
QString originalOf(const History& history)
{
    const auto& fork = history.header().fork;
    const QDir folder = QFileInfo(history.path()).dir();
    const QString name = fork ? QFileInfo(toQString(fork->parent.text) + transcriptSuffix).fileName() : "";
    return fork && folder.exists(name) ? folder.filePath(name) : "";
}

QString figureOf(const StageView& view)
{
    if (view.score) {
        return Stage::tr("Score %1").arg(*view.score);
    }
    if (!view.summary || !view.summary->progress) {
        return {};
    }
    const auto& ceiling = view.summary->viewsCeiling;
    return Stage::tr("Progress %1").arg(view.summary->progress->overall(), 0, 'f', 2) +
           (ceiling ? Stage::tr(" of a possible %1").arg(*ceiling, 0, 'f', 2) : "");
}

QString resultOf(const Summary& summary)
{
    QString text = (summary.status == Status::Aborted ? Stage::tr("Ended early. ") : "") +
                   toQString(headlineOf(summary)) + ".";
    if (summary.viewsCeiling) {
        text += Stage::tr(" Gain %1. The three walls allow a progress of %2 at best. %3% of pieces are in "
                          "place, and %4% of wall cells match.")
                    .arg(*summary.gain, 0, 'f', 3)
                    .arg(*summary.viewsCeiling, 0, 'f', 3)
                    .arg(qRound(summary.progress->piecesInPlace * 100))
                    .arg(qRound(summary.progress->wallMatch * 100));
    }
    return text + " " + toQString(capitalised(counted(summary.questions, "question"))) + ".";
}

} // namespace

Stage::Stage(Renderer& renderer, Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_title(makeLabel({}, "title")), m_subtitle(makeParagraph({}, "muted")),
      m_turn(makeLabel({}, "muted")), m_figure(makeLabel({}, "strong")), m_usage(makeLabel({}, "caption")),
      m_invite(makeButton("invite", tr("Invite…"), "people")),
      m_end(makeButton("endGame", tr("End game"), "stop-circle")),
      m_fork(makeButton("fork", tr("Fork…"), "diagram-2")),
      m_original(makeButton("compareOriginal", tr("Original"), "layout-split")),
      m_flatNotice(new Banner("flatNotice")), m_warnings(new Banner("stageWarnings")),
      m_status(new Banner("stageStatus")), m_panels(new StagePanels(renderer, preferences)),
      m_readerBar(new ReaderBar), m_transport(new TransportBar(m_panels->dialogue().model())),
      m_pages(new QStackedWidget), m_coverText(makeLabel({}, "title")),
      m_takeOver(makePrimaryButton("takeOver", tr("Show my seat")))
{
    auto* table = new QWidget;
    QVBoxLayout* tableColumn = columnIn(table, 0, 10);
    tableColumn->addWidget(m_panels, 1);
    tableColumn->addWidget(m_transport);
    m_pages->addWidget(table);
    m_pages->addWidget(makeCover());
    QVBoxLayout* column = columnIn(this, 12, 10);
    // The players have a row of their own, which wraps, so that no name is cut short.
    QHBoxLayout* players = rowOf({m_subtitle, m_usage}, 12);
    players->setStretch(0, 1);
    players->setContentsMargins(4, 0, 4, 0);
    auto* header = new QVBoxLayout;
    header->setSpacing(0);
    header->addLayout(makeHeader());
    header->addLayout(players);
    column->addLayout(header);
    for (Banner* banner : {m_flatNotice, m_warnings, m_status}) {
        column->addWidget(banner);
    }
    column->addWidget(m_pages, 1);

    m_panels->dialogue().addFooter(m_readerBar);
    const auto noteFlat = [this, &renderer] {
        m_flatNotice->post(Banner::Tone::Info,
                           tr("The board is drawn flat, because %1. Everything else works as usual.")
                               .arg(renderer.whyFlat()));
    };
    connect(&renderer, &Renderer::fellBack, this, noteFlat);
}

Stage::~Stage()
{
    // The panels refer to the game's session, so they must be deleted before the game.
    delete m_pages;
    delete m_invitations;
}

QHBoxLayout* Stage::makeHeader()
{
    QPushButton* newGame = makeButton("newGame", tr("New game"), "plus-lg");
    m_figure->setObjectName("figure");
    m_subtitle->setObjectName("players");
    m_turn->setObjectName("turnCount");
    m_usage->setObjectName("usage");
    connect(newGame, &QPushButton::clicked, this, &Stage::newGameWanted);
    m_original->setToolTip(tr("Set this fork beside its original"));
    m_fork->setToolTip(tr("Change an utterance or a player, and play on from here"));
    connect(m_fork, &QPushButton::clicked, this, [this] {
        m_game->spectator()->setPlaying(false);
        emit forkWanted(m_game->history().path(), m_game->session().position());
    });
    connect(m_original, &QPushButton::clicked, this,
            [this] { emit compareWanted(originalOf(m_game->history()), m_game->history().path()); });
    connect(m_end, &QPushButton::clicked, this, [this] {
        if (confirm(this, tr("End this game now?"),
                    tr("Its turns stay saved, but it counts as aborted and cannot be resumed."),
                    tr("End game"))) {
            m_game->match()->abort();
        }
    });
    m_invite->setToolTip(tr("Let people take their seats from a phone or another computer"));
    connect(m_invite, &QPushButton::clicked, this, &Stage::invite);
    auto* tools = new QWidget;
    m_spectatorTools = rowOf({m_original, m_fork});
    tools->setLayout(m_spectatorTools);
    QHBoxLayout* header = rowOf({m_title, nullptr, m_turn, m_figure, tools, m_invite, m_end, newGame}, 12);

    header->setContentsMargins(4, 0, 0, 0);
    return header;
}

QWidget* Stage::makeCover()
{
    QFrame* cover = makeFrame("card");
    QVBoxLayout* column = columnIn(cover, 24, 12);
    column->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{
             m_coverText, makeLabel(tr("Everyone else should look away."), "muted"), m_takeOver}) {
        column->addWidget(widget, 0, Qt::AlignHCenter);
    }
    column->addStretch();
    connect(m_takeOver, &QPushButton::clicked, this, [this] { m_game->acceptHandover(); });
    return cover;
}

void Stage::setGame(std::unique_ptr<LocalGame> game)
{
    delete std::exchange(m_invitations, nullptr);
    // The old game must live until the panels have let go of its session.
    const auto old = std::exchange(m_game, std::move(game));
    showSession(SceneView::Motion::None);
    m_readerBar->setGame(m_game.get());
    m_isExample = m_game && isExample(m_game->history().path());
    m_status->dismiss();
    emit gameChanged();
    if (!m_game) {
        return;
    }
    connect(m_game.get(), &LocalGame::sessionChanged, this, [this] {
        showSession(m_game->isLive() ? SceneView::Motion::None : SceneView::Motion::Animated);
    });
    connect(m_game.get(), &LocalGame::changed, this, &Stage::refresh);
    postOutcome(*m_warnings, {}, {}, m_game->history().warnings());
    refresh();
}

void Stage::showSession(SceneView::Motion motion)
{
    Session* session = m_game ? &m_game->session() : nullptr;
    m_panels->setSession(session, motion);
    m_transport->setSession(session);
}

void Stage::addSpectatorTool(QWidget* button, Banner* banner)
{
    m_spectatorTools->addWidget(button);
    static_cast<QVBoxLayout*>(layout())->insertWidget(1, banner);
}

void Stage::invite()
{
    m_invitations = m_invitations != nullptr ? m_invitations : new InviteDialog(*m_game, this);
    m_invitations->open();
}

Pose Stage::pose() const
{
    return m_panels->boardView().pose();
}

void Stage::focusInput()
{
    if (const SeatView view = m_game->session().view(); view.seat && !view.controls.building) {
        m_panels->dialogue().setFocus();
    } else {
        m_panels->boardView().setFocus();
    }
}

void Stage::refresh()
{

    const auto handover = m_game->handoverTo();
    m_pages->setCurrentIndex(m_game->isCovered() ? 1 : 0);
    m_coverText->setText(tr("Waiting for the first person's turn…"));
    m_takeOver->setVisible(handover.has_value());
    if (handover) {
        m_coverText->setText(tr("Hand over to %1")
                                 .arg(toQString(m_game->history().latest().state().nameOfSeat(
                                     *handover, Phrases::standard()))));
        m_takeOver->setFocus();
    }
    showHeader(m_game->session().view().stage);
    showStatus();
}

void Stage::showHeader(const StageView& view)
{
    const History& history = m_game->history();
    m_title->setText(toQString(history.header().game().title()));
    m_subtitle->setText(toQString(plainPlayers(shortened(subtitleOf(*m_game).toStdString(), 500))));
    m_turn->setText(tr("%1 %2 of %3")
                        .arg(toQString(capitalised(view.turnName)))
                        .arg(view.turn)
                        .arg(m_game->history().latest().turnLimit()));
    m_turn->setVisible(view.hasBoard());
    m_figure->setText(figureOf(view));
    m_figure->setToolTip(view.score
                             ? tr("Points of finished %1s. A question is charged when its %1 ends.")
                                   .arg(toQString(view.turnName))
                             : tr("Progress counts stacks that are rightly empty, so an empty board can "
                                  "score above 0. What is possible is the best that the three walls allow."));
    m_end->setVisible(m_game->isLive());
    m_invite->setVisible(m_game->isLive() && !history.header().seatsOf(PlayerKind::Person).empty());
    m_spectatorTools->parentWidget()->setVisible(!m_game->session().viewer());
    m_fork->setVisible(history.header().game().isPlayable() && history.latest().turn() > 0);
    m_original->setVisible(!m_game->isLive() && !originalOf(history).isEmpty());
    m_usage->setVisible(history.usage().calls > 0 || m_isExample);
    m_usage->setText(
        m_isExample ? tr("A recording. The model's prompts were relayed through files.")
                    : toQString(history.usage().text() +
                                (history.dropped().empty()
                                     ? ""
                                     : " · without " + shortened(listed(history.dropped(), "and"), 30))));
    m_usage->setToolTip(
        tr("The whole game's calls, of which %1 failed. A cost is shown if the service or "
           "the profile gives one. A parameter that a model rejects is left out, unless you chose it.")
            .arg(history.usage().failedCalls));
}

void Stage::showInterruption(Match& match)
{
    std::vector<Banner::Remedy> remedies;
    QString advice = tr("The game is paused, and every turn so far is saved.") + u' ';
    if (const ModelOptions room = match.moreRoom(); !room.empty()) {
        const auto& [key, value] = room.front();
        const QString text = key == "timeout_seconds"
                                 ? tr("Allow %L1 seconds")
                                 : (key == "context" ? tr("Use a context of %L1") : tr("Allow %L1 tokens"));
        remedies.push_back(
            {"moreRoom", text.arg(std::stoi(value)), [&match] { match.proceedWithMoreRoom(); }});
    }
    if (match.canSkipReply()) {
        remedies.push_back({"skipReply", tr("Skip this reply"), [&match] { match.skipReply(); }});
        advice += tr("A model that reasons may need more room. If it only rambles, skip the reply, which "
                     "then counts as unreadable.");
    } else if (match.hasUnsaved()) {
        advice = tr("The last action is not saved yet. Keep Tacit open, make room, and retry.");
    } else {
        advice += tr("Retry uses a key, token cap or limit that you change under Models. Another model, "
                     "temperature, effort or reply form needs a new game.");
    }
    remedies.push_back({"retry", tr("Retry"), [&match] { match.proceed(); }});
    if (!match.hasUnsaved() && !match.canSkipReply()) {
        remedies.push_back({"openModels", tr("Models"), [this] { emit modelsWanted(); }});
    }
    m_status->post(Banner::Tone::Error, toQString(match.interruption()) + "\n" + advice, remedies);
}

void Stage::showStatus()
{
    const Match* match = m_game->match();
    const Game& latest = m_game->history().latest();
    if (match != nullptr && match->phase() == Match::Phase::Interrupted) {
        showInterruption(*m_game->match());
    } else if (match != nullptr && !match->delay().empty()) {
        m_status->post(Banner::Tone::Info, toQString(match->delay()));
    } else if (latest.ending() && m_game->session().position() == m_game->session().stepCount() &&
               match != nullptr) {
        const Summary summary = summarise(latest);
        m_status->post(summary.solved == false || summary.status == Status::Aborted ? Banner::Tone::Info
                                                                                    : Banner::Tone::Good,
                       resultOf(summary));
    } else if (!latest.ending() && match == nullptr) {
        m_status->post(Banner::Tone::Info, tr("This game was interrupted."),
                       {{"resume", tr("Resume"), [this] { emit resumeWanted(m_game->history().path()); }}});

    } else {
        m_status->dismiss();
    }
}

} // namespace tacit::ui
