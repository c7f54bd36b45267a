#pragma once

#include "base/loose_json.h"
#include "support/fixtures.h"
#include "world/dice.h"

#include <QNetworkAccessManager>
#include <QProcess>

namespace tacit::test {

/// Sends what a browser's client sends, and keeps all that it gets. Its calls wait while the event loop goes
/// on.
class WebClient {
public:
    struct Answer {
        /// It is 0 if the host could not be reached.
        int status = 0;
        QByteArray body;
    };

    /// `query` is what follows the "?" in the address that was opened.
    explicit WebClient(QUrl address, std::string query = {});

    Answer request(const QString& path, const std::optional<Json>& body = {});
    /// Repeats the request until the host answers, as the browser does. Throws if it refuses.
    Json send(const QString& path, const std::optional<Json>& body = {});
    /// Returns the page that the host greets with, which is null for someone who holds a seat.
    Json join(Json fields = Json::object());
    /// Agrees to everything, and returns the page that comes next.
    Json enrol();
    const Json& page();
    /// Waits until the page is not the one that was seen last.
    const Json& nextPage();
    /// Throws if no such page comes.
    const Json& pageOfKind(const std::string& kind);
    /// Sends a deed on the page that was seen last.
    Json act(Json deed);
    /// Returns what a willing participant would do on that page, or null if they have to wait.
    Json nextDeed(Dice& dice);
    /// Does that, and returns whether there was anything to do.
    bool goOn(Dice& dice);
    /// Goes on until the page is of this kind.
    const Json& goTo(const std::string& kind);

    std::string token;
    QUrl address;
    /// The headers and the body of every answer.
    QByteArray traffic;

private:
    const Json& fetchPage(const QString& revision);

    std::string m_query;
    Json m_page;
    QNetworkAccessManager m_network;
};

/// Takes turns for all of them until each is on a page for which `isThere` holds.
void playTogether(const std::vector<WebClient*>& clients,
                  const std::function<bool(const Json& page)>& isThere);
bool isLastPage(const Json& page);
/// Makes a condition for `playTogether` that holds in a game from this turn on.
std::function<bool(const Json&)> fromTurn(int turn);

/// Two participants play the speaker game, and answer one question.
Json pairStudy(const Json& changes = Json::object());
/// Four participants sit at the Directors' table.
Json tableStudy(const Json& changes = Json::object());

/// A `tacit-cli host` that can be killed, and started again on its port.
class HostProcess {
public:
    explicit HostProcess(const Json& study, QStringList options = {});
    ~HostProcess() { kill(); }

    void start();
    void kill();
    const QUrl& address() const { return m_address; }
    QString folder() const { return m_scratch.path("study"); }
    QString studyFile() const { return m_scratch.path("design.json"); }
    qint64 id() const { return m_process.processId(); }

private:
    Scratch m_scratch;
    QStringList m_options;
    QUrl m_address;
    QProcess m_process;
};

/// Returns a port on which nothing listens now.
int freePort();

} // namespace tacit::test
