#include "base/loose_json.h"
#include "base/text_file.h"
#include "models/profiles.h"
#include "models/service_client.h"
#include "players/builder_tools.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

namespace tacit::test {

/// A setting that the user chose is never dropped or reversed, whatever a service makes of it.
class ChoicesTest : public QObject {
    Q_OBJECT

    using Request = MockService::Request;

    static ChatRequest withTool() { return {{{"user", "Hello"}}, {{"t", "d", Json::object()}}}; }

    static ModelProfile withOptions(ModelProfile profile, const QString& options)
    {
        PlayerSpec spec = PlayerSpec::model(std::move(profile));
        for (const QString& option : options.split(u' ', Qt::SkipEmptyParts)) {
            spec.setOptions(
                {{option.section(u'=', 0, 0).toStdString(), option.section(u'=', 1).toStdString()}});
        }
        return spec.profile;
    }

    /// A service that complains whenever the request's JSON holds this text.
    static auto refusing(const QString& text, const QString& complaint, int status = 400)
    {
        return [=](const Request& request) {
            return toQString(dumpJson(request.body)).contains(text)
                       ? MockService::error(status, complaint.toStdString())
                       : MockService::streamOf("fine", request.protocol());
        };
    }

private slots:
    void whatTheUserDidNotChooseIsWorkedAroundOnce_data()
    {
        QTest::addColumn<QString>("protocol");
        QTest::addColumn<QString>("parameter");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("complaint");
        const auto row = [](const QString& protocol, const QString& parameter, int status,
                            const char* complaint) {
            QTest::newRow(complaint) << protocol << parameter << status << QString(complaint);
        };
        row("openai", "max_completion_tokens", 422, "Unknown field max_completion_tokens");
        row("openai", "stream_options", 400, "Extra inputs: stream_options");
        row("openai", "chat_template_kwargs", 400, "Unknown: chat_template_kwargs.reasoning_effort");
        row("openai", "tools", 400, "Function tools with reasoning_effort are not supported");
        row("openai", "tools", 400, "auto tool choice requires --enable-auto-tool-choice");
        row("openai", "tools", 500, "tools param requires --jinja flag");
        row("openai", "tools", 404, "No endpoints found that support tool use.");
        row("anthropic", "cache_control", 400, "cache_control: Extra inputs are not permitted");
    }

    void whatTheUserDidNotChooseIsWorkedAroundOnce()
    {
        QFETCH(QString, protocol);
        QFETCH(QString, parameter);
        QFETCH(int, status);
        QFETCH(QString, complaint);
        const MockService service(refusing(u'"' + parameter + u'"', complaint, status));
        const ModelProfile profile =
            withOptions(service.profile(fromName<Protocol>(protocol.toStdString()).value()),
                        "temperature=0 max_tokens=99 effort=low");
        const auto run = std::make_shared<ModelRun>();
        ChatRequest request = withTool();
        request.isContinued = true;
        const auto first = attemptsOf(*makeClient(profile, run), request);
        QCOMPARE(first.size(), 2U);
        VERIFY_CONTAINS(errorOf(first[0]), u'"' + parameter + "\" is dropped");
        const auto second = attemptsOf(*makeClient(profile, run), request);
        QCOMPARE(second.size(), 1U);
        QCOMPARE(second[0].reply.text, "fine");
        QCOMPARE(second[0].dropped, std::set{parameter.toStdString()});
        for (const char* kept : {":99", "\"low\"", "\"temperature\":0"}) {
            VERIFY_CONTAINS(toQString(dumpJson(service.requests().back().body)), kept);
        }
    }

    void whatTheUserChoseStopsTheCall_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList& row : QList<QStringList>{
                 {"openai", "effort=minimal", "minimal",
                  "reasoning_effort cannot be 'minimal'. Supported values are: 'none', 'low', and 'xhigh'.",
                  "effort=minimal. It takes default, none, low or xhigh"},
                 {"openai", "effort=low", "reasoning_effort", "Unrecognized argument: reasoning_effort",
                  "It takes default, and names no other"},
                 {"openai", "temperature=0", "temperature", "Only the default (1) temperature is supported.",
                  "temperature=0 here"},
                 {"openai", "tools=on", "tools", "m does not support tools",
                  "tools=on here. It takes default or off"},
                 {"openai", "max_tokens=9", "max_", "max_completion_tokens and max_tokens must be 16 or more",
                  "max_tokens=9"},
                 {"anthropic", "temperature=0 effort=low", "temperature",
                  "`temperature` may only be 1 when thinking is enabled", "temperature=0 here"},
                 {"anthropic", "effort=minimal", "never sent", "",
                  "It takes default, none, low, medium, high, xhigh or max"},
                 {"anthropic", "effort=xhigh", "xhigh",
                  "This model does not support effort level 'xhigh'. Supported levels: high, low, max.",
                  "It takes default, low, high or max"},
                 {"anthropic", "effort=none", "thinking",
                  "This thinking type is not supported, even between tool calls.",
                  "effort=none. It takes default, low"},
                 {"anthropic", "effort=high max_tokens=500", "adaptive", "adaptive thinking is not supported",
                  "max_tokens must be above"},
                 {"ollama", "effort=max", "never sent", "", "It takes default, none, low, medium or high"},
                 {"ollama", "effort=low", "think", "m does not support thinking", "effort=low"}}) {
            QTest::newRow(qPrintable(row[0] + u' ' + row[1])) << row;
        }
    }

    void whatTheUserChoseStopsTheCall()
    {
        QFETCH(QStringList, row);
        const MockService service(refusing(row[2], row[3]));
        const ModelProfile profile =
            withOptions(service.profile(fromName<Protocol>(row[0].toStdString()).value()), row[1]);
        const ChatResult result = attemptsOf(*makeClient(profile), withTool()).back();
        VERIFY_CONTAINS(errorOf(result), "[rejected]");
        VERIFY_CONTAINS(errorOf(result), row[4]);
        QVERIFY(!result.dropped.contains("tools"));
    }

    void eachAnthropicModelIsAskedToThinkInItsOwnWay()
    {
        const auto sentTo = [](const auto& respond, const char* options) {
            const MockService service(respond);
            const ChatResult result =
                attemptsOf(*makeClient(withOptions(service.profile(Protocol::Anthropic), options)),
                           withTool())
                    .back();
            const Json& sent = result.parameters;
            return errorOf(result) + toQString(dumpJson({sent["thinking"], fieldOf(sent, "output_config"),
                                                         sent.contains("tools")}));
        };
        QCOMPARE(sentTo(refusing("disabled", "thinking.type.disabled is not supported. Use between_tools, "
                                             "which writes only between tool calls."),
                        "effort=none"),
                 R"([{"type":"between_tools"},null,true])");
        const auto withBudgetOnly = [](const Request& request) {
            return request.body.contains("output_config")
                       ? MockService::error(400, "This model does not support the effort parameter.")
                       : refusing("adaptive", "adaptive thinking is not supported")(request);
        };
        QCOMPARE(sentTo(withBudgetOnly, "effort=medium"),
                 R"([{"budget_tokens":4096,"type":"enabled"},null,true])");
        QCOMPARE(sentTo(refusing("adaptive", "adaptive thinking is not supported"), "effort=low"),
                 R"([{"budget_tokens":2048,"type":"enabled"},{"effort":"low"},true])");
    }

    void anEffortThatIsIgnoredStopsTheCall()
    {
        std::string chatTemplate = "{{ enable_thinking }}";
        const MockService llama([&](const Request& request) {
            return MockService::Response{
                .parts = {
                    request.head.startsWith("GET /props ")
                        ? QByteArray::fromStdString(dumpJson({{"chat_template", chatTemplate}}))
                        : R"({"choices":[{"message":{"content":"Hi","reasoning_content":"Hm"}}],"timings":{"predicted_n":2}})"}};
        });
        const auto errorWith = [&](const char* options) {
            return errorOf(resultOf(withOptions(llama.profile(), options)));
        };
        VERIFY_CONTAINS(errorWith("effort=none"), "reasoned in spite of effort=none");
        QVERIFY(llama.requests().back().body["chat_template_kwargs"]["enable_thinking"] == false);
        VERIFY_CONTAINS(errorWith("effort=high"), "It takes default or none");
        chatTemplate = "Reasoning: {{ reasoning_effort }}";
        QCOMPARE(errorWith("effort=high"), "");
        VERIFY_CONTAINS(errorWith("effort=max"), "It takes default, low, medium or high");
    }

    void oneProfilesRefusedEffortLeavesTheOthersAlone()
    {
        const MockService service(refusing("minimal", "reasoning_effort must be low or high"));
        const auto run = std::make_shared<ModelRun>();
        for (const QString effort : {"minimal", "low", "high"}) {
            const auto attempts =
                attemptsOf(*makeClient(withOptions(service.profile(), "effort=" + effort), run));
            QCOMPARE(attempts.size(), 1U);
            QCOMPARE(attempts[0].fault.has_value(), effort == "minimal");
            QCOMPARE(textOf(service.requests().back().body, "reasoning_effort"), effort.toStdString());
        }
    }

    void anExperimentNamesProfilesByWhatSetsThemApart()
    {
        const Scratch scratch;
        const MockService service(refusing("never sent", ""));
        Profiles profiles;
        for (const QString effort : {"low", "high"}) {
            profiles.all.emplace_back(withOptions(service.profile(), "effort=" + effort)).name =
                effort.toStdString();
        }
        profiles.save();
        const QString design = scratch.write(
            "e.json",
            R"({"format":"tacit-experiment","version":1,"game":"speaker","seeds":1,"conditions":{"trials":1},"players":{"builder":["low","high"]}})");
        QCOMPARE(runProgram("tacit-cli", {"run", design, "--out", scratch.path("run")}).status, 0);
        const QString report = runProgram("tacit-cli", {"report", scratch.path("run")}).out;
        VERIFY_CONTAINS(report, "mock-model (effort low)");
        VERIFY_CONTAINS(report, "mock-model (effort high)");
    }

    void aNullOptionIsAskedForAsANumber()
    {
        const Scratch scratch;
        const QString path = scratch.write(
            "e.json",
            R"({"format":"tacit-experiment","version":1,"game":"speaker","seeds":1,"options":{"max_tokens":null}})");
        VERIFY_CONTAINS(runProgram("tacit-cli", {"check", path}).err,
                        "options.max_tokens: expected a number");
    }

    void aRefusedSchemaStopsAStructuredSeat()
    {
        const MockService service(refusing("response_format", "response_format is not supported"));
        const ChatResult result =
            attemptsOf(*makeClient(service.profile()),
                       {.messages = {{"user", "Hi"}}, .schema = typed("object"), .needsSchema = true})
                .back();
        VERIFY_CONTAINS(errorOf(result), "does not take replies=structured. It takes text");
    }
};

TACIT_SUITE(ChoicesTest)

} // namespace tacit::test

#include "choices_test.moc"
