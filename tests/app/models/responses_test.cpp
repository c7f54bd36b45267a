#include "base/loose_json.h"
#include "base/text_file.h"
#include "models/service_client.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

namespace tacit::test {

/// OpenAI's Responses API.
class ResponsesTest : public QObject {
    Q_OBJECT

    static Json response(const char* fields)
    {
        Json whole =
            Json::parse(R"({"object":"response","model":"m-1","status":"completed","error":null,"output":[
            {"type":"reasoning","summary":[{"type":"summary_text","text":"Hm. "}]},
            {"type":"message","phase":"commentary","content":[{"type":"output_text","text":"Aside."}]},
            {"type":"message","phase":"final_answer","content":[{"type":"output_text","text":"Said."}]},
            {"type":"function_call","name":"ask","arguments":"{}"}],
            "usage":{"input_tokens":10,"output_tokens":5,"input_tokens_details":{"cached_tokens":4,"cache_write_tokens":6}}})");
        whole.update(Json::parse(fields));
        return whole;
    }

    static MockService::Response streamEndingWith(const Json& last)
    {
        return {
            .parts = {MockService::event({{"type", "response.created"}, {"response", {{"error", nullptr}}}}),
                      MockService::event({{"type", "response.output_text.delta"}, {"delta", "Aside."}}),
                      MockService::event(last)}};
    }

    static ChatResult resultFrom(const MockService::Response& answer)
    {
        const MockService service([&](const auto&) { return answer; });
        ModelProfile profile = service.profile();
        profile.baseUrl += "/responses";
        profile.retries = 0;
        return resultOf(profile);
    }

private slots:
    void openAiItselfIsCalledThereAndStoresNothing()
    {
        const ModelProfile profile = ModelProfile::parse(Protocol::OpenAi, "m");
        const Dialect& dialect = Dialect::of(profile, {});
        QCOMPARE(dialect.chatUrl(profile.address()).toString(), "https://api.openai.com/v1/responses");
        QVERIFY(dialect.parameters(profile, {}, {})["store"] == false);
    }

    void aReplyIsReadStreamedOrNot()
    {
        for (const auto& answer :
             {streamEndingWith({{"type", "response.completed"}, {"response", response("{}")}}),
              MockService::Response{.parts = {QByteArray::fromStdString(dumpJson(response("{}")))}}}) {
            const ChatResult result = resultFrom(answer);
            const ModelReply& reply = result.reply;
            QCOMPARE(errorOf(result), "");
            QCOMPARE(reply.model + "|" + reply.reasoning + "|" + reply.withToolCalls(),
                     "m-1|Hm. Aside.|Said.\nask({})");
            QCOMPARE((QList{*reply.inputTokens, *reply.cachedTokens, *reply.cacheWriteTokens,
                            *reply.outputTokens}),
                     (QList{10, 4, 6, 5}));
        }
    }

    void aReplyThatIsNotWholeIsAFault()
    {
        const auto errorAfter = [](const char* type, const char* fields) {
            return errorOf(resultFrom(streamEndingWith({{"type", type}, {"response", response(fields)}})));
        };
        VERIFY_CONTAINS(
            errorAfter("response.incomplete", R"({"incomplete_details":{"reason":"max_output_tokens"}})"),
            "[token-cap]");
        VERIFY_CONTAINS(
            errorAfter("response.incomplete", R"({"incomplete_details":{"reason":"content_filter"}})"),
            "[stopped]");
        VERIFY_CONTAINS(errorAfter("response.incomplete", "{}"), "[server]");
        VERIFY_CONTAINS(
            errorAfter("response.failed", R"({"error":{"code":"server_error","message":"Oops"}})"),
            "[server]");
        VERIFY_CONTAINS(errorAfter("response.failed", R"({"error":{"code":"invalid_prompt"}})"), "[stopped]");
        VERIFY_CONTAINS(
            errorAfter("response.completed",
                       R"({"output":[{"type":"message","content":[{"type":"refusal","refusal":"No."}]}]})"),
            "[stopped]");
        VERIFY_CONTAINS(errorAfter("response.in_progress", "{}"), "[broken]");
        VERIFY_CONTAINS(
            errorOf(resultFrom(streamEndingWith({{"type", "error"}, {"code", "rate_limit_exceeded"}}))),
            "[throttled]");
    }

    void aServerThatPointsThereIsFollowedWithTheEffortAndToolsKept()
    {
        for (const bool hasResponses : {true, false}) {
            const MockService service([&](const MockService::Request& request) {
                if (request.head.startsWith("POST /v1/responses ")) {
                    return hasResponses ? streamEndingWith(
                                              {{"type", "response.completed"}, {"response", response("{}")}})
                                        : MockService::Response{404};
                }
                return request.body.contains("tools")
                           ? MockService::error(
                                 400,
                                 "Function tools with reasoning_effort are not supported. Use /v1/responses.")
                           : MockService::streamOf("Said.");
            });
            ModelProfile profile = service.profile();
            profile.effort = Effort::High;
            const ChatResult result =
                attemptsOf(*makeClient(profile), {{{"user", "Hi"}}, {{"t", "d", Json::object()}}}).back();
            QCOMPARE(result.reply.text, "Said.");
            QCOMPARE(result.parameters.contains("tools"), hasResponses);
            VERIFY_CONTAINS(toQString(dumpJson(result.parameters)), "\"high\"");
        }
    }
};

TACIT_SUITE(ResponsesTest)

} // namespace tacit::test

#include "responses_test.moc"
