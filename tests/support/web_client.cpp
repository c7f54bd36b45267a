#include "support/web_client.h"

#include "base/text_file.h"
#include "support/study_samples.h"

#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpServer>
#include <QTest>
#include <QUuid>

namespace tacit::test {

WebClient::WebClient(QUrl ownAddress, std::string query)
    : token(QUuid::createUuid().toString(QUuid::Id128).toStdString()), address(std::move(ownAddress)),
      m_query(std::move(query))
{
    m_network.setProxy(QNetworkProxy::NoProxy);
}

WebClient::Answer WebClient::request(const QString& path, const std::optional<Json>& body)
{
    QNetworkRequest own(address.resolved(QUrl(path)));
    own.setRawHeader("Authorization", "Bearer " + QByteArray::fromStdString(token));
    own.setHeader(QNetworkRequest::ContentTypeHeader, "text/plain");
    own.setAttribute(QNetworkRequest::Http2AllowedAttribute, false);
    const std::unique_ptr<QNetworkReply> reply(
        body ? m_network.post(own, QByteArray::fromStdString(dumpJson(*body))) : m_network.get(own));
    QEventLoop loop;
    QObject::connect(reply.get(), &QNetworkReply::finished, &loop, &QEventLoop::quit);
    // The browser's client gives a request up too. Qt's may never end if the host dies while it connects.
    QTimer::singleShot(std::chrono::seconds(30), &loop, &QEventLoop::quit);
    loop.exec();
    Answer answer{reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll()};
    for (const auto& [name, value] : reply->rawHeaderPairs()) {
        traffic += name + ": " + value + "\n";
    }
    traffic += answer.body + "\n";
    return answer;
}

Json WebClient::send(const QString& path, const std::optional<Json>& body)
{
    for (const QDeadlineTimer patience(60'000); !patience.hasExpired(); QTest::qWait(50)) {
        const Answer answer = request(path, body);
        if (const auto json = parseJson(answer.body.toStdString()); answer.status == 200 && json) {
            return *json;
        }
        if (answer.status >= 400 && answer.status < 500 && answer.status != 429) {
            throw std::runtime_error(
                fmt::format("{} got {} {}", path.toStdString(), answer.status, answer.body.toStdString()));
        }
    }
    throw std::runtime_error("the host does not answer " + path.toStdString());
}

Json WebClient::join(Json fields)
{
    fields["query"] = m_query;
    return send("api/join", fields)["page"];
}

Json WebClient::enrol()
{
    Json greeted = join();
    if (!greeted.is_null() && greeted["kind"] == "consent") {
        greeted = join({{"agrees", true},
                        {"ticks", std::vector(greeted["boxes"].size(), true)},
                        {"page", greeted["id"]}});
    }
    return greeted.is_null() ? page() : m_page = greeted;
}

const Json& WebClient::fetchPage(const QString& revision)
{
    const int lines = m_page.contains("view") ? m_page["view"]["steps"].get<int>() : 0;
    const QString since = revision.isEmpty()
                              ? ""
                              : QString("&page=%1&lines=%2").arg(toQString(textOf(m_page, "id"))).arg(lines);
    return m_page = send("api/page?revision=" + revision + since);
}

const Json& WebClient::page()
{
    return fetchPage({});
}

const Json& WebClient::nextPage()
{
    return fetchPage(toQString(textOf(m_page, "revision")));
}

const Json& WebClient::pageOfKind(const std::string& kind)
{
    page();
    for (const QDeadlineTimer patience(20'000); m_page["kind"] != kind; nextPage()) {
        if (patience.hasExpired()) {
            throw std::runtime_error("no page of the kind " + kind + " came after " + dumpJson(m_page));
        }
    }
    return m_page;
}

Json WebClient::act(Json deed)
{
    deed.emplace("page", m_page["id"]);
    return send("api/act", deed);
}

Json WebClient::nextDeed(Dice& dice)
{
    const Json view = fieldOf(m_page, "view");
    if (view.is_null() || view["over"] == true) {
        Json deed{{"do", "continue"},
                  {"ms", 1234},
                  {"values", std::vector<std::string>(countOf(m_page, "slots").value_or(0))}};
        for (const Json& question : itemsOf(fieldOf(m_page, "questions"))) {
            const Json& options = question["options"];
            deed["values"][question["slot"].get<int>()] =
                options.empty() ? Json("33") : options[dice.between(0, static_cast<int>(options.size()) - 1)];
        }
        return m_page["kind"] == "wait" || m_page["kind"] == "end" ? Json() : deed;
    }
    if (view["may_go_on"] == true || view["ran_out_of_time"] == true) {
        return {{"do", "go_on"}, {"steps", view["steps"]}};
    }
    if (view["request"].is_null()) {
        return {};
    }
    Json action{{"action", "say"},
                {"text", fmt::format("Put a red block {}in the corner, says {} at {} of {}.",
                                     QString("right ").repeated(dice.between(0, 5)).toStdString(),
                                     token.substr(0, 6), dumpJson(view["request"]), textOf(m_page, "id"))}};
    if (view["controls"]["may_pick"] == true) {
        action = {{"action", "pick"}, {"number", 1}};
    } else if (view["controls"].contains("building")) {
        const Json edit{{"kind", "place"}, {"color", "red"},          {"size", "small"},
                        {"turns", 0},      {"x", dice.between(0, 2)}, {"z", dice.between(0, 2)}};
        action = fieldOf(fieldOf(act({{"do", "draft"},
                                      {"request", view["request"]},
                                      {"edits", Json::array({edit})},
                                      {"confidence", 2}}),
                                 "draft"),
                         "action");
        action = action.is_null() ? Json{{"action", "ask"}, {"text", "Where?"}} : action;
    }
    action.update({{"do", "act"}, {"request", view["request"]}, {"thinking_ms", 700}, {"typing_ms", 4200}});
    return action;
}

bool WebClient::goOn(Dice& dice)
{
    const Json deed = nextDeed(dice);
    if (!deed.is_null()) {
        act(deed);
    }
    return !deed.is_null();
}

const Json& WebClient::goTo(const std::string& kind)
{
    playTogether({this}, [&](const Json& own) { return own["kind"] == kind; });
    return m_page;
}

void playTogether(const std::vector<WebClient*>& clients, const std::function<bool(const Json&)>& isThere)
{
    static Dice dice(Seed{18}, Purpose::Sample);
    for (const QDeadlineTimer patience(90'000); !patience.hasExpired(); QTest::qWait(60)) {
        bool areThere = true;
        for (WebClient* client : clients) {
            if (!isThere(client->page())) {
                areThere = false;
                client->goOn(dice);
            }
        }
        if (areThere) {
            return;
        }
    }
    throw std::runtime_error("they did not get there, but to " + dumpJson(clients.front()->page()));
}

bool isLastPage(const Json& page)
{
    return page["kind"] == "end";
}

std::function<bool(const Json&)> fromTurn(int turn)
{
    return
        [turn](const Json& page) { return page["kind"] == "game" && page["view"]["stage"]["turn"] >= turn; };
}

Json pairStudy(const Json& changes)
{
    Json study = sampleStudy(Json::parse(R"({
        "conditions": [], "pay": {"currency": "GBP", "base": 3, "per_point": 0.1, "no_partner": 0.75},
        "blocks": [{"name": "main", "game": "speaker", "role": "speaker", "settings": {"trials": 2},
                    "partners": {"builder": "participant"}}],
        "questionnaires": [{"title": "Last", "questions": [{"id": "ease", "kind": "likert", "text": "Easy?"}]}]})"));
    study.update(changes, true);
    return study;
}

Json tableStudy(const Json& changes)
{
    Json study = pairStudy(Json::parse(R"({"blocks": [{"name": "table", "game": "director", "role": "builder",
        "settings": {"turns": 2, "level": "easy"}, "partners": {"directors": "participant"}}]})"));
    study.update(changes, true);
    return study;
}

HostProcess::HostProcess(const Json& study, QStringList options) : m_options(std::move(options))
{
    m_scratch.write("design.json", QByteArray::fromStdString(dumpJson(study)));
    m_process.setStandardErrorFile(m_scratch.path("errors.txt"), QIODevice::Append);
    start();
}

void HostProcess::start()
{
    const int port = m_address.isEmpty() ? freePort() : m_address.port();
    m_process.start(QCoreApplication::applicationDirPath() + "/tacit-cli",
                    QStringList{"host", studyFile(), "--out", folder(), "--port", QString::number(port)} +
                        m_options);
    if (!m_process.waitForReadyRead(60'000)) {
        throw std::runtime_error("the host did not start: " + readText(m_scratch.path("errors.txt")));
    }
    m_process.readAllStandardOutput();
    m_address = QUrl(QString("http://127.0.0.1:%1/").arg(port));
}

void HostProcess::kill()
{
    m_process.kill();
    m_process.waitForFinished();
}

int freePort()
{
    QTcpServer server;
    server.listen(QHostAddress::LocalHost);
    return server.serverPort();
}

} // namespace tacit::test
