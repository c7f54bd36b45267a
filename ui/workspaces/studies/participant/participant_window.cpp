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

QString standingText(const StageView& view, std::optional<std::chrono::milliseconds> timeLeft)
{
    QStringList parts{ParticipantWindow::tr("%1 %2 of %3")
                          .arg(toQString(capitalised(view.turnName)))
                          .arg(std::max(1, view.turn))
                          .arg(view.turnLimit)};
    if (view.score) {
        parts << ParticipantWindow::tr("Score %1").arg(*view.score);
    }
    if (timeLeft) {
        const auto seconds = std::chrono::ceil<std::chrono::seconds>(*timeLeft).count();
        parts.prepend(
            ParticipantWindow::tr("%1:%2 left").arg(seconds / 60).arg(seconds % 60, 2, 10, QChar(u'0')));
    }
    return parts.join("  ·  ");
}

} // namespace

ParticipantWindow::ParticipantWindow(std::unique_ptr<ParticipantSession> session, QString passphrase,
                                     Renderer& renderer, Preferences& preferences)
    : m_session(std::move(session)), m_passphrase(std::move(passphrase)), m_renderer(renderer),
      m_preferences(preferences), m_progress(new QProgressBar), m_pages(new QStackedWidget),
      m_typed(makeLineEdit("unlock", tr("Passphrase"))),
      m_halt(makeTextPage(tr("Please call the experimenter"),
                          tr("This computer cannot save anything more just now, so the study has stopped. "
                             "Your earlier answers are safe."),
                          {})),
      m_lock(makeLockPage()), m_controls(makeControlsPage())
{
    setObjectName("participantWindow");
    setWindowTitle(tr("Study"));
    setAttribute(Qt::WA_StyledBackground);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("How far you are"));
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
    QVBoxLayout* column = readingColumn(tr("For the experimenter"),
                                        tr("If you wish to stop taking part, please tell the experimenter."));
    QPushButton* back = makePrimaryButton("backToStudy", tr("Back to the study"));
    m_typed->setEchoMode(QLineEdit::Password);
    m_typed->setAccessibleName(tr("Passphrase"));
    column->addLayout(rowOf({m_typed, back}));
    connect(back, &QPushButton::clicked, this, &ParticipantWindow::returnToParticipant);
    connect(m_typed, &QLineEdit::returnPressed, this, [this] {
        const bool fits = m_typed->text() == m_passphrase;
        m_typed->clear();
        m_typed->setPlaceholderText(fits ? tr("Passphrase") : tr("That is not the passphrase"));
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
    QVBoxLayout* column = readingColumn(tr("For the experimenter"), {});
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
        return makeConsentPage(m_session->isRehearsal() ? tr("Welcome (rehearsal)") : tr("Welcome"),
                               toQString(study.consent), toQString(m_session->checked().notice()),
                               [this](bool agrees) { m_session->consent(agrees); });
    case ParticipantSession::Phase::Declined:
        return makeTextPage(tr("Thank you"),
                            tr("Nothing about you has been stored. Please tell the experimenter."), {});
    case ParticipantSession::Phase::Over:
        return makeTextPage(tr("Thank you"),
                            toQString(study.debrief) + "\n\n" +
                                tr("Your code is %1. Please tell the experimenter that you have finished.")
                                    .arg(toQString(m_session->participant()->code())),
                            {});
    case ParticipantSession::Phase::Underway:
        break;
    }
    const QString title = toQString(m_session->step().title);
    return std::visit(
        Overloaded{[&](const StudyStep::Text& own) { return makeTextPage(title, toQString(own.text), next); },
                   [&](const StudyStep::Tutorial&) { return makeTutorialPage(title, m_renderer, next); },
                   [this](const StudyGame&) { return makeGamePage(); },
                   [this](const Questionnaire& own) {
                       return makeQuestionnairePage(
                           own, [this](const auto& values) { m_session->finishStep(values); });
                   }},
        m_session->step().content);
}

QWidget* ParticipantWindow::makeGamePage()
{
    auto* stage = new StagePanels(m_renderer, m_preferences);
    SeatSession* seat = m_session->takeSeat().release();
    seat->setParent(stage);
    stage->setSession(seat);
    const Seat role = *seat->viewer();
    auto* banner = new Banner("participantBanner");
    QLabel* standing = makeLabel({}, "strong");
    standing->setObjectName("standing");
    auto* page = new QWidget;
    QVBoxLayout* column = columnIn(page, 16, 10);
    column->addLayout(
        rowOf({makeLabel(toQString(m_session->step().title), "title"),
               makeLabel(tr("You are %1%2").arg(isDirector(role) ? "" : tr("the "), toQString(nameOf(role))),
                         "muted"),
               nullptr, standing},
              12));
    column->addWidget(banner);
    column->addWidget(stage, 1);
    const auto refresh = [this, seat, banner, standing] {
        const SeatView view = seat->view();
        standing->setText(standingText(view.stage, m_session->timeLeft()));
        const bool isOver = view.isOver;
        if (isOver && !banner->property("saysOver").toBool()) {
            banner->setProperty("saysOver", true);
            banner->post(Banner::Tone::Good, tr("This game is over."),
                         {{"continue", tr("Continue"), [this] { m_session->finishStep(); }}});
        } else if (!isOver && m_session->trouble()) {
            banner->post(Banner::Tone::Info,
                         tr("One moment, please. If nothing happens soon, call the experimenter."));
        } else if (view.ranOutOfTime) {
            // The button does not take the focus, so that someone who is still typing cannot press it
            // unawares.
            banner->post(Banner::Tone::Warning, tr("Your time for that turn ran out, so nothing was sent."),
                         {{"acknowledgeTimeout", tr("Go on"), [seat] { seat->goOn(); }}});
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
