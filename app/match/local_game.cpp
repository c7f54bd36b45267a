#include "match/local_game.h"

namespace tacit {

LocalGame::LocalGame(History history) : m_feed(std::make_shared<HistoryFeed>(std::move(history)))
{
    show(std::nullopt);
}

LocalGame::LocalGame(std::shared_ptr<Match> match)
    : m_match(std::move(match)), m_feed(m_match->feed()),
      m_seats(history().header().seatsOf(PlayerKind::Person)), m_isUnclaimed(m_seats.size() > 1)
{
    connect(m_feed.get(), &HistoryFeed::stepAdded, this, [this] {
        if (m_session->viewer() && !isLive()) {
            show(std::nullopt);
        }
    });
    if (!m_seats.empty()) {
        m_match->paceForPeople();
    }
    show(m_seats.empty() ? Viewer() : m_seats.front());
    m_match->proceed();
}

LocalGame::LocalGame(std::shared_ptr<Match> match, std::vector<Seat> handPlayed)
    : m_match(std::move(match)), m_feed(m_match->feed()), m_seats(std::move(handPlayed)),
      m_user(SeatUser::Experimenter)
{
    connect(m_match.get(), &Match::phaseChanged, this, &LocalGame::acceptHandover);
    show(m_seats.at(0));
}

std::optional<Seat> LocalGame::handoverTo() const
{
    const auto awaited =
        std::ranges::find_if(m_seats, [this](Seat seat) { return m_match->openRequestOf(seat).has_value(); });
    return awaited != m_seats.end() && (m_isUnclaimed || *awaited != m_session->viewer())
               ? std::optional(*awaited)
               : std::nullopt;
}

void LocalGame::acceptHandover()
{
    if (const auto seat = handoverTo()) {
        m_isUnclaimed = false;
        show(seat);
    }
}

void LocalGame::setGuests(const std::vector<Seat>& seats)
{
    std::vector<Seat> own = history().header().seatsOf(PlayerKind::Person);
    std::erase_if(own, [&](Seat seat) { return std::ranges::count(seats, seat) > 0; });
    if (!isLive() || own == m_seats) {
        return;
    }
    m_seats = std::move(own);
    // The guests may be in the room, so a seat that stays here is shown only when someone asks for it.
    m_isUnclaimed = !m_seats.empty();
    m_seats.empty() ? showSession(new TableSession(m_match, this)) : show(m_seats.front());
}

void LocalGame::show(Viewer viewer)
{
    m_isUnclaimed = m_isUnclaimed && viewer;
    showSession(viewer ? static_cast<Session*>(new SeatSession(m_match, *viewer, m_user, this))
                       : new SpectatorSession(m_feed, m_match, this));
}

void LocalGame::showSession(Session* session)
{
    if (m_session != nullptr) {
        // The old session is deleted later, because this call may come from inside its own `act`.
        m_session->disconnect();
        m_session->deleteLater();
    }
    m_session = session;
    emit sessionChanged();
    connect(m_session, &Session::changed, this, &LocalGame::changed);
    emit changed();
}

} // namespace tacit
