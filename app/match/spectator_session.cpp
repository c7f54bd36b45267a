#include "match/spectator_session.h"

namespace tacit {

SpectatorSession::SpectatorSession(std::shared_ptr<HistoryFeed> feed, std::shared_ptr<Match> match,
                                   QObject* parent)
    : Session(std::move(feed), std::move(match), std::nullopt, false, parent)
{
    m_replayTimer.setSingleShot(true);
    connect(&m_replayTimer, &QTimer::timeout, this, &SpectatorSession::replayNextStep);
}

void SpectatorSession::lookFrom(Viewer seat)
{
    m_eyes = seat;
    emit eyesChanged();
    emit changed();
}

bool SpectatorSession::isPlaying() const
{
    return m_replayTimer.isActive() ||
           (isLive() && !match()->pauseIsWanted() && match()->phase() != Match::Phase::Interrupted);
}

void SpectatorSession::setPlaying(bool playing)
{
    m_replayTimer.stop();
    if (!playing && isLive()) {
        match()->pause();
    } else if (playing && isLive() && isAtEnd()) {
        match()->proceed();
    } else if (playing) {
        m_replayTimer.start(0);
        moveTo(m_position.value_or(0));
    }
    emit changed();
}

void SpectatorSession::setSpeed(double speed)
{

    m_pace = std::chrono::duration_cast<std::chrono::milliseconds>(usualPace / speed);
    if (match() != nullptr) {
        match()->setPace(m_pace);
    }
}

void SpectatorSession::replayNextStep()
{
    if (isAtEnd()) {
        if (isLive()) {
            match()->proceed();
        }
        emit changed();
        return;
    }
    const Event& event = history().steps()[position()].event;
    m_replayTimer.start(std::holds_alternative<TurnStarted>(event)
                            ? m_pace / 3
                            : m_pace * (std::holds_alternative<TurnEnded>(event) ? 2 : 1));
    moveTo(position() + 1);
}

void SpectatorSession::stepForward()
{
    if (isAtEnd() && isLive()) {
        m_replayTimer.stop();
        match()->step();
    } else {
        seek(position() + 1);
    }
}

void SpectatorSession::seek(std::size_t position)
{
    setPlaying(false);
    moveTo(position);
}

void SpectatorSession::moveTo(std::size_t position)
{
    m_position = position < stepCount() ? std::optional(position) : std::nullopt;
    emit changed();
}

} // namespace tacit
