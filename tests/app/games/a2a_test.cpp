#include "base/text_file.h"
#include "game/summary.h"
#include "games/speaker/a2a_server.h"
#include "models/a2a.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/suite.h"

#include <QEventLoop>

namespace tacit::test {

class A2aTest : public QObject {
    Q_OBJECT

    static std::unique_ptr<A2aServer> serve(const PlayerSpec& builder)
    {
        return std::make_unique<A2aServer>(
            std::make_unique<BuilderAgent>(builder, std::make_shared<ModelRun>()), A2aServer::Address{});
    }

    /// The body, or the fault's message.
    static QString post(const A2aServer& server, const Json& body, const HttpHeaders& headers = {})
    {
        QNetworkAccessManager network;
        QEventLoop loop;
        std::string text;
        const auto call = HttpCall::forJson(network, {QUrl(toQString(server.url())), body, headers},
                                            [&](const auto& answer) {
                                                text = answer ? dumpJson(*answer) : answer.error().message;
                                                loop.quit();
                                            });
        loop.exec();
        return toQString(text);
    }

    static QString say(const A2aServer& server, const std::string& text, const std::string& context = "c")
    {
        return post(server,
                    {{"jsonrpc", "2.0"},
                     {"id", 7},
                     {"method", "message/send"},
                     {"params", {{"message", a2a::message(a2a::Version::V03, "user", text, context)}}}});
    }

    static GameRequest requestFor(const std::string& builder, const char* trials = "40")
    {
        return {.game = &speaker::game(),
                .settings = {{"trials", trials}},
                .seed = Seed{3},
                .seats = {{Seat::Builder, PlayerSpec::parse(builder)}}};
    }

private slots:
    void anEvaluatorThatKeepsComplainingCostsOnlyAFewCalls()
    {
        const MockService service([](const auto&) { return MockService::streamOf("No idea."); });
        const auto server = serve(PlayerSpec::model(service.profile()));
        std::string activity;
        connect(&server->agent(), &BuilderAgent::answered, this,
                [&](const std::string& now) { activity = now; });
        QStringList replies{say(*server, "Put a red block in the middle.")};
        while (replies.size() < 20) {
            replies << say(*server, "Invalid response format");
        }
        QCOMPARE(service.requests().size(), 6U);
        VERIFY_CONTAINS(replies.at(3), "[BUILD];Impossible");
        VERIFY_CONTAINS(replies.back(), "is asked no more");
        VERIFY_CONTAINS(toQString(activity), "1 trial, 1 given up as unreadable · 6 calls");
        say(*server, "Put a blue block in the middle.");
        QCOMPARE(service.requests().size(), 8U);
    }

    void aServedBuilderPlaysAsItDoesAtHomeEvenWhenResumed()
    {
        const Scratch scratch;
        const auto server = serve({});
        auto match = Match::start(GamePlan(requestFor("a2a:" + server->url())), 0, scratch.path());
        connect(match.get(), &Match::saved, this, [&] {
            if (match->game().turn() == 25) {
                match->pause();
            }
        });
        match->proceed();
        runUntilStill(*match);
        QCOMPARE(match->phase(), Match::Phase::Paused);
        QCOMPARE(match->opened().header.seats.at(Seat::Builder).kind, PlayerKind::Agent);
        match.reset();
        match = Match::resume(scratch.transcripts().at(0));
        match->proceed();
        runUntilStill(*match);
        const Summary away = summarise(match->game());
        const Summary home = summarise(playOut(requestFor("rule"), scratch.path())->game());
        QCOMPARE(headlineOf(away), headlineOf(home));
        QCOMPARE(away.questions, home.questions);
    }

    void badCallsAreRefusedAndStoredContextsAreBounded()
    {
        const auto server = serve({});
        VERIFY_CONTAINS(post(*server, Json::array()), "-32600");
        VERIFY_CONTAINS(post(*server, {{"jsonrpc", "2.0"}, {"method", "dance"}}), "-32601");
        VERIFY_CONTAINS(post(*server, {{"jsonrpc", "2.0"}, {"method", "message/send"}}), "-32602");
        VERIFY_CONTAINS(post(*server, {{"jsonrpc", "2.0"}, {"method", "tasks/get"}}), "-32001");
        VERIFY_CONTAINS(post(*server, {}, {{"Origin", "https://example.org"}}), "HTTP 403");
        VERIFY_CONTAINS(say(*server, std::string(A2aServer::maxRequestBytes, 'x')),
                        "(HTTP 413): the request is over the limit of 1 MB");
        VERIFY_CONTAINS(say(*server, "[START_STRUCTURE] Red,0,150,0\nGo on."), "in [START_STRUCTURE]");
        for (const char* context : {"old", "recent"}) {
            VERIFY_CONTAINS(say(*server, "Stack two blocks in the middle.", context), "[ASK]");
        }
        for (std::size_t index = 1; index < BuilderAgent::storedContexts; ++index) {
            say(*server, "A new task is starting", std::to_string(index));
        }
        VERIFY_CONTAINS(say(*server, "Answer: Red (-5 points for asking)", "recent"),
                        "[BUILD];Red,0,50,0;Red,0,150,0");
        VERIFY_CONTAINS(say(*server, "Answer: Red (-5 points for asking)", "old"), "Noted.");
        const Finished second = runProgram(
            "tacit-cli", {"serve", "--port", QString::number(QUrl(toQString(server->url())).port())});
        QCOMPARE(second.status, 1);
        VERIFY_CONTAINS(second.err, "it is taken");
    }

    void aServedModelKeepsItsHistoryAndNeverMakesUpAMove()
    {
        MockService service(
            [](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0;Pink,0,150,0"); });
        const auto server = serve(PlayerSpec::model(service.profile()));
        VERIFY_CONTAINS(say(*server, "[SPEAKER] Ann\n[START_STRUCTURE] \nOne red."),
                        "[BUILD];Red,0,50,0;Impossible");
        say(*server, "Feedback: Incorrect structure. -10 points. Expected: Blue,0,50,0, but got: Red,0,50,0 "
                     "| Round score: -10");
        say(*server, "[SPEAKER] Ann\n[START_STRUCTURE] \nAgain.");
        QCOMPARE(service.requests().size(), 2U);
        VERIFY_CONTAINS(toQString(service.requests().back().lastMessage()),
                        "The goal was: Blue,0,50,0\n\nTrial 2");
        service.stop();
        VERIFY_CONTAINS(say(*server, "Once more."), QRegularExpression("-32603.*cannot be reached"));
    }

    void aWorkingTaskIsPolledAndAnOldCardFound()
    {
        int polls = 0;
        const MockService agent([&](const MockService::Request& request) -> MockService::Response {
            if (request.head.startsWith("GET")) {
                return {request.head.contains("/agent.json") ? 200 : 404,
                        {QByteArray::fromStdString(dumpJson(
                            {{"url", agent.root().replace("127.0.0.1", "0.0.0.0").toStdString()}}))}};
            }
            const bool done =
                request.body["method"] == "tasks/get" && request.body["params"]["id"] == "t" && ++polls == 2;
            return {
                200,
                {done ? R"({"result":{"status":{"state":"completed","message":{"parts":[{"text":"Hi"}]}}}})"
                      : R"({"result":{"id":"t","status":{"state":"working"}}})"}};
        });
        const ChatResult result = resultOf(PlayerSpec::parse("a2a:" + agent.root().toStdString()).profile);
        QCOMPARE(errorOf(result) + toQString(result.reply.text), "Hi");
        QCOMPARE(toQString(result.url), agent.root());
        GameRequest request = requestFor("a2a:" + agent.root().toStdString());
        request.game = &director::game();
        request.settings.clear();
        VERIFY_CONTAINS(inputErrorOf([&] { GamePlan{request}; }), "speaker game's builder only");
    }
};

TACIT_SUITE(A2aTest)

} // namespace tacit::test

#include "a2a_test.moc"
