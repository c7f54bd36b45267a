#include "ui/stage/transport_bar.h"

#include "base/text_file.h"
#include "ui/kit/widgets.h"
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
    connect(m_eyes, &QComboBox::activated, this, [this] {
        m_spectator->lookFrom(fromName<Seat>(m_eyes->currentData().toString().toStdString()));
    });
    QHBoxLayout* row = rowOf({m_controls, m_timeline}, 14);
    row->setContentsMargins(12, 8, 12, 4);
    setLayout(row);

    connect(first, &QToolButton::clicked, this, [this] { m_spectator->seek(0); });
    connect(last, &QToolButton::clicked, this,
            [this] { m_spectator->seek(m_spectator->history().steps().size()); });
    connect(m_back, &QToolButton::clicked, this, [this] { m_spectator->seek(m_spectator->position() - 1); });
    connect(m_forward, &QToolButton::clicked, this, [this] { m_spectator->stepForward(); });
    connect(m_play, &QToolButton::clicked, this,
            [this] { m_spectator->setPlaying(!m_spectator->isPlaying()); });
    connect(m_speed, &QComboBox::currentIndexChanged, this,
            [this] { m_spectator->setSpeed(m_speed->currentData().toDouble()); });
    connect(m_timeline, &Timeline::valueChanged, this, [this](int position) { m_spectator->seek(position); });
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
            m_spectator->seek(
                m_spectator->history()
                    .positionOf(own, m_spectator->position(), forward)
                    .value_or(
                        m_spectator->history()
                            .positionOf(own, forward ? 0 : m_spectator->history().steps().size() + 1, forward)
                            .value_or(m_spectator->position())));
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
    m_eyes->clear();
    m_eyes->addItem(tr("See everything"));
    for (const Seat seat : m_spectator->history().latest().state().seats()) {
        m_eyes->addItem(tr("See as %1").arg(toQString(nameOf(seat))), toQString(nameOf(seat)));
    }
    m_eyes->setEnabled(m_eyes->count() > 1);
}

void TransportBar::setSession(Session* session)
{
    m_session = session;
    m_spectator = qobject_cast<SpectatorSession*>(session);
    m_controls->setVisible(m_spectator != nullptr);
    m_timeline->setEnabled(m_spectator != nullptr);
    if (m_spectator != nullptr) {
        listSeats();
        m_spectator->setSpeed(m_speed->currentData().toDouble());
    }
    if (session != nullptr) {
        connect(session, &Session::changed, this, &TransportBar::refresh);
        refresh();
    }
}

void TransportBar::refresh()
{
    if (m_spectator != nullptr) {
        m_play->setIcon(themedIcon(m_spectator->isPlaying() ? "pause-fill" : "play-fill", "accent"));
        m_back->setEnabled(m_spectator->position() > 0);
        m_forward->setEnabled(m_spectator->isLive() || !m_spectator->isAtEnd());
        for (const auto& [button, fits] : m_jumps) {
            button->setEnabled(m_spectator->history().positionOf(fits, 0, true).has_value());
        }
    }
    const QSignalBlocker quiet(m_timeline);
    m_timeline->setRange(0, static_cast<int>(m_session->stepCount()));
    m_timeline->setValue(static_cast<int>(m_session->position()));
    m_timeline->setAxis(m_session->timelineAxis());
}

} // namespace tacit::ui
