#include "base/text_file.h"
#include "game/summary.h"
#include "match/dialogue_line.h"
#include "support/fixtures.h"
#include "support/mock_service.h"
#include "support/suite.h"

namespace tacit::test {

class MatchTest : public QObject {
    Q_OBJECT

    static GameRequest withBuilder(const PlayerSpec& builder, int turns = 2)
    {
        return {.settings = {{"turns", std::to_string(turns)}},
                .seed = Seed{1},
                .seats = {{Seat::Builder, builder}}};
    }

    static std::string outcomesOf(const Game& game)
    {
        std::string text;
        for (const TurnResult& result : game.results()) {
            text += (text.empty() ? "" : " ") + std::string(nameOf(result.outcome));
        }
        return text;
    }

private slots:
    void aCallIsKeptExactlyButNeverItsKey()
    {
        qputenv("TACIT_KEY_127_0_0_1", "sk-test-secret-1234");
        const MockService service([](const MockService::Request& request) {
            return MockService::streamOf(
                request.system().starts_with("You are the Builder")
                    ? "CLARIFY:Which one?"
                    : "<think>my secret plan</think><message>Hello {{board}}.</message>");
        });
        const Scratch scratch;
        GameRequest request =
            quickRequest(director::game(), std::nullopt, PlayerSpec::model(service.profile()));
        request.settings = {{"turns", "3"}, {"personas", "on"}};
        const Transcript transcript = readTranscript(playOut(request, scratch.path())->opened().path);
        QCOMPARE(outcomesOf(transcript.game), "asked asked asked");
        QVERIFY(!readBytes(transcript.path).contains("sk-test"));
        QCOMPARE(transcript.header.prompts.size(), 2U);

        std::map<Seat, std::vector<ChatMessage>> messages;
        std::size_t calls = 0;
        for (const Entry& entry : transcript.entries) {
            if (const auto* call = std::get_if<ModelCall>(&entry.content)) {
                messages[call->seat] = call->messages.appliedTo(messages[call->seat]);
                Json request = call->parameters;
                for (const ChatMessage& message : messages[call->seat]) {
                    request["messages"].push_back({{"role", message.role}, {"content", message.content}});
                }
                QCOMPARE(dumpJson(request), dumpJson(service.requests().at(calls++).body));
                QVERIFY(dumpJson(request).find("secret plan") == std::string::npos);
            }
        }
        QCOMPARE(calls, 12U);
        VERIFY_CONTAINS(toQString(service.requests().back().lastMessage()), "Hello {{board}}.");
        VERIFY_CONTAINS(toQString(messages[Seat::D1].front().content),
                        toQString(transcript.header.seats.at(Seat::D1).persona));
        const History history(transcript);
        QCOMPARE(dialogueLineOf(history, 1, std::nullopt).reasoning, "my secret plan");
        QCOMPARE(dialogueLineOf(history, 1, Seat::Builder).reasoning, "");
    }

    void aReplyThatCannotBeReadGetsOneReminder()
    {
        const Scratch scratch;
        const auto script = PlayerSpec::parse(
            "script:" + scratch.write("s.txt", "Hm.\r\nCLARIFY:Where?\r\n\r\nHm.\r\nDONE\r\n").toStdString());
        const auto match = playOut(withBuilder(script), scratch.path());
        QCOMPARE(outcomesOf(match->game()), "asked malformed");
        VERIFY_CONTAINS(
            toQString(readTranscript(match->opened().path).lastMessagesOf(Seat::Builder).back().content),
            "could not be used");
    }

    void anOutageInterruptsAndIsNeverAMove()
    {
        MockService service([](const auto&) { return MockService::streamOf("CLARIFY:Where?"); });
        service.stop();
        const Scratch scratch;
        const auto match = playOut(withBuilder(PlayerSpec::model(service.profile())), scratch.path());
        QCOMPARE(match->phase(), Match::Phase::Interrupted);
        const Transcript paused = readTranscript(match->opened().path);
        QCOMPARE(summarise(paused.game).status, Status::Interrupted);
        QVERIFY(paused.game.results().empty());
        QVERIFY(paused.game.awaitedSeat() == Seat::Builder);
        service.start();
        match->proceed();
        runUntilStill(*match);
        QCOMPARE(outcomesOf(readTranscript(match->opened().path).game), "asked asked");
    }

    void aResumedScriptGoesOnWhereItStopped()
    {
        const Scratch scratch;
        const auto script =
            PlayerSpec::parse("script:" + scratch.write("s.txt", "CLARIFY:One?\n").toStdString());
        auto match = playOut(withBuilder(script), scratch.path());
        VERIFY_CONTAINS(toQString(match->interruption()), "the script ran out after 1 line");
        match.reset();
        scratch.write("s.txt", "CLARIFY:One?\nREMOVE:(0,0):0\n");
        match = Match::resume(scratch.transcripts().at(0));
        match->proceed();
        runUntilStill(*match);
        QCOMPARE(outcomesOf(readTranscript(match->opened().path).game), "asked failed");
    }

    void aStepIsOneActionAndEverythingShownIsOnDisk()
    {
        const Scratch scratch;
        const auto match = Match::start(GamePlan(withBuilder({})), 0, scratch.path());
        std::size_t shown = 0;
        bool onDisk = true;
        connect(match.get(), &Match::saved, this,
                [&] { onDisk = onDisk && readTranscript(match->opened().path).entries.size() >= ++shown; });
        for (const std::size_t entries : {2, 3, 4, 6, 8}) {
            match->step();
            runUntilStill(*match);
            QCOMPARE(match->phase(), Match::Phase::Paused);
            QCOMPARE(shown, entries);
        }
        QVERIFY(onDisk);
        match->abort();
        QCOMPARE(summarise(readTranscript(match->opened().path).game).status, Status::Aborted);
    }

    void aPersonsBadInputIsTurnedBack()
    {
        const Scratch scratch;
        const auto match = playOut(quickRequest(speaker::game(), Seat::Speaker, {}), scratch.path());
        QCOMPARE(match->game().turnLimit(), 10);
        VERIFY_CONTAINS(toQString(offer(*match, Say{std::string(20'001, 'x')}).value()),
                        "over the limit of 20,000");
        QVERIFY(offer(*match, Say{" \n"}));
        QVERIFY(offer(*match, Pass{}));
        QVERIFY(!offer(*match, Say{std::string(20'000, 'x')}));
        QVERIFY(offer(*match, Say{"twice"}));
    }

    void aFullDiskKeepsTheActionUntilThereIsRoom()
    {
        const Scratch scratch;
        const auto match = playOut(quickRequest(speaker::game(), Seat::Speaker, {}), scratch.path());
        const QByteArray before = readBytes(match->opened().path);
        if (!withFilesLimitedTo(before.size() + 20,
                                [&] { offer(*match, Say{"Words that cannot be collected twice."}); })) {
            QSKIP("This needs a limit on file size.");
        }
        QVERIFY(match->phase() == Match::Phase::Interrupted);
        QVERIFY(match->hasUnsaved());
        VERIFY_CONTAINS(toQString(match->interruption()), match->opened().path + ": cannot be written");
        QCOMPARE(readBytes(match->opened().path), before);
        match->proceed();
        runUntilStill(*match);
        QCOMPARE(readBytes(match->opened().path).count(R"("text":"Words that cannot be collected twice.")"),
                 1);
    }
};

TACIT_SUITE(MatchTest)

} // namespace tacit::test

#include "match_test.moc"
