#include "web/invitations.h"

#include "base/digest.h"
#include "base/text_file.h"

namespace tacit {

class Invitations::Guest : public Visitor {
public:
    Guest(const std::shared_ptr<Match>& match, Seat seat)
        : m_title(match->opened().header.game().title()),
          m_session(new SeatSession(match, seat, SeatUser::Participant, this, {Phrases::standard(), true}))
    {
        connect(m_session, &Session::changed, this, &Guest::update);
    }

    const Phrases& phrases() const override { return m_session->phrases(); }

    const std::string token = newToken();
    bool hasCome = false;

protected:
    Json page() const override
    {
        return {{"kind", "game"}, {"id", "game"}, {"title", m_title}, {"guest", true}};
    }
    SeatSession* seat() const override { return m_session; }

private:
    std::string m_title;
    SeatSession* m_session;
};

Invitations::Invitations(std::shared_ptr<Match> match, const Reach& reach)
    : Site(reach), m_match(std::move(match))
{
    std::ranges::for_each(seats(), [this](Seat seat) { takeBack(seat); });
}

Invitations::~Invitations() = default;

std::vector<Seat> Invitations::seats() const
{
    return m_match->opened().header.seatsOf(PlayerKind::Person);
}

QUrl Invitations::linkTo(Seat seat) const
{
    QUrl link = reach().url();
    link.setFragment("seat=" + toQString(m_guests.at(seat)->token));
    return link;
}

std::vector<Seat> Invitations::takenSeats() const
{
    std::vector<Seat> taken = seats();
    std::erase_if(taken, [this](Seat seat) { return !m_guests.at(seat)->hasCome; });
    return taken;
}

bool Invitations::isConnected(Seat seat) const
{
    return m_guests.at(seat)->isConnected();
}

void Invitations::takeBack(Seat seat)
{
    if (std::exchange(m_guests[seat], std::make_unique<Guest>(m_match, seat))) {
        emit guestsChanged();
    }
}

Visitor* Invitations::visitorOf(const std::string& token)
{
    // Hashes are compared, so that the time it takes tells nothing of a token.
    const auto guest = std::ranges::find(m_guests, digestOf(token),
                                         [](const auto& entry) { return digestOf(entry.second->token); });
    return guest == m_guests.end() ? nullptr : guest->second.get();
}

Json Invitations::greet(const WebRequest& request, const JsonNode& /*body*/)
{
    auto* guest = static_cast<Guest*>(visitorOf(request.token));
    if (guest == nullptr) {
        return greeting(Phrases::standard(), closedPage(Phrases::standard(), "web.old_link"));
    }
    if (!std::exchange(guest->hasCome, true)) {
        emit guestsChanged();
    }
    return greeting(guest->phrases());
}

} // namespace tacit
