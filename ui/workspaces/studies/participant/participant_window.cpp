#include "ui/workspaces/studies/participant/participant_window.h"

#include "base/text_file.h"
#include "ui/kit/banner.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/widgets.h"
#include "ui/stage/stage_panels.h"
#include "ui/workspaces/studies/participant/experimenter_panel.h"
#include "ui/workspaces/studies/participant/pages.h"

#include <QtWidgets>

namespace tacit::ui {
namespace {

QString standingText(const StageView& view, std::optional<std::chrono::milliseconds> timeLeft,
                     const Phrases& phrases)
{
    QStringList parts{phrases("game.standing", {{"turn", capitalised(view.turnName)},
                                                {"number", std::max(1, view.turn)},
                                                {"count", view.turnLimit}})};
    if (view.score) {
        parts << phrases("game.score", {{"points", *view.score}});
    }
    if (timeLeft) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*timeLeft).count();
        parts.prepend(
            phrases("game.time_left", {{"time", fmt::format("{}:{:02}", seconds / 60, seconds % 60)}}));
    }
    return parts.join("  ·  ");
}

} // namespace

ParticipantWindow::ParticipantWindow(std::unique_ptr<ParticipantSession> session, QString passphrase,
                                     Renderer& renderer, Preferences& preferences)
    : m_session(std::move(session)), m_passphrase(std::move(passphrase)), m_renderer(renderer),
      m_preferences(preferences), m_progress(new QProgressBar), m_pages(new QStackedWidget),
      m_typed(makeLineEdit("unlock", phrases()("page.passphrase"))),
      m_halt(pageOf(readingColumn(phrases()("page.halt_title"), phrases()("page.halt")))),
      m_lock(makeLockPage()), m_controls(makeControlsPage())
{
    setObjectName("participantWindow");
    setWindowTitle(phrases()("page.window"));
    setAttribute(Qt::WA_StyledBackground);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(phrases()("page.progress"));
    for (QWidget* page : {m_halt, m_lock, m_controls}) {
        m_pages->addWidget(page);
    }
    QVBoxLayout* column = columnIn(this, 0, 0);
    column->addWidget(m_progress);
    column->addWidget(m_pages, 1);
    connect(new QShortcut(Qt::Key_Escape, this), &QShortcut::activated, this,
            [this] { m_pages->currentWidget() == m_lock ? returnToParticipant() : askForPassphrase(); });
    // The clock stops only on the experimenter's controls. Anyone can bring up the passphrase page, so
    // stopping the clock there would let a participant gain time.
    connect(m_pages, &QStackedWidget::currentChanged, this,
            [this] { m_session->setClockStopped(m_pages->currentWidget() == m_controls); });
    connect(m_session.get(), &ParticipantSession::stepChanged, this, &ParticipantWindow::showStep);
    connect(m_session.get(), &ParticipantSession::troubleChanged, this, [this] {
        if (m_pages->currentWidget() != m_lock && m_pages->currentWidget() != m_controls) {
            returnToParticipant();
        }
    });
}

ParticipantWindow::~ParticipantWindow()
{
    // The pages are deleted first, because they refer to the session.
    m_second.reset();
    m_pages->disconnect(this);
    delete m_pages;
}

void ParticipantWindow::begin()
{
    const QList<QScreen*> screens = QGuiApplication::screens();
    const auto& partners = m_session->checked().partners;
    // The experimenter's window is opened only when needed, because on a single screen the participant could
    // switch to it.
    if (screens.size() > 1 || std::ranges::count(partners, PlayerKind::Person, &PlayerSpec::kind) > 0) {
        m_second = std::make_unique<QWidget>(nullptr, Qt::CustomizeWindowHint | Qt::WindowTitleHint |
                                                          Qt::WindowMinMaxButtonsHint);
        m_second->setObjectName("experimenterWindow");
        m_second->setWindowTitle(tr("Experimenter"));
        m_second->setAttribute(Qt::WA_StyledBackground);
        columnIn(m_second.get(), 12, 10)->addWidget(new ExperimenterPanel(*m_session), 0, Qt::AlignTop);
        m_second->setGeometry(screens.front()->availableGeometry());
        m_second->show();
    }
    setGeometry(screens.back()->geometry());
    showFullScreen();
    activateWindow();
    m_session->start();
}

QWidget* ParticipantWindow::makeLockPage()
{
    QVBoxLayout* column = readingColumn(phrases()("page.lock_title"), phrases()("page.lock"));
    QPushButton* back = makePrimaryButton("backToStudy", phrases()("page.back"));
    m_typed->setEchoMode(QLineEdit::Password);
    m_typed->setContextMenuPolicy(Qt::NoContextMenu);
    m_typed->setAccessibleName(phrases()("page.passphrase"));
    column->addLayout(rowOf({m_typed, back}));
    connect(back, &QPushButton::clicked, this, &ParticipantWindow::returnToParticipant);
    connect(m_typed, &QLineEdit::returnPressed, this, [this] {
        const bool fits = m_typed->text() == m_passphrase;
        m_typed->clear();
        m_typed->setPlaceholderText(phrases()(fits ? "page.passphrase" : "page.wrong_passphrase"));
        if (fits && (m_session->phase() == ParticipantSession::Phase::Underway || m_session->trouble())) {
            m_pages->setCurrentWidget(m_controls);
            m_controls->setFocus();
        } else if (fits) {
            emit left();
        }
    });
    return pageOf(column);
}

QWidget* ParticipantWindow::makeControlsPage()
{
    QVBoxLayout* column = readingColumn(tr("For the experimenter"));
    QPushButton* drop = makeButton("markDropout", tr("They have dropped out"));
    QPushButton* pause = makeButton("leaveStudy", tr("Leave, and go on later"));
    QPushButton* back = makePrimaryButton("backToStudy", tr("Back to the participant"));
    column->addWidget(new ExperimenterPanel(*m_session));
    column->addLayout(rowOf({drop, pause, nullptr, back}));
    pageOf(column)->setFocusProxy(back);
    connect(back, &QPushButton::clicked, this, &ParticipantWindow::returnToParticipant);
    connect(pause, &QPushButton::clicked, this, &ParticipantWindow::leave);
    connect(drop, &QPushButton::clicked, this, [this] {
        if (confirm(this, tr("Mark them as a dropout?"),
                    tr("Their data stays, they cannot go on, and their cell is free again. They are shown "
                       "the debrief."),
                    tr("Mark as a dropout"))) {
            m_session->dropOut();
            returnToParticipant();
        }
    });
    return pageOf(column);
}

void ParticipantWindow::leave()
{
    const auto& trouble = m_session->trouble();
    if (!trouble || !trouble->isStorage ||
        confirm(this, tr("The last action is not saved."),
                tr("If you leave now, the participant will have to repeat it."), tr("Leave"))) {
        emit left();
    }
}

void ParticipantWindow::askForPassphrase()
{
    m_pages->setCurrentWidget(m_lock);
    m_typed->setFocus();
}

void ParticipantWindow::returnToParticipant()
{
    const auto& trouble = m_session->trouble();
    // A partner's failure during a game does not halt the study: the game page just asks the participant to
    // wait.
    const bool halts = m_step == nullptr || (trouble && (trouble->isStorage || !m_session->match()));
    m_pages->setCurrentWidget(halts ? m_halt : m_step);
}

void ParticipantWindow::closeEvent(QCloseEvent* event)
{
    event->ignore();
    askForPassphrase();
}

void ParticipantWindow::showStep()
{
    const bool isLocked = m_pages->currentWidget() == m_lock || m_pages->currentWidget() == m_controls;
    if (m_step != nullptr) {
        // The old page is deleted later, because one of its buttons may be handling its click right now.
        m_step->deleteLater();
    }
    m_step = makeStepPage();
    m_pages->addWidget(m_step);
    if (!isLocked) {
        returnToParticipant();
        m_step->setFocus();
    }
    const bool isUnderway = m_session->phase() == ParticipantSession::Phase::Underway;
    m_progress->setRange(0, isUnderway ? static_cast<int>(m_session->schedule().steps.size()) : 1);
    m_progress->setValue(isUnderway
                             ? m_session->participant()->nextStep()
                             : static_cast<int>(m_session->phase() == ParticipantSession::Phase::Over));
    showHandPlayedSeats();
}

void ParticipantWindow::showHandPlayedSeats()
{
    if (m_handPlayed != nullptr) {
        std::exchange(m_handPlayed, nullptr)->deleteLater();
    }
    if (LocalGame* game = m_session->takeHandPlayedSeats().release()) {
        auto* panels = new StagePanels(m_renderer, m_preferences);
        game->setParent(panels);
        connect(game, &LocalGame::sessionChanged, panels,
                [panels, game] { panels->setSession(&game->session()); });
        panels->setSession(&game->session());
        m_handPlayed = panels;
        static_cast<QVBoxLayout*>(m_second->layout())->addWidget(m_handPlayed, 1);
    }
}

QWidget* ParticipantWindow::makeStepPage()
{
    const Study& study = m_session->checked().study;
    const auto next = [this] { m_session->finishStep(); };
    switch (m_session->phase()) {
    case ParticipantSession::Phase::Consent:
        return makeConsentPage(
            phrases()(m_session->isRehearsal() ? "page.welcome_rehearsal" : "page.welcome"),
            m_session->checked(),
            [this](bool agrees, const std::vector<bool>& ticks) { m_session->consent(agrees, ticks); });
    case ParticipantSession::Phase::Declined:
        return pageOf(readingColumn(phrases()("page.thanks"), phrases()("page.declined")));
    case ParticipantSession::Phase::ScreenedOut:
        return makeLastPage(readingColumn(phrases()("page.thanks"), phrases()("page.screened_out")));
    case ParticipantSession::Phase::Over:
        return makeLastPage(readingColumn(phrases()("page.thanks"), study.debrief, study));
    case ParticipantSession::Phase::Underway:
        break;
    }
    const QString title = toQString(m_session->step().title);
    return std::visit(
        Overloaded{
            [&](const StudyStep::Text& own) { return makeTextPage(title, own.at(0), study, next); },
            [&](const StudyStep::Tutorial&) { return makeTutorialPage(title, phrases(), m_renderer, next); },
            [&](const StudyStep::Lobby&) { return pageOf(readingColumn(title, phrases()("web.lobby"))); },
            [this](const StudyGame&) { return makeGamePage(); },
            [this](const Questionnaire& own) {
                return makeQuestionnairePage(own, m_session->pageOrder(), phrases(),
                                             [this](const auto& values) { m_session->finishStep(values); });
            }},
        m_session->step().content);
}

QWidget* ParticipantWindow::makeLastPage(QVBoxLayout* column)
{
    const Participant& participant = *m_session->participant();
    const QString payment = toQString(describePayment(participant, m_session->earnings(), phrases()));
    QLabel* farewell = makeParagraph(
        (payment + "\n\n" + phrases()("page.code", {{"code", participant.code()}})).trimmed(), "reading");
    farewell->setObjectName("farewell");
    column->addWidget(farewell);
    return pageOf(column);
}

QWidget* ParticipantWindow::makeGamePage()
{
    auto* stage = new StagePanels(m_renderer, m_preferences, phrases());
    SeatSession* seat = m_session->takeSeat().release();
    seat->setParent(stage);
    stage->setSession(seat);
    const Seat role = *seat->viewer();
    auto* banner = new Banner("participantBanner");
    banner->setClosable(false);
    QLabel* standing = makeLabel({}, "strong");
    standing->setObjectName("standing");
    auto* page = new QWidget;
    QVBoxLayout* column = columnIn(page, 16, 10);
    column->addLayout(
        rowOf({makeLabel(toQString(m_session->step().title), "title"),
               makeLabel(phrases()("seat.role", {{"seat", phrases().named("seat.", nameOf(role))}}), "muted"),
               nullptr, standing},
              12));
    column->addWidget(banner);
    column->addWidget(stage, 1);
    const auto refresh = [this, seat, banner, standing] {
        const SeatView view = seat->view();
        standing->setText(standingText(view.stage, m_session->timeLeft(), phrases()));
        const bool isOver = view.isOver;
        if (isOver && !banner->property("saysOver").toBool()) {
            banner->setProperty("saysOver", true);
            banner->post(Banner::Tone::Good, phrases()("game.over"),
                         {{"continue", phrases()("page.continue"), [this] { m_session->finishStep(); }}});
        } else if (!isOver && m_session->trouble()) {
            banner->post(Banner::Tone::Info, phrases()("game.one_moment"));
        } else if (view.ranOutOfTime) {
            // The button does not take the focus, so that someone who is still typing cannot press it
            // unawares.
            banner->post(Banner::Tone::Warning, phrases()("game.timed_out"),
                         {{"acknowledgeTimeout", phrases()("game.go_on"), [seat] { seat->goOn(); }}});
        } else if (!isOver) {
            banner->dismiss();
        }
    };
    auto* clock = new QTimer(page);
    connect(clock, &QTimer::timeout, page, refresh);
    connect(seat, &Session::changed, page, refresh);
    clock->start(500);
    refresh();
    return page;
}

} // namespace tacit::ui
