#include "base/text_file.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/service_faults.h"
#include "support/suite.h"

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

    void aRejectedParameterIsDroppedOnce_data()
    {
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("temperature") << "openai"
                                     << "temperature" << 400 << "Unsupported value: 'temperature' must be 1.";
        QTest::newRow("new cap") << "openai"
                                 << "max_completion_tokens" << 422 << "Unknown field max_completion_tokens";
        QTest::newRow("usage") << "openai"
                               << "stream_options" << 400 << "Extra inputs: stream_options";
        QTest::newRow("effort") << "openai"
                                << "reasoning_effort" << 400 << "Unrecognized argument: reasoning_effort";
        QTest::newRow("tools with reasoning")
            << "openai"
            << "tools" << 400 << "Function tools with reasoning_effort are not supported";
        QTest::newRow("vLLM") << "openai"
                              << "tools" << 400 << "auto tool choice requires --enable-auto-tool-choice";
        QTest::newRow("llama.cpp") << "openai"
                                   << "tools" << 500 << "tools param requires --jinja flag";
        QTest::newRow("OpenRouter") << "openai"
                                    << "tools" << 404 << "No endpoints found that support tool use.";
        QTest::newRow("Anthropic") << "anthropic"
                                   << "temperature" << 400 << "`temperature` is deprecated for this model.";
        QTest::newRow("old Claude") << "anthropic"
                                    << "thinking" << 400
                                    << "adaptive thinking is not supported on this model";
        QTest::newRow("Ollama") << "ollama"
                                << "think" << 400 << "m does not support thinking";
    }

    void aRejectedParameterIsDroppedOnce()
    {
        QFETCH(QString, protocol);
        QFETCH(QString, parameter);
        QFETCH(int, status);
        QFETCH(QString, complaint);
        const std::string name = parameter.toStdString();
        const MockService service([&](const MockService::Request& request) {
            return request.body.contains(name) ? MockService::error(status, complaint.toStdString())
                                               : MockService::streamOf("fine", request.protocol());
        });
        ModelProfile profile = service.profile(fromName<Protocol>(protocol.toStdString()).value());
        profile.temperature = 0;
        profile.maxTokens = 99;
        profile.effort = Effort::Low;
        const auto run = std::make_shared<ModelRun>();
        const ChatRequest request{{{"user", "Hello"}}, {{"t", "d", Json::object()}}};
        const auto first = attemptsOf(*makeClient(profile, run), request);
        QCOMPARE(first.size(), 2U);
        VERIFY_CONTAINS(errorOf(first[0]), u'"' + parameter + "\" is dropped");
        const auto second = attemptsOf(*makeClient(profile, run), request);
        QCOMPARE(second.size(), 1U);
        QCOMPARE(second[0].reply.text, "fine");
        QCOMPARE(second[0].dropped, std::set{name});
        VERIFY_CONTAINS(toQString(dumpJson(service.requests().back().body)), ":99");
    }

    void aComplaintThatOutlivesItsParameterEndsTheCall()
    {
        const MockService service([](const auto&) { return MockService::error(400, "Bad temperature."); });
        ModelProfile profile = service.profile();
        profile.temperature = 0;
        QCOMPARE(attemptsOf(*makeClient(profile)).size(), 2U);
    }
};

TACIT_SUITE(FaultsTest)

} // namespace tacit::test

#include "faults_test.moc"
