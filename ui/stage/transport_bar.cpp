#include "ui/stage/transport_bar.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
#include "ui/stage/session.h"
#include "ui/stage/timeline.h"
#include "ui/style/icons.h"

#include <QShortcut>

namespace tacit::ui {

TransportBar::TransportBar(const DialogueModel& model, QWidget* parent)
    : QFrame(parent), m_controls(new QWidget),
      m_back(makeToolButton("stepBack", "chevron-left", tr("Step back (,)"))),
      m_play(makeToolButton("playPause", "play-fill", tr("Play or pause (K)"))),
      m_forward(makeToolButton("stepForward", "chevron-right", tr("Step forward (.)"))),
      m_speed(makeComboBox("speed")), m_eyes(makeComboBox("eyes")), m_timeline(new Timeline(model))
{
    setProperty("role", "card");
    QToolButton* first = makeToolButton("toStart", "skip-start-fill", tr("Go to the start"));
    QToolButton* last = makeToolButton("toEnd", "skip-end-fill", tr("Go to the end"));
    // A button's own shortcut clicks after a delay, and drops keys that come faster.
    for (const auto& [button, key] :
         {std::pair{m_back, Qt::Key_Comma}, {m_play, Qt::Key_K}, {m_forward, Qt::Key_Period}}) {
        connect(new QShortcut(key, button), &QShortcut::activated, button, &QToolButton::click);
    }
    m_play->setIconSize({24, 24});
    m_speed->setAccessibleName(tr("Speed"));
    for (const double speed : {0.5, 1.0, 2.0, 4.0, 16.0}) {
        m_speed->addItem(tr("Speed %1×").arg(speed), speed);
    }
    m_speed->setCurrentIndex(1);
    m_eyes->setAccessibleName(tr("Whose knowledge is shown"));
    auto* controls = new QGridLayout(m_controls);
    controls->setContentsMargins({});
    controls->setVerticalSpacing(4);
    controls->addLayout(rowOf({first, m_back, m_play, m_forward, last}, 0), 0, 0);
    controls->addLayout(makeJumps(), 0, 1);
    controls->addWidget(m_speed, 1, 0);
    controls->addWidget(m_eyes, 1, 1);
    connect(m_eyes, &QComboBox::activated, this,
            [this] { m_session->lookFrom(fromName<Seat>(m_eyes->currentData().toString().toStdString())); });
    QHBoxLayout* row = rowOf({m_controls, m_timeline}, 14);
    row->setContentsMargins(12, 8, 12, 4);
    setLayout(row);

    connect(first, &QToolButton::clicked, this, [this] { m_session->seek(0); });
    connect(last, &QToolButton::clicked, this,
            [this] { m_session->seek(m_session->history().steps().size()); });
    connect(m_back, &QToolButton::clicked, this, [this] { m_session->seek(m_session->position() - 1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { m_session->stepForward(); });
    connect(m_play, &QToolButton::clicked, this, [this] { m_session->setPlaying(!m_session->isPlaying()); });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_session->setSpeed(m_speed->currentData().toDouble()); });
    connect(m_timeline, &Timeline::valueChanged, this, [this](int position) { m_session->seek(position); });
}

QLayout* TransportBar::makeJumps()
{
    m_jumps = {
        {makeToolButton("nextFlout", "flag", tr("The next flout (F). Shift+F goes back")), &Step::isFlout},
        {makeToolButton("nextFailure", "exclamation-octagon", tr("The next failure (X). Shift+X goes back")),
         &Step::isFailure}};
    for (const auto& [button, fits] : m_jumps) {
        const bool flouts = fits == &Step::isFlout;
        const auto jump = [this, own = fits](bool forward) {
            m_session->seek(
                m_session->history()
                    .positionOf(own, m_session->position(), forward)
                    .value_or(
                        m_session->history()
                            .positionOf(own, forward ? 0 : m_session->history().steps().size() + 1, forward)
                            .value_or(m_session->position())));
        };
        const Qt::Key key = flouts ? Qt::Key_F : Qt::Key_X;
        button->setText(flouts ? tr("Flout") : tr("Failure"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        connect(button, &QToolButton::clicked, this, [jump] { jump(true); });
        connect(new QShortcut(key, button), &QShortcut::activated, button, &QToolButton::click);
        connect(new QShortcut(Qt::SHIFT | key, button), &QShortcut::activated, this, [jump] { jump(false); });
    }
    return rowOf({m_jumps[0].first, m_jumps[1].first}, 0);
}

void TransportBar::listSeats()
{
    const dialogue::World world = m_session->history().latest().world();
    m_eyes->clear();
    m_eyes->addItem(tr("See everything"));
    m_eyes->setEnabled(world != dialogue::World::None);
    for (const Seat seat :
         seatsIn(world == dialogue::World::Director ? GameKind::Director : GameKind::Speaker)) {
        m_eyes->addItem(tr("See as %1").arg(toQString(nameOf(seat))), toQString(nameOf(seat)));
    }
}

void TransportBar::setSession(Session* session)
{
    m_session = session;
    listSeats();
    const auto applySpeed = [this] { m_session->setSpeed(m_speed->currentData().toDouble()); };
    connect(session, &Session::changed, this, &TransportBar::refresh);
    connect(session, &Session::viewerChanged, this, applySpeed);
    applySpeed();
    refresh();
}

void TransportBar::refresh()
{
    const History& history = m_session->history();
    const bool seated = m_session->viewer().has_value();
    m_controls->setVisible(!seated);
    m_play->setIcon(themedIcon(m_session->isPlaying() ? "pause-fill" : "play-fill", "accent"));
    m_back->setEnabled(m_session->position() > 0);
    m_forward->setEnabled(m_session->isLive() || !m_session->isAtEnd());
    for (const auto& [button, fits] : m_jumps) {
        button->setEnabled(history.positionOf(fits, 0, true).has_value());
    }

    const Game& latest = history.latest();
    Timeline::Axis axis{.turns = std::max(1, m_session->isLive() ? latest.turnLimit() : latest.turn())};
    if (latest.kind() == GameKind::Speaker) {
        axis.start = 0;
    } else if (latest.kind() == GameKind::Dialogue) {
        axis.hasScores = false;
    } else if (!seated) {
        const Summary start = summarise(history.gameAt(0));
        axis.start = start.progress->overall();
        axis.ceiling = start.viewsCeiling;
    }
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setEnabled(!seated);
    m_timeline->setRange(0, static_cast<int>(history.steps().size()));
    m_timeline->setValue(static_cast<int>(m_session->position()));
    m_timeline->setAxis(axis);
}

} // namespace tacit::ui

#include "moc_transport_bar.cpp"
