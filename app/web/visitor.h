#pragma once

#include "match/seat_session.h"
#include "web/http_server.h"
#include "web/rate_limit.h"

#include <QElapsedTimer>

namespace tacit {

WebResponse jsonResponse(const Json& json);

/// One person in a browser, in however many tabs. It holds each tab's request for the page until the page has
/// changed. A page says all that a tab needs, so a tab can come, go and come back at any moment. A `Site`
/// owns it.
class Visitor : public QObject {
    Q_OBJECT
public:
    Visitor();
    /// Tabs that are waiting are told that their token holds no seat any more.
    ~Visitor() override;

    virtual const Phrases& phrases() const = 0;
    /// Answers at once if the page is not the one that the tab has seen, and otherwise when it changes or
    /// after a while.
    void poll(const QUrlQuery& query, const Reply& reply);
    /// Takes what the person did. It does nothing if that was on a page that is gone. Throws InputError if it
    /// is malformed.
    Json act(const JsonNode& deed);
    /// After a restart, the first request wakes its sender's game, which takes a moment to open their turn
    /// again.
    bool isWaking() const;
    bool takeRequest() { return m_rate.take(); }
    /// Whether a tab waits for news, or has just been given some.
    bool isConnected() const;
    std::chrono::milliseconds sinceHeard() const { return std::chrono::milliseconds(m_sinceHeard.elapsed()); }

signals:
    void heard();

protected:
    /// Returns the page, without the seat's view and without anything that changes by the second. Its "id"
    /// names the step.
    virtual Json page() const = 0;
    /// Returns the times that are running out, in milliseconds.
    virtual Json clocks() const { return Json::object(); }
    /// Returns null unless the page is a game.
    virtual SeatSession* seat() const = 0;
    /// Takes a deed that is not a seat's.
    virtual Json perform(const std::string& /*name*/, const JsonNode& /*deed*/) { return Json::object(); }
    /// Is told of every deed, since each shows that the person is there.
    virtual void noteActivity() {}
    /// How long a request for the page is held. It is shorter than any usual proxy's patience.
    virtual std::chrono::milliseconds holdingTime() const { return std::chrono::seconds(20); }
    /// Says that the page may have changed.
    void update() { m_update.start(0); }

private:
    /// A tab's request, with what the tab has already.
    struct Poll {
        Reply reply;
        std::string revision;
        std::string page;
        std::size_t lines = 0;
        QDeadlineTimer deadline;
    };

    void answerPolls();

    std::vector<Poll> m_polls;
    QTimer m_update;
    QDeadlineTimer m_awake{std::chrono::milliseconds(250)};
    QElapsedTimer m_sinceHeard;
    /// It runs from the last answer to a poll, and is invalid if the tab hung up before that.
    QElapsedTimer m_sinceAnswer;
    RateLimit m_rate{20, 100};
};

} // namespace tacit
