#include "formats/text_file.h"
#include "models/openai_client.h"
#include "models/openai_reply.h"
#include "support/fixtures.h"
#include "support/mock_service.h"
#include "support/suite.h"

namespace tacit::test {

class OpenAiTest : public QObject {
    Q_OBJECT

    static ChatResult call(const ModelProfile& profile)
    {
        OpenAiClient client(profile);
        ChatResult result{.error = "no result"};
        QEventLoop loop;
        connect(&client, &ChatClient::finished, &loop, [&](const ChatResult& finished) {
            result = finished;
            loop.quit();
        });
        client.send({{"system", "Be brief."}, {"user", "Héllo"}});
        loop.exec();
        return result;
    }

    static QString errorOf(const ChatResult& result) { return toQString(result.error.value_or("")); }

private slots:
    void init() { qputenv("OPENAI_API_KEY", "sk-test-secret-1234"); }

    void aStreamedReplyComesWithItsUsage()
    {
        const MockService service([](const auto&) { return MockService::streamOf("one two three"); });
        ModelProfile profile = service.profile();
        profile.maxTokens = 50;
        const ChatResult result = call(profile);
        QCOMPARE(errorOf(result), "");
        QCOMPARE(result.reply.text, "one two three");
        QCOMPARE(result.reply.model, "mock-model-1");
        QCOMPARE(result.reply.inputTokens, 11);
        QCOMPARE(result.reply.outputTokens, 7);
        const MockService::Request& request = service.requests().at(0);
        QVERIFY(request.head.startsWith("POST /v1/chat/completions ") &&
                request.head.contains("Bearer sk-test-secret-1234"));
        QCOMPARE(request.lastMessage(), "Héllo");
        Json parameters = request.body;
        parameters.erase("messages");
        QCOMPARE(
            dumpJson(parameters),
            R"({"max_completion_tokens":50,"model":"mock-model","stream":true,"stream_options":{"include_usage":true}})");
        QCOMPARE(dumpJson(result.parameters), dumpJson(parameters));
    }

    void aStreamMayBeSplitAtAnyByte()
    {
        const QByteArray stream =
            QByteArray(
                ": keep-alive\n\n" + MockService::event({{"choices", Json::array()}, {"model", nullptr}}) +
                MockService::delta({{"content", nullptr}, {"reasoning_content", "hm"}, {"reasoning", "hm"}}) +
                MockService::delta({{"content", "naïve 🧱"}, {"refusal", nullptr}}) +
                MockService::delta(nullptr, "stop") + "data:[DONE]")
                .replace("\n", "\r\n");
        for (qsizetype cut = 0; cut < stream.size(); ++cut) {
            OpenAiReplyReader reader;
            reader.feed(stream.left(cut).toStdString());
            reader.feed(stream.mid(cut).toStdString());
            reader.finish();
            QVERIFY(reader.sawDone() && !reader.failure());
            QCOMPARE(reader.reply().text + "|" + reader.reply().reasoning, "naïve 🧱|hm");
        }
    }

    void aServerThatDoesNotStreamIsUnderstood()
    {
        const MockService service([](const auto&) {
            return MockService::Response{
                .parts = {R"({"choices":[{"message":{"content":)", R"("whole"},"finish_reason":null}]})"}};
        });
        const ChatResult result = call(service.profile());
        QCOMPARE(errorOf(result), "");
        QCOMPARE(result.reply.text, "whole");
    }

    void everyFailureIsNamed_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QByteArray>("body");
        QTest::addColumn<QString>("message");
        const QByteArray start = MockService::delta({{"content", "PLACE:rs:(0,0):0"}});
        QTest::newRow("bad key") << 401
                                 << QByteArray(R"({"error":{"message":"Bad key sk-test-secret-1234"}})")
                                 << "was refused (HTTP 401): Bad key [key]";
        QTest::newRow("no credit") << 429 << QByteArray(R"({"error":{"code":"insufficient_quota"}})")
                                   << "no credit left";
        QTest::newRow("throttled") << 429 << QByteArray(R"([{"error":"Slow down"}])")
                                   << "slow down (HTTP 429): Slow down";
        QTest::newRow("server") << 502 << QByteArray("<html>Bad gateway</html>")
                                << "a problem of its own (HTTP 502)";
        QTest::newRow("error in stream")
            << 200 << start + MockService::event({{"error", {{"message", "Overloaded"}}}})
            << "reported an error: Overloaded";
        QTest::newRow("cut stream") << 200 << start + "data: {\"cho"
                                    << "closed before the reply was whole";
        QTest::newRow("token cap") << 200 << start + MockService::delta({}, "length") + "data: [DONE]\n\n"
                                   << "cut off at the token cap";
        QTest::newRow("web page") << 200 << QByteArray("<!doctype html>")
                                  << "did not answer as a chat service";
        QTest::newRow("huge") << 200 << MockService::delta({{"content", std::string(maxReplyBytes + 1, 'x')}})
                              << "limit of 4 MB";
    }

    void everyFailureIsNamed()
    {
        QFETCH(int, status);
        QFETCH(QByteArray, body);
        QFETCH(QString, message);
        const MockService service([&](const auto&) { return MockService::Response{status, {body}}; });
        VERIFY_CONTAINS(errorOf(call(service.profile())), message);
    }

    void anAbsentOrSilentServiceIsNamed()
    {
        MockService service([](const auto&) { return MockService::Response{.holdAfter = 0}; });
        ModelProfile profile = service.profile();
        profile.timeoutSeconds = 1;
        VERIFY_CONTAINS(errorOf(call(profile)), "no whole reply came within 1 second");
        service.stop();
        VERIFY_CONTAINS(errorOf(call(service.profile())),
                        toQString(profile.baseUrl) + ": it cannot be reached");
    }

    void theKeyDoesNotFollowARedirect()
    {
        const MockService elsewhere([](const auto&) { return MockService::streamOf("gotcha"); });
        const MockService service([&](const auto&) {
            return MockService::Response{
                .status = 307,
                .headers = "Location: " + QByteArray::fromStdString(elsewhere.profile().baseUrl) +
                           "/chat/completions\r\n"};
        });
        VERIFY_CONTAINS(errorOf(call(service.profile())), "redirects");
        QVERIFY(elsewhere.requests().empty());
    }

    void aCancelledCallStaysSilent()
    {
        MockService service([](const MockService::Request& request) {
            auto response = MockService::streamOf(request.lastMessage() + " reply");
            response.holdAfter = 1;
            return response;
        });
        OpenAiClient client(service.profile());
        QStringList heard;
        connect(&client, &ChatClient::progressed, this,
                [&](const ModelReply& soFar) { heard << toQString(soFar.text); });
        QStringList results;
        connect(&client, &ChatClient::finished, this,
                [&](const ChatResult& result) { results << toQString(result.reply.text); });
        client.send({{"user", "first"}});
        QTRY_VERIFY(heard.contains("first"));
        client.send({{"user", "second"}});
        service.release();
        QTRY_COMPARE(results, QStringList{"second reply"});
    }

    void profilesSurviveSavingAndRefuseSecrets()
    {
        const Scratch scratch;
        const Profiles saved{{{.name = "lab", .model = "m", .temperature = 0.5, .maxTokens = 9}}, "lab"};
        saved.save(scratch.path("models.json"));
        QCOMPARE(Profiles::load(scratch.path("models.json")).all, saved.all);
        QVERIFY((ModelProfile{.baseUrl = "https://me:secret@example.org/v1", .model = "m"}.fault()));
        QVERIFY((ModelProfile{.model = "m", .keyVariable = "sk-abc"}.fault()));
    }
};

TACIT_SUITE(OpenAiTest)

} // namespace tacit::test

#include "openai_test.moc"
