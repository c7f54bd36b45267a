#include "base/text_file.h"
#include "models/profiles.h"
#include "players/builder_tools.h"
#include "support/fixtures.h"
#include "support/model_fixtures.h"
#include "support/service_faults.h"
#include "support/suite.h"

#include <QDirIterator>

namespace tacit::test {

class PaidGamesTest : public QObject {
    Q_OBJECT

    static GameRequest requestFor(const PlayableGame* game, const ModelProfile& profile)
    {
        GameRequest request{.game = game,
                            .settings = {{game == &speaker::game() ? "trials" : "turns", "6"}},
                            .seed = Seed{4}};
        for (const Seat seat : game->info().seats) {
            request.seats[seat] = PlayerSpec::model(profile);
        }
        return request;
    }

    static MockService::Response cleanReply(const MockService::Request& request)
    {
        return MockService::streamOf(replyToPrompt(request), request.protocol());
    }

    static std::vector<Event> eventsIn(const QString& path)
    {
        std::vector<Event> events;
        for (const Entry& entry : readTranscript(path).entries) {
            if (const auto* event = std::get_if<Event>(&entry.content)) {
                events.push_back(*event);
            }
        }
        return events;
    }

private slots:
    void withOneCallInThreeFailingTheOutcomesAreACleanRuns()
    {
        const Scratch scratch;
        const MockService clean(cleanReply);
        for (const Protocol protocol : {Protocol::OpenAi, Protocol::Anthropic, Protocol::Ollama}) {
            std::vector<MockService::Response> faults;
            for (const ServiceFault& fault : serviceFaults()) {
                if (fault.mayPass && (fault.protocol == protocol || fault.response.status != 200)) {
                    faults.push_back(fault.response);
                }
            }
            std::size_t calls = 0;
            const MockService flaky([&](const MockService::Request& request) {
                return ++calls % 3 == 0 ? faults.at(calls / 3 % faults.size()) : cleanReply(request);
            });
            for (const PlayableGame* game : {&speaker::game(), &director::game()}) {
                const auto expected = playOut(requestFor(game, clean.profile(protocol)), scratch.path());
                const auto played = playOut(requestFor(game, flaky.profile(protocol)), scratch.path());
                QCOMPARE(played->interruption(), "");
                QCOMPARE(played->game().results().size(), 6U);
                QVERIFY(eventsIn(played->opened().path) == eventsIn(expected->opened().path));
                QVERIFY(readTranscript(played->opened().path).usage().failedCalls > 3);
            }
        }
    }

    void aGameKilledAfterAnyLinePaysForNoCallTwice()
    {
        const Scratch scratch;
        const MockService service(cleanReply);
        const QString whole =
            playOut(requestFor(&speaker::game(), service.profile()), scratch.path())->opened().path;
        const std::size_t calls = service.requests().size();
        QVERIFY(std::ranges::any_of(service.requests(), [](const auto& request) {
            return request.lastMessage().starts_with("Your reply could not");
        }));
        const QByteArrayList lines = readBytes(whole).trimmed().split('\n');
        for (qsizetype kept = 1; kept < lines.size(); ++kept) {
            const QString path =
                scratch.write(QString("%1/cut.tacit.jsonl").arg(kept), lines.first(kept).join('\n') + '\n');
            const auto before =
                service.requests().size() - static_cast<std::size_t>(readTranscript(path).usage().calls);
            const auto match = Match::resume(path);
            match->proceed();
            runUntilStill(*match);
            QVERIFY(eventsIn(path) == eventsIn(whole));
            QCOMPARE(service.requests().size() - before, calls);
        }
    }

    void aBatchStopsAtItsLimitAndGoesOnFromTheCommandLine()
    {
        qputenv("TACIT_KEY_127_0_0_1", "sk-test-secret-1234");
        const Scratch scratch;
        const MockService service([](const MockService::Request& request) {
            return request.body.contains("tools")
                       ? MockService::error(400, "No tools for sk-test-secret-1234")
                       : MockService::streamOf("[BUILD];Red,0,50,0");
        });
        // Each call has 11 tokens in and 7 out, and so costs 25 cents.
        const Finished stopped = runProgram(
            "tacit-cli",
            {"play", "speaker", "--out", scratch.path(), "--games", "3", "--set", "trials=3", "--seat",
             "builder=" + toQString(service.profile().playerText()), "--option", "temperature=0", "--option",
             "price_in=10000", "--option", "price_out=20000", "--spend-limit", "1"});
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.err, "the spending limit of $1.00 is reached, with $1.00 spent");
        VERIFY_CONTAINS(stopped.err, "rejects \"tools\"");
        VERIFY_CONTAINS(stopped.err, "1 game not started");
        QCOMPARE(service.requests().size(), 5U);

        VERIFY_CONTAINS(runProgram("tacit-cli", {"resume", scratch.path(), "--option", "effort=low"}).err,
                        "a game keeps the temperature, effort");
        QCOMPARE(runProgram("tacit-cli", {"resume", scratch.path(), "--spend-limit", "0.25"}).status, 1);
        QCOMPARE(service.requests().size(), 5U);
        const Finished resumed = runProgram("tacit-cli", {"resume", scratch.path()});
        QCOMPARE(resumed.status, 0);
        VERIFY_CONTAINS(resumed.err, "usage: 2 calls · 36 tokens · $0.50");
        const QStringList rows =
            runProgram("tacit-cli", {"export", scratch.path(), "--table", "games"}).out.split(u'\n');
        VERIFY_CONTAINS(rows.at(1), ",4,1,33,21,0.75");
        VERIFY_CONTAINS(rows.at(2), ",3,0,33,21,0.75");
        QByteArray written = (stopped.err + stopped.out).toUtf8();
        for (QDirIterator files(scratch.path(), QDir::Files); files.hasNext();) {
            written += readBytes(files.next());
        }
        QVERIFY(written.contains(R"("dropped":["tools"])"));
        QVERIFY(!written.contains("secret"));
    }

    void aBlockedPromptStopsOnlyItsOwnGame()
    {
        const Scratch scratch;
        int calls = 0;
        const MockService service([&](const auto&) {
            return ++calls == 1 ? MockService::error(403, "Your input was flagged")
                                : MockService::streamOf("[BUILD];Red,0,50,0");
        });
        const Finished run = runProgram(
            "tacit-cli", {"play", "speaker", "--out", scratch.path(), "--games", "3", "--set", "trials=1",
                          "--seat", "builder=" + toQString(service.profile().playerText())});
        QCOMPARE((QList{run.out.count("\tinterrupted"), run.out.count("\tfinished")}),
                 (QList<qsizetype>{1, 2}));
    }

    void aLimitWithoutPricesPausesUntilTheyAreSet()
    {
        const Scratch scratch;
        const MockService service(cleanReply);
        Profiles profiles{{service.profile()}};
        ModelProfile& profile = profiles.all[0];
        profile.name = "lab";
        profile.spendingLimit = 1;
        profiles.save();
        const auto match = playOut(requestFor(&director::game(), profile), scratch.path());
        VERIFY_CONTAINS(toQString(match->interruption()), "cost of a call is not known");
        profile.inputPrice = 10000;
        profile.outputPrice = 20000;
        profile.temperature = 1;
        profiles.save();
        match->proceed();
        runUntilStill(*match);
        VERIFY_CONTAINS(toQString(match->interruption()), "with $1.00 spent");
        QCOMPARE(service.requests().size(), 4U);
        QVERIFY(!service.requests().back().body.contains("temperature"));
        QCOMPARE(readTranscript(match->opened().path).usage().cost, std::nullopt);
    }

    void aCutOffReplyIsNotScoredAndSparesTheNextGame()
    {
        const Scratch scratch;
        int calls = 0;
        const MockService service([&](const auto&) {
            return MockService::streamOf("[BUILD];Red,0,50,0", Protocol::OpenAi,
                                         ++calls == 1 ? "length" : "");
        });
        const Finished run = runProgram(
            "tacit-cli", {"play", "speaker", "--out", scratch.path(), "--games", "2", "--set", "trials=1",
                          "--seat", "builder=" + toQString(service.profile().playerText())});
        VERIFY_CONTAINS(run.out, QRegularExpression("interrupted\t0 points.*\n.*finished\t-10 points"));
        VERIFY_CONTAINS(run.err, "token cap");
    }

    void aToolCallStandsForItsLine_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("line");
        QTest::newRow("build") << "build"
                               << R"({"blocks":[{"color":"red","x":-100.0,"y":"50","z":0}]})"
                               << "[BUILD];Red,-100,50,0";
        QTest::newRow("list in a string")
            << "build" << toQString(dumpJson({{"blocks", R"(["Red,0,50,0"])"}})) << "[BUILD];Red,0,50,0";
        QTest::newRow("off the grid") << "build"
                                      << R"({"blocks":[{"color":"red","x":1,"y":2,"z":3}]})"
                                      << "[BUILD];Red,1,2,3";
        QTest::newRow("ask") << "ask"
                             << R"({"question":"How\nmany?"})"
                             << "[ASK];How many?";
        QTest::newRow("place") << "place"
                               << R"({"color":"Green","size":"large","row":0,"column":1,"layer":2,
            "other_row":1,"other_column":1,"understood":"So."})"
                               << "PLACE:gl:(0,1):2:(1,1):CONFIRM:So.";
        QTest::newRow("remove") << "remove"
                                << R"({"row":2,"column":0,"layer":0,"other_row":null})"
                                << "REMOVE:(2,0):0";
        QTest::newRow("no blocks") << "build"
                                   << "{}"
                                   << "";
        QTest::newRow("half a block") << "build"
                                      << R"({"blocks":[{"color":"red","x":0}]})"
                                      << "";
        QTest::newRow("bad JSON") << "place"
                                  << R"({"color":)"
                                  << "";
        QTest::newRow("unknown") << "dance"
                                 << "{}"
                                 << "";
    }

    void aToolCallStandsForItsLine()
    {
        QFETCH(QString, name);
        QFETCH(QString, arguments);
        QFETCH(QString, line);
        const bool onGrid = name == "build" || name == "ask";
        const Observation seen = onGrid ? Observation(speaker::Observation{}) : director::Observation{};
        const ToolCall call{name.toStdString(), arguments.toStdString()};
        const auto called = actionInReply({.toolCalls = {call}}, seen);
        QCOMPARE(called.has_value(), !line.isEmpty());
        const ModelReply written{onGrid ? "[BUILD];Blue,0,50,0" : "REMOVE:(1,1):1"};
        const auto expected = actionInReply(line.isEmpty() ? written : ModelReply{line.toStdString()}, seen);
        QVERIFY(expected);
        QVERIFY(actionInReply({.text = written.text, .toolCalls = {call}}, seen) == expected);
        const std::string unparsed = fmt::format(R"(<tool_call>{{"name":"{}","arguments":{}}}</tool_call>)",
                                                 call.name, call.arguments);
        QCOMPARE(actionInReply({unparsed}, seen).value_or(Unreadable{}), called.value_or(Unreadable{}));
    }
};

TACIT_SUITE(PaidGamesTest)

} // namespace tacit::test

#include "paid_games_test.moc"
