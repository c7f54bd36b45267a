#pragma once

#include "match/session.h"

namespace tacit {

/// Shows a game to someone who has no seat, and so may see everything at any moment of it. It replays what
/// has happened, and pauses or steps a match that is still going.
class SpectatorSession : public Session {
    Q_OBJECT

public:
    /// The match is null in a replay.
    SpectatorSession(std::shared_ptr<HistoryFeed> feed, std::shared_ptr<Match> match,
                     QObject* parent = nullptr);

    using Session::history;
    using Session::isLive;
    SeatView view() const override { return viewThrough(m_eyes); }
    std::size_t position() const override { return m_position.value_or(stepCount()); }
    bool isAtEnd() const { return !m_position; }

    /// The seat whose knowledge the spectator has chosen to see.
    Viewer eyes() const { return m_eyes; }
    void lookFrom(Viewer seat);

    bool isPlaying() const;
    void setPlaying(bool playing);
    void setSpeed(double speed);
    void stepForward();
    /// Pauses, and shows the game after this many steps.
    void seek(std::size_t position);

signals:
    void eyesChanged();

private:
    static constexpr std::chrono::milliseconds usualPace{1100};

    void replayNextStep();
    void moveTo(std::size_t position);

    /// The position is absent at the end of the game so far, where the spectator follows each new step.
    std::optional<std::size_t> m_position;
    Viewer m_eyes;
    std::chrono::milliseconds m_pace = usualPace;
    QTimer m_replayTimer;
};

} // namespace tacit
