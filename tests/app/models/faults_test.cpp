#include "base/text_file.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/service_faults.h"
#include "support/suite.h"

#include <QSslKey>
#include <QSslServer>
#include <QStandardPaths>

namespace tacit::test {

using namespace std::chrono_literals;

class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { qputenv("TACIT_KEY_127_0_0_1", "sk-test-secret-1234"); }

    void everyFaultIsNamedAndRetriedOnlyIfItMayPass_data()
    {
        QTest::addColumn<int>("fault");
        for (std::size_t index = 0; index < serviceFaults().size(); ++index) {
            QTest::newRow(serviceFaults()[index].name) << static_cast<int>(index);
        }
    }

    void everyFaultIsNamedAndRetriedOnlyIfItMayPass()
    {
        QFETCH(int, fault);
        const ServiceFault& played = serviceFaults().at(fault);
        const MockService service([&](const auto&) { return played.response; });
        ModelProfile profile = service.profile(played.protocol);
        profile.keyVariable = "TACIT_KEY_127_0_0_1";
        profile.maxTokens = 7;
        profile.retries = 2;
        const auto attempts = attemptsOf(*makeClient(profile));
        const QString error = errorOf(attempts.back());
        VERIFY_CONTAINS(error, QRegularExpression(played.named));
        QVERIFY(!error.contains("secret"));
        QCOMPARE(attempts.size(), played.mayPass ? 3U : 1U);
    }

    void waitsDoubleUnlessTheServiceSaysHowLong()
    {
        const ModelProfile profile;
        for (const auto& [retry, most] : {std::pair{1, 500ms}, {2, 1000ms}, {5, 8000ms}, {6, 8000ms}}) {
            const auto wait = waitBeforeRetry({FaultKind::Server}, retry, profile);
            QVERIFY(wait >= most * 3 / 4);
            QVERIFY(wait <= most);
        }
        QVERIFY(!waitBeforeRetry({FaultKind::Server}, 7, profile));
        QVERIFY(!waitBeforeRetry({FaultKind::Unreachable}, 3, profile));
        QVERIFY(waitBeforeRetry({.kind = FaultKind::Throttled, .retryAfter = 30s}, 1, profile) == 30s);

        const QByteArray date =
            QLocale::c()
                .toString(QDateTime::currentDateTimeUtc().addSecs(100), "ddd, dd MMM yyyy HH:mm:ss")
                .toUtf8();
        for (const QByteArray& header :
             QByteArrayList{"retry-after: 100", "retry-after: 1\r\nretry-after-ms: 100000",
                            "Retry-After: " + date + " GMT"}) {
            const MockService service([&](const auto&) {
                return MockService::Response{429, {}, header + "\r\n"};
            });
            ModelProfile once = service.profile();
            once.retries = 0;
            const auto asked = resultOf(once).fault.value().retryAfter;
            QVERIFY2(asked > 60s, header);
            QVERIFY2(asked <= 100s, header);
        }
    }

    void keepAlivesDoNotHoldOffTheDeadline()
    {
        MockService service(
            [](const auto&) { return MockService::Response{.holdAfter = 0, .whileHeld = ": busy\n\n"}; });
        ModelProfile profile = service.profile();
        profile.timeoutSeconds = 1;
        VERIFY_CONTAINS(errorOf(resultOf(profile)), "within the deadline of 1 second");
        service.stop();
        VERIFY_CONTAINS(errorOf(resultOf(service.profile())),
                        toQString(profile.baseUrl) + ": it cannot be reached");
    }

    void aKeyFollowsARedirectOnlyWithinItsOrigin()
    {
        qputenv("TACIT_KEY_127_0_0_1", "sk-test-secret-5678");
        const MockService elsewhere([](const auto&) { return MockService::streamOf("gotcha"); });
        for (const int status : {301, 302, 307, 308}) {
            const MockService service([&](const auto&) {
                return MockService::Response{
                    status, {}, "Location: " + elsewhere.root().toUtf8() + "/v1\r\n"};
            });
            for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic, Protocol::Ollama}) {
                VERIFY_CONTAINS(errorOf(resultOf(service.profile(protocol))), "[redirect]");
            }
        }
        QVERIFY(elsewhere.requests().empty());
        const MockService moved([](const MockService::Request& request) {
            return request.head.startsWith("POST /new ")
                       ? MockService::streamOf(request.lastMessage())
                       : MockService::Response{307, {}, "Location: /new\r\n"};
        });
        QCOMPARE(resultOf(moved.profile()).reply.text, "Héllo");
    }

    void aToolCallThatTheServerCannotParseIsAnUnreadableReply()
    {
        const MockService service([](const auto&) {
            return MockService::Response{500,
                                         {R"({"error":"error parsing tool call: raw='PLACE:rs:(0,0):0'"})"}};
        });
        const auto attempts = attemptsOf(*makeClient(service.profile(Protocol::Ollama)));
        QCOMPARE(attempts.size(), 1U);
        QCOMPARE(errorOf(attempts[0]) + toQString(attempts[0].reply.text), "");
        VERIFY_CONTAINS(toQString(attempts[0].reply.reasoning), "raw='PLACE");
    }

    void aLabsOwnCertificateAuthorityIsTrusted()
    {
        const Scratch scratch;
        const QString key = scratch.write("key.pem", "");
        const QString certificate = scratch.write("authorities/lab.pem", "");
        QCOMPARE(runProgram(QStandardPaths::findExecutable("openssl"),
                            QString("req -x509 -newkey rsa:2048 -nodes -subj /CN=lab -addext "
                                    "subjectAltName=IP:127.0.0.1 -keyout")
                                    .split(u' ')
                                << key << "-out" << certificate)
                     .status,
                 0);
        QSslConfiguration configuration = QSslConfiguration::defaultConfiguration();
        configuration.setLocalCertificate(QSslCertificate(readBytes(certificate)));
        configuration.setPrivateKey(QSslKey(readBytes(key), QSsl::Rsa));
        configuration.setPeerVerifyMode(QSslSocket::VerifyNone);
        QSslServer server;
        server.setSslConfiguration(configuration);
        QVERIFY(server.listen(QHostAddress::LocalHost));
        connect(&server, &QSslServer::pendingConnectionAvailable, &server, [&] {
            QTcpSocket* socket = server.nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [socket] {
                socket->write("HTTP/1.1 200 OK\r\n\r\n" +
                              MockService::streamOf("[BUILD];Red,0,50,0").parts.join());
            });
        });
        const auto playWith = [&](const QString& variable) {
            return runProgram(QStandardPaths::findExecutable("env"),
                              {variable, QCoreApplication::applicationDirPath() + "/tacit-cli", "play",
                               "speaker", "--set", "trials=1", "--option", "retries=0", "--out",
                               scratch.path("games"), "--seat",
                               QString("builder=openai:m@https://127.0.0.1:%1/v1").arg(server.serverPort())});
        };
        VERIFY_CONTAINS(playWith("SSL_CERT_FILE=").err, "cannot be reached");
        QCOMPARE(playWith("SSL_CERT_FILE=" + certificate).status, 0);
        QCOMPARE(playWith("SSL_CERT_DIR=" + scratch.path("authorities")).status, 0);
    }
};

TACIT_SUITE(FaultsTest)

} // namespace tacit::test

#include "faults_test.moc"
