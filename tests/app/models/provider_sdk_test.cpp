#include "base/loose_json.h"
#include "base/text_file.h"
#include "games/director/director_game.h"
#include "games/speaker/speaker_game.h"
#include "models/dialect.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

namespace tacit::test {

/// No hosted service is called in the tests, so the requests are checked against the providers' own SDKs.
class ProviderSdkTest : public QObject {
    Q_OBJECT

    static Json bodyFor(const Dialect& dialect, const ModelProfile& profile, const ChatRequest& request,
                        const Workarounds& taken)
    {
        Json body = dialect.parameters(profile, request.tools, taken);
        if (!request.schema.is_null()) {
            dialect.addSchema(body, request.schema);
        }
        dialect.addMessages(body, request.messages);
        dialect.addCacheMarks(body, profile, request);
        return body;
    }

    static std::vector<ChatRequest> requestsOfEverySeat()
    {
        std::vector<ChatRequest> requests;
        for (const PlayableGame* game : {&speaker::game(), &director::game()}) {
            Game played(GamePlan({.game = game, .seed = Seed{1}}).headerFor(0).setup);
            runToNextSeat(played);
            for (const Seat seat : game->info().seats) {
                for (const Replies replies : {Replies::Text, Replies::Structured}) {
                    requests.push_back(
                        game->promptFor(played.observe(seat),
                                        PlayerSpec::model({.replies = replies}).promptBook(*game, seat), {}));
                }
            }
        }
        return requests;
    }

private slots:
    void everyRequestFitsTheTypesOfItsSdk()
    {
        if (newerTestPython().isEmpty()) {
            QSKIP("This needs the SDKs, which packaging/quickstart test installs.");
        }
        using enum Workaround;
        QByteArrayList lines;
        for (const ChatRequest& request : requestsOfEverySeat()) {
            for (const auto& [api, dialect] : {std::pair{"chat", &openAiDialect()},
                                               {"responses", &responsesDialect()},
                                               {"messages", &anthropicDialect()}}) {
                for (const Effort effort : {Effort::Default, Effort::None, Effort::Max}) {
                    for (const Workarounds& taken :
                         {Workarounds{}, Workarounds{ThinkingBetweenTools, ThinkingBudget}}) {
                        lines << QByteArray::fromStdString(dumpJson(
                            {{"api", api},
                             {"body", bodyFor(*dialect, {.model = "m", .maxTokens = 99, .effort = effort},
                                              request, taken)}}));
                    }
                }
            }
        }
        const Scratch scratch;
        const Finished checked =
            runProgram(newerTestPython(), {sourcePath("tests/peers/sdk_requests.py"),
                                           scratch.write("bodies.jsonl", lines.join('\n'))});
        QCOMPARE(checked.err.right(900) + checked.out.trimmed(), QString::number(lines.size()));
    }
};

TACIT_SUITE(ProviderSdkTest)

} // namespace tacit::test

#include "provider_sdk_test.moc"
