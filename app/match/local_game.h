#pragma once

#include "match/seat_session.h"
#include "match/spectator_session.h"
#include "match/table_session.h"

namespace tacit {

/// Hosts a game, live or replayed, on one screen of this computer. It owns the session that the screen shows,
/// and decides whose session that is. People who share the screen take turns behind a cover, and see
/// everything once the game is over.
class LocalGame : public QObject {
    Q_OBJECT

public:
    /// Replays a game.
    explicit LocalGame(History history);
    /// Starts the match, with every person's seat on this screen.
    explicit LocalGame(std::shared_ptr<Match> match);
    /// Follows the seats that an experimenter plays by hand. One person has them all, so nothing is covered.
    LocalGame(std::shared_ptr<Match> match, std::vector<Seat> handPlayed);

    /// The session is replaced whenever the viewer changes, and `sessionChanged` is then emitted.
    Session& session() const { return *m_session; }
    /// Returns the session as a spectator's, or null while a person is seated.
    SpectatorSession* spectator() const { return qobject_cast<SpectatorSession*>(m_session); }
    HistoryFeed& feed() const { return *m_feed; }
    const History& history() const { return m_feed->history(); }
    /// Returns null in a replay.
    Match* match() const { return m_match.get(); }
    const std::shared_ptr<Match>& sharedMatch() const { return m_match; }
    bool isLive() const { return m_match && !history().latest().ending(); }

    /// Returns the seat of the person who has the floor, if the screen does not show their session yet.
    std::optional<Seat> handoverTo() const;
    /// The screen is covered during a handover, and before the first, when it is not known who is looking.
    bool isCovered() const { return handoverTo() || m_isUnclaimed; }
    /// Shows the session of the person that `handoverTo` names, if there is one.
    void acceptHandover();
    /// Says which people's seats are played elsewhere. With none left here, the screen shows only what all
    /// may see.
    void setGuests(const std::vector<Seat>& seats);
    bool showsOnlyTable() const { return qobject_cast<TableSession*>(m_session) != nullptr; }

signals:
    void sessionChanged();
    /// The session has changed its view, or was replaced.
    void changed();

private:
    void show(Viewer viewer);
    void showSession(Session* session);

    std::shared_ptr<Match> m_match;
    std::shared_ptr<HistoryFeed> m_feed;
    std::vector<Seat> m_seats;
    SeatUser m_user = SeatUser::Player;
    /// Whether several people share the screen, and none of them has accepted a handover yet.
    bool m_isUnclaimed = false;
    Session* m_session = nullptr;
};

} // namespace tacit
