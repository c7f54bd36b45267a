#include "base/storage.h"
#include "support/study_samples.h"
#include "support/suite.h"
#include "support/web_client.h"
#include "web/study_host.h"

#include <QTcpSocket>

namespace tacit::test {

class HttpTest : public QObject {
    Q_OBJECT

    /// Sends bytes as they are, and returns the first answer's status line and headers.
    static QString answerTo(const Site& site, const QByteArray& bytes)
    {
        QTcpSocket socket;
        socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(site.reach().port));
        socket.write(bytes);
        QByteArray answer;
        return QTest::qWaitFor([&] { return (answer += socket.readAll()).contains("\r\n\r\n"); })
                   ? answer
                   : "no answer";
    }

private slots:
    void itListensOnThisComputerOnlyAndSendsAStrictPolicy()
    {
        const Scratch scratch;
        const StudyHost host(StudyFolder(scratch.path()), checkedSample(), {});
        QVERIFY(host.reach().address.isLoopback());
        VERIFY_CONTAINS(toQString(host.reach().meaning()), "Only browsers on this computer");
        const QString answer = answerTo(host, "GET / HTTP/1.1\r\nHost: localhost\r\n\r\n");
        VERIFY_CONTAINS(answer, "HTTP/1.1 200");
        VERIFY_CONTAINS(answer, "default-src 'none'; script-src 'self'; style-src 'self';");
        QVERIFY(!answer.contains("unsafe"));
        VERIFY_CONTAINS(inputErrorOf([&] {
                            StudyHost(StudyFolder(scratch.path("other")), checkedSample(), host.reach());
                        }),
                        "cannot listen on port");
        QVERIFY_THROWS_EXCEPTION(StorageError, StudyHost(StudyFolder(scratch.path()), checkedSample(), {}));
    }

    void badRequestsAreRefused_data()
    {
        QTest::addColumn<QByteArray>("request");
        QTest::addColumn<int>("status");
        const auto post = [](const QByteArray& path, const QByteArray& body) -> QByteArray {
            return "POST " + path + " HTTP/1.1\r\nHost: localhost\r\nAuthorization: Bearer " +
                   QByteArray(32, 'a') + "\r\nContent-Length: " + QByteArray::number(body.size()) +
                   "\r\n\r\n" + body;
        };
        QTest::newRow("no HTTP") << QByteArray("\x16\x03\x01 hello\r\n\r\n") << 400;
        QTest::newRow("a huge body, before it has come")
            << QByteArray("POST /api/act HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99999999\r\n\r\n")
            << 413;
        QTest::newRow("a huge body in chunks")
            << QByteArray("POST /api/act HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: "
                          "chunked\r\n\r\n50000\r\n" +
                          QByteArray(0x50000, 'x'))
            << 413;
        QTest::newRow("huge headers") << QByteArray("GET / HTTP/1.1\r\nX: " + QByteArray(40'000, 'x')) << 431;
        QTest::newRow("another site's name")
            << QByteArray("GET / HTTP/1.1\r\nHost: elsewhere.example\r\n\r\n") << 421;
        QTest::newRow("a file") << QByteArray("GET /../study.json HTTP/1.1\r\nHost: localhost\r\n\r\n")
                                << 404;
        QTest::newRow("the experimenter's page")
            << QByteArray("GET /watch HTTP/1.1\r\nHost: localhost\r\n\r\n") << 404;
        QTest::newRow("its data") << post("/api/watch", R"({"passphrase": ""})") << 404;
        QTest::newRow("another method") << QByteArray("DELETE / HTTP/1.1\r\nHost: localhost\r\n\r\n") << 405;
        QTest::newRow("no token") << QByteArray("GET /api/page HTTP/1.1\r\nHost: localhost\r\n\r\n") << 401;
        QTest::newRow("a made-up token") << post("/api/act", "{}") << 401;
        QTest::newRow("no JSON") << post("/api/join", "{") << 400;
        QTest::newRow("a field of another type") << post("/api/join", R"({"agrees": "yes"})") << 400;
    }

    void badRequestsAreRefused()
    {
        QFETCH(QByteArray, request);
        QFETCH(int, status);
        const Scratch scratch;
        const StudyHost host(StudyFolder(scratch.path()), checkedSample(), {});
        QCOMPARE(answerTo(host, request).left(12), QString("HTTP/1.1 %1").arg(status));
        QVERIFY(host.roster().participants.empty());
    }

    void aRequestIsTheSameHoweverItIsCut()
    {
        const QByteArray bytes =
            "POST /api/act?a=b%20c HTTP/1.1\r\nHost: [::1]:80\r\nAuthorization: Bearer "
            "abc\r\nTransfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n\r\nGET / HTTP/1.0\r\n\r\n";
        RequestReader reader;
        std::vector<WebRequest> requests;
        for (const char byte : bytes) {
            reader.add(QByteArray(1, byte));
            if (const auto request = reader.next().value()) {
                requests.push_back(*request);
            }
        }
        QCOMPARE(requests.size(), 2U);
        QCOMPARE(fmt::format("{} {} {} {}", requests[0].token, requests[0].body,
                             requests[0].host.toStdString(),
                             requests[0].query.queryItemValue("a").toStdString()),
                 "abc {} ::1 b c");
        QVERIFY(requests[0].keepsAlive && !requests[1].keepsAlive);
    }

    void oneWhoFloodsIsRefusedAndOthersAreNot()
    {
        const Scratch scratch;
        const StudyHost host(StudyFolder(scratch.path()), checkedSample(), {});
        WebClient flood(host.reach().url());
        WebClient calm(host.reach().url());
        flood.enrol();
        calm.enrol();
        int taken = 0;
        while (taken < 3000 && flood.request("api/page").status == 200) {
            ++taken;
        }
        QVERIFY(taken > 90 && taken < 3000);
        QCOMPARE(calm.request("api/page").status, 200);
    }

    void connectionsPastTheLimitAreRefusedUntilOthersClose()
    {
        const HostProcess host(sampleStudy());
        raiseOpenFileLimit();
        std::deque<QTcpSocket> held(HttpServer::mostConnections);
        for (QTcpSocket& socket : held) {
            socket.connectToHost(QHostAddress::LocalHost, static_cast<quint16>(host.address().port()));
            QVERIFY(socket.waitForConnected());
        }
        QCOMPARE(WebClient(host.address()).request("").status, 503);
        held.clear();
        QTRY_COMPARE(WebClient(host.address()).request("").status, 200);
    }

    void theExperimentersPageNeedsThePassphrase()
    {
        const Scratch scratch;
        StudyHost host(StudyFolder(scratch.path()), checkedSample(), {});
        VERIFY_CONTAINS(inputErrorOf([&] { host.setPassphrase("short"); }), "12 characters");
        host.setPassphrase("twelve letters");
        WebClient client(host.reach().url());
        client.enrol();
        const auto tryOut = [&](const char* passphrase) {
            return client.request("api/watch", Json{{"passphrase", passphrase}});
        };
        VERIFY_CONTAINS(QString(tryOut("twelve letters").body), "Instructions");
        for (int guess = 0; guess < 5; ++guess) {
            QCOMPARE(tryOut("guess").status, 403);
        }
        QCOMPARE(tryOut("twelve letters").status, 429);
    }

    void theCommandNamesWhatIsWrong()
    {
        const Scratch scratch;
        const auto errorOf = [&](const Json& study, const QStringList& options) {
            const Finished run = runProgram(
                "tacit-cli",
                QStringList{"host", scratch.write("s.json", QByteArray::fromStdString(dumpJson(study))),
                            "--out", scratch.path("out"), "--port", "0"} +
                    options);
            return run.status == 2 ? run.err : QString();
        };
        VERIFY_CONTAINS(errorOf(sampleStudy(), {"--host", "my laptop"}), "is no address to listen on");
        VERIFY_CONTAINS(errorOf(sampleStudy(), {"--public-url", "study.example.org"}),
                        "has the form https://");
        VERIFY_CONTAINS(errorOf(sampleStudy({{"hosting", {{"redirect", "javascript:alert(1)"}}}}), {}),
                        "this is no web address");
        Json study = sampleStudy();
        study["blocks"][0]["partners"]["builder"] = "experimenter";
        VERIFY_CONTAINS(errorOf(study, {}), "played by the experimenter");
        study["blocks"][0]["partners"]["builder"] = "choose-a-model";
        VERIFY_CONTAINS(errorOf(study, {}), "yet to be chosen");
    }
};

TACIT_SUITE(HttpTest)

} // namespace tacit::test

#include "http_test.moc"
