#include "base/text_file.h"
#include "models/model_list.h"
#include "models/profiles.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class ServicesTest : public QObject {
    Q_OBJECT

    static constexpr std::array chatProtocols{Protocol::OpenAi, Protocol::Anthropic, Protocol::Ollama};

    static std::string streamOf(const std::vector<Json>& events, Protocol protocol)
    {
        std::string stream = protocol == Protocol::Ollama ? "" : ": keep-alive\r\n\r\n";
        for (const Json& event : events) {
            stream += protocol == Protocol::Ollama ? dumpJson(event) + "\n"
                                                   : "event: x\r\ndata: " + dumpJson(event) + "\r\n\r\n";
        }
        return stream;
    }

    static std::string digestOf(const ModelReply& reply)
    {
        return fmt::format("{}|{}|{}|{}|{}", reply.model, reply.reasoning, reply.withToolCalls(),
                           reply.inputTokens.value_or(-1), reply.outputTokens.value_or(-1));
    }

private slots:
    void init()
    {
        qputenv("OPENAI_API_KEY", "sk-openai-secret");
        qputenv("ANTHROPIC_API_KEY", "sk-anthropic-secret");
        qputenv("TACIT_KEY_127_0_0_1", "sk-local-secret");
    }

    void eachServiceIsAskedInItsOwnWay_data()
    {
        QTest::addColumn<QString>("player");
        QTest::addColumn<QStringList>("head");
        QTest::addColumn<QByteArray>("body");
        const QByteArray openAi = R"({"model":"m","stream":true,"stream_options":{"include_usage":true},
            "temperature":0.5,"max_completion_tokens":50,"reasoning_effort":"low",
            "chat_template_kwargs":{"enable_thinking":true,"reasoning_effort":"low"},
            "tools":[{"type":"function","function":{"name":"t","description":"d","parameters":{}}}],
            "messages":[{"role":"system","content":"S"},{"role":"user","content":"Ü"}]})";
        QTest::newRow("OpenAI") << "openai:m@%1/v1/"
                                << QStringList{"POST /v1/chat/completions ", "Bearer sk-local-secret"}
                                << openAi;
        QTest::newRow("Azure")
            << "openai:m@%1/openai/deployments/d?api-version=2025-01-01"
            << QStringList{"POST /openai/deployments/d/chat/completions?api-version=2025-01-01 ",
                           "api-key: sk-local-secret"}
            << openAi;
        QTest::newRow("Anthropic") << "anthropic:m@%1"
                                   << QStringList{"POST /v1/messages ", "x-api-key: sk-local-secret",
                                                  "anthropic-version: 2023-06-01"}
                                   << QByteArray(
                                          R"({"model":"m","stream":true,"temperature":0.5,"max_tokens":50,
            "system":[{"type":"text","text":"S","cache_control":{"type":"ephemeral"}}],
            "thinking":{"type":"adaptive","display":"summarized"},"output_config":{"effort":"low"},
            "tools":[{"name":"t","description":"d","input_schema":{}}],
            "messages":[{"role":"user","content":"Ü"}]})");
        QTest::newRow("Ollama")
            << "ollama:m@%1/v1" << QStringList{"POST /api/chat "}
            << QByteArray(R"({"model":"m","stream":true,"truncate":false,"shift":false,"think":"low",
            "options":{"num_ctx":16384,"temperature":0.5,"num_predict":50},
            "tools":[{"type":"function","function":{"name":"t","description":"d","parameters":{}}}],
            "messages":[{"role":"system","content":"S"},{"role":"user","content":"Ü"}]})");
    }

    void eachServiceIsAskedInItsOwnWay()
    {
        QFETCH(QString, player);
        QFETCH(QStringList, head);
        QFETCH(QByteArray, body);
        const MockService service([](const MockService::Request& request) {
            return MockService::streamOf("one two", request.protocol());
        });
        PlayerSpec spec = PlayerSpec::parse(player.arg(service.root()).toStdString());
        spec.setOptions({{"temperature", "0.5"}, {"max_tokens", "50"}, {"effort", "low"}});
        const ChatResult result = attemptsOf(*makeClient(spec.profile),
                                             {{{"system", "S"}, {"user", "Ü"}}, {{"t", "d", Json::object()}}})
                                      .back();
        QCOMPARE(errorOf(result), "");
        QCOMPARE(digestOf(result.reply), "mock-model-1||one two|11|7");
        const MockService::Request& request = service.requests().at(0);
        for (const QString& part : head) {
            VERIFY_CONTAINS(QString(request.head).toLower(), part.toLower());
        }
        QCOMPARE(request.head.count("-secret"), head.filter("-secret").size());
        Json expected = Json::parse(body.toStdString());
        QCOMPARE(dumpJson(request.body), dumpJson(expected));
        expected.erase("messages");
        expected.erase("system");
        QCOMPARE(dumpJson(result.parameters), dumpJson(expected));
    }

    void aStreamMayBeSplitAtAnyByte()
    {
        for (const Protocol protocol : chatProtocols) {
            const std::string stream = streamOf(richEvents(protocol), protocol);
            for (std::size_t cut = 0; cut < stream.size(); ++cut) {
                const auto reader = Dialect::of(protocol).makeReader();
                reader->feed(stream.substr(0, cut));
                reader->feed(stream.substr(cut));
                reader->finish();
                QVERIFY(reader->isComplete());
                QVERIFY(!reader->fault());
                QCOMPARE(digestOf(reader->reply()), "m-1|hm|naïve 🧱\nask({\"question\":\"Why?\"})|11|7");
            }
            MockService::Response bytes;
            std::ranges::transform(stream, std::back_inserter(bytes.parts),
                                   [](char byte) { return QByteArray(1, byte); });
            const MockService service([&](const auto&) { return bytes; });
            QCOMPARE(resultOf(service.profile(protocol)).reply.text, "naïve 🧱");
        }
    }

    void aStreamThatEndsBeforeItsMarkIsNotComplete()
    {
        for (const Protocol protocol : chatProtocols) {
            const std::string stream = streamOf(richEvents(protocol), protocol);
            for (std::size_t end = 0; end < stream.find("_reason"); ++end) {
                const auto reader = Dialect::of(protocol).makeReader();
                reader->feed(stream.substr(0, end));
                reader->finish();
                QVERIFY2(!reader->isComplete(), stream.substr(0, end).c_str());
                QVERIFY2(!reader->fault(), stream.substr(0, end).c_str());
            }
        }
    }

    void anyFieldMayBeNull()
    {
        for (const Protocol protocol : chatProtocols) {
            const Json events = richEvents(protocol);
            const Json fields = events.flatten();
            for (const auto& field : fields.items()) {
                Json nulled = events;
                nulled[Json::json_pointer(field.key())] = nullptr;
                const auto reader = Dialect::of(protocol).makeReader();
                reader->feed(streamOf(nulled, protocol));
                reader->finish();
                QVERIFY2(!reader->fault(), field.key().c_str());
                QCOMPARE(reader->reply().text,
                         field.value() == "naïve 🧱" || (field.key() == "/5/type") ? "" : "naïve 🧱");
            }
        }
    }

    void aServerThatDoesNotStreamIsUnderstood()
    {
        const MockService service([](const MockService::Request& request) {
            return MockService::Response{
                .parts = {
                    request.protocol() == Protocol::Anthropic
                        ? R"({"type":"message","content":[{"type":"text","text":"whole"}],"stop_reason":"end_turn"})"
                        : R"({"choices":[{"message":{"content":"whole"},"finish_reason":null}]})"}};
        });
        for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic}) {
            const ChatResult result = resultOf(service.profile(protocol));
            QCOMPARE(errorOf(result) + toQString(result.reply.text), "whole");
        }
    }

    void thinkingInAListOfPartsIsNotSpoken()
    {
        const auto reader = Dialect::of(Protocol::OpenAi).makeReader();
        reader->feed(MockService::delta(Json::parse(R"({"content":[
            {"type":"thinking","thinking":[{"type":"text","text":"a"}]},{"type":"reasoning","text":"b"},
            {"type":"text","text":"c","thought":true},{"type":"text","text":"Said."}]})"))
                         .toStdString());
        QCOMPARE(reader->reply().reasoning + "|" + reader->reply().text, "abc|Said.");
    }

    void callsWithoutAnIndexStayApart()
    {
        const auto reader = Dialect::of(Protocol::OpenAi).makeReader();
        for (const char* name : {"place", "remove"}) {
            reader->feed(
                MockService::delta(
                    {{"tool_calls", Json::array({{{"function", {{"name", name}, {"arguments", "{}"}}}}})}})
                    .toStdString());
        }
        QCOMPARE(reader->reply().withToolCalls(), "place({})\nremove({})");
    }

    void costComesFromTheServiceOrThePrices()
    {
        Json usage{{"prompt_tokens", 1000},
                   {"completion_tokens", 100},
                   {"prompt_tokens_details", {{"cached_tokens", 400}}}};
        const MockService service([&](const auto&) {
            return MockService::Response{
                .parts = {MockService::delta({}, "stop"), MockService::event({{"usage", usage}})}};
        });
        ModelProfile profile = service.profile();
        QCOMPARE(resultOf(profile).reply.cost, std::nullopt);
        profile.inputPrice = 2;
        profile.outputPrice = 10;
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.003);
        profile.cachedPrice = 0.5;
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.0024);
        usage["prompt_tokens_details"]["cache_write_tokens"] = 600;
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.0027);
        profile.cacheWritePrice = 4;
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.0036);
        usage["cost"] = 0.5;
        usage["cost_details"]["upstream_inference_cost"] = 0.25;
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.5);
        usage["is_byok"] = true;
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.75);
        usage.erase("cost_details");
        QCOMPARE(resultOf(profile).reply.cost.value(), 0.0036);
    }

    void aCancelledCallStaysSilent()
    {
        MockService service([](const MockService::Request& request) {
            auto response = MockService::streamOf(request.lastMessage() + " reply");
            response.holdAfter = 1;
            return response;
        });
        const auto client = makeClient(service.profile());
        QStringList heard;
        connect(client.get(), &ChatClient::progressed, this,
                [&](const ModelReply& soFar) { heard << toQString(soFar.text); });
        QStringList results;
        connect(client.get(), &ChatClient::finished, this,
                [&](const ChatResult& result) { results << toQString(result.reply.text); });
        client->send({{{"user", "first"}}});
        QTRY_VERIFY(heard.contains("first"));
        client->send({{{"user", "second"}}});
        service.release();
        QTRY_COMPARE(results, QStringList{"second reply"});
    }

    void aServicesKeyGoesToThatServiceOnly()
    {
        const auto variableOf = [](const char* player) {
            return PlayerSpec::parse(player).profile.keyVariable;
        };
        QCOMPARE(variableOf("openai:m"), "OPENAI_API_KEY");
        QCOMPARE(variableOf("anthropic:m"), "ANTHROPIC_API_KEY");
        QCOMPARE(variableOf("ollama:m:7b"), "");
        QCOMPARE(variableOf("openai:m@http://localhost:8000/v1"), "TACIT_KEY_LOCALHOST");
        QCOMPARE(variableOf("anthropic:m@http://127.0.0.1:9"), "TACIT_KEY_127_0_0_1");
        QCOMPARE(variableOf("openai:m@https://openrouter.ai/api/v1"), "OPENROUTER_API_KEY");
        QCOMPARE(variableOf("openai:m@https://lab.openai.azure.com/openai/v1"), "AZURE_OPENAI_API_KEY");
        QCOMPARE(variableOf("openai:m@http://api.openai.com/v1"), "TACIT_KEY_API_OPENAI_COM");
        QCOMPARE(variableOf("openai:m@https://api.openai.com.gpu-7.example/v1"),
                 "TACIT_KEY_API_OPENAI_COM_GPU__7_EXAMPLE");
    }

    void servicesListTheirModels()
    {
        const MockService service([](const MockService::Request& request) {
            const bool ollama = request.head.startsWith("GET /api/tags ");
            return MockService::Response{request.head.contains("x-api-key") ? 401 : 200,
                                         {ollama ? R"({"models":[{"name":"q:4b"}]})"
                                                 : R"({"data":[{"id":"b"},{"id":null},{"id":"a"}]})"}};
        });
        const ModelListing listing(
            {service.profile(), service.profile(Protocol::Ollama), service.profile(Protocol::Anthropic)},
            std::chrono::seconds(20));
        std::vector<ServiceModels> lists;
        connect(&listing, &ModelListing::finished, this, [&](const auto& all) { lists = all; });
        QTRY_COMPARE(lists.size(), 3U);
        QCOMPARE(lists[0].models + lists[1].models, (QStringList{"a", "b", "q:4b"}));
        VERIFY_CONTAINS(toQString(lists[2].failure.value()), "key is missing or was refused");
    }

    void profilesSurviveSavingAndRefuseSecrets()
    {
        const Scratch scratch;
        const Profiles saved{{{.name = "lab",
                               .protocol = Protocol::Anthropic,
                               .model = "m",
                               .temperature = 0.5,
                               .maxTokens = 9,
                               .effort = Effort::High,
                               .tools = ToolUse::Off,
                               .inputPrice = 0.15,
                               .spendingLimit = 3}},
                             "lab"};
        saved.save(scratch.path("models.json"));
        QCOMPARE(Profiles::load(scratch.path("models.json")).all, saved.all);
        QVERIFY((ModelProfile{.baseUrl = "https://me:secret@example.org/v1", .model = "m"}.fault()));
        QVERIFY((ModelProfile{.baseUrl = "https://example.org/v1?key=secret", .model = "m"}.fault()));
        QVERIFY((ModelProfile{.model = "m", .keyVariable = "sk-abc"}.fault()));
    }
};

TACIT_SUITE(ServicesTest)

} // namespace tacit::test

#include "services_test.moc"
