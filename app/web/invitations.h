#pragma once

#include "web/site.h"

namespace tacit {

/// Lets guests take the people's seats of one game from their browsers. Like a study's participants, they see
/// no labels and are not told what their partners are.
class Invitations : public Site {
    Q_OBJECT
public:
    /// Throws InputError.
    Invitations(std::shared_ptr<Match> match, const Reach& reach);
    ~Invitations() override;

    std::vector<Seat> seats() const;
    /// Whoever has the link has the seat. Its token follows a "#", so it is in no request line that a proxy
    /// might log.
    QUrl linkTo(Seat seat) const;
    /// The seats whose links have been opened.
    std::vector<Seat> takenSeats() const;
    bool isConnected(Seat seat) const;
    /// Makes the seat's link useless, and gives the seat a new one.
    void takeBack(Seat seat);

signals:
    void guestsChanged();

protected:
    Visitor* visitorOf(const std::string& token) override;
    Json greet(const WebRequest& request, const JsonNode& body) override;

private:
    class Guest;

    std::shared_ptr<Match> m_match;
    std::map<Seat, std::unique_ptr<Guest>> m_guests;
};

} // namespace tacit
