#include "base/data_files.h"
#include "base/text_file.h"
#include "labels/reader_check.h"
#include "match/dialogue_line.h"
#include "match/live_reading.h"
#include "match/reading_view.h"
#include "support/import_samples.h"
#include "support/model_fixtures.h"
#include "support/reader_fixtures.h"
#include "support/reports.h"
#include "support/suite.h"

namespace tacit::test {

/// The model is a mock throughout.
class ModelReaderTest : public QObject {
    Q_OBJECT

    /// Two trials whose goal is two red blocks in the middle, with words that the grammar cannot read.
    static GameRequest germanOrder(const Scratch& scratch)
    {
        const QString list = scratch.write("in/list.json", R"({"format":"tacit-stimuli","version":1,"items":[
            {"id":"a","kind":"full","text":"Zwei rote Steine mittig.","goal":[["red",[4,0,4]],["red",[4,1,4]]]}]})");
        return {.game = &speaker::game(),
                .settings = {{"trials", "2"}},
                .scenarios = {list},
                .seed = Seed{1},
                .seats = {{Seat::Builder, PlayerSpec::parse("rule:never-ask")}}};
    }

    static MockService::Response twoReds()
    {
        return MockService::streamOf(stackReply("Zwei rote", "red", 2));
    }

    static QStringList labelCommand(const QString& folder, const MockService& service)
    {
        return {"label", folder, "--reader", toQString(service.profile().playerText())};
    }

    static const Step& firstWords(const History& history)
    {
        return history.steps()[history.stepOfUtterance(1)];
    }

private slots:
    void itReadsBesideTheGameAndNeverHoldsItUp()
    {
        const Scratch scratch;
        MockService service([](const auto&) {
            MockService::Response response = twoReds();
            response.holdAfter = 1;
            return response;
        });
        const auto match = Match::start(GamePlan(germanOrder(scratch)), 0, scratch.path());
        GameReader reader(service.profile(), match->modelRun(), 2);
        readAlong(reader, *match);
        match->proceed();
        runUntilStill(*match);
        QVERIFY(match->game().ending());
        QVERIFY(reader.tally().labelled == 0);
        service.release();
        QTRY_COMPARE(reader.tally().labelled, 2);

        const History history(readTranscript(match->opened().path));
        const GivenLabels& best = firstWords(history).labels.front();
        QCOMPARE(best.source.source, "reader");
        VERIFY_CONTAINS(toQString(best.source.annotator), QRegularExpression("^mock-model-[0-9a-f]{6}$"));
        QCOMPARE(best.labels.count(Verdict::Kept), 4);
        QCOMPARE(firstWords(history).labels.back().labels.count(Verdict::Unsure), 4);
        QCOMPARE(history.usage().calls, 2);
        QCOMPARE(readingViewOf(history, history.stepOfUtterance(1)).ghosts({}).size(), 2U);
        QCOMPARE(dialogueLineOf(history, history.stepOfUtterance(1), Seat::Builder).source, best.source);
    }

    void storedGamesAreReadOnceAndAStoppedRunGoesOn()
    {
        const Scratch scratch;
        const QString path = playOut(germanOrder(scratch), scratch.path())->opened().path;
        const QByteArray before = readBytes(path);
        int calls = 0;
        const MockService service(
            [&](const auto&) { return ++calls == 2 ? MockService::Response{401} : twoReds(); });
        const Finished stopped = runProgram("tacit-cli", labelCommand(scratch.path(), service));
        QCOMPARE(stopped.status, 1);
        VERIFY_CONTAINS(stopped.err, "the reader stopped");

        // Half of the words are read, and the other half could be anything.
        const Json rates = reportOf(scratch.path()).json["flout_rates"];
        QCOMPARE(rates[0]["source"].get<std::string>(), "reader");
        QVERIFY(rates[0]["unlabelled"] == 1);
        QVERIFY(rates[0]["lower_bound"] == 0);
        QVERIFY(rates[0]["upper_bound"] == 0.5);
        QVERIFY(rates[4]["source"] == "rules");
        QVERIFY(rates[4]["unsure_share"] == 1);
        QVERIFY(rates[4]["rate"]["value"].is_null());

        QCOMPARE(runProgram("tacit-cli", labelCommand(scratch.path(), service)).status, 0);
        QCOMPARE(runProgram("tacit-cli", labelCommand(scratch.path(), service)).status, 0);
        QCOMPARE(calls, 3);
        QCOMPARE(columnOf(exportedTable(scratch.path(), "labels"), "source").count("reader"), 8);
        QCOMPARE(reportOf(scratch.path()).json["disclosure"]["readers"][0]["calls"].get<int>(), 3);
        QCOMPARE(readBytes(path), before);
    }

    void eachPlayerHasFloutRatesOfItsOwn()
    {
        const Scratch scratch;
        playOut({.settings = {{"turns", "2"}},
                 .seed = Seed{1},
                 .seats = {{Seat::D1, PlayerSpec::parse("rule:flout-manner")}}},
                scratch.path());
        std::multiset<std::pair<int, int>> counts;
        const Json rates = reportOf(scratch.path()).json["flout_rates"];
        for (const Json& rate : rates) {
            if (rate["seats"] == "directors" && rate["maxim"] == "manner") {
                counts.emplace(rate["utterances"], rate["flouted"]);
            }
        }
        QVERIFY(counts.size() == 2);
        QVERIFY(counts.begin()->first == 2);
        QVERIFY(counts.begin()->second == 2);
        QCOMPARE(counts.rbegin()->second, 0);
    }

    void anUnusableReplyGetsOneReminderAndThenIsUnsure()
    {
        const Scratch scratch;
        const QString path =
            playOut({.settings = {{"turns", "1"}}, .seed = Seed{1}}, scratch.path())->opened().path;
        const MockService service(
            [](const auto&) { return MockService::streamOf("All four maxims are kept."); });
        QCOMPARE(runProgram("tacit-cli", labelCommand(scratch.path(), service) << "--only-unsure").status, 0);
        QVERIFY(service.requests().empty());
        VERIFY_CONTAINS(runProgram("tacit-cli", labelCommand(scratch.path(), service) << "--jobs=3").err,
                        "replies to 4 utterances could not be used");
        QCOMPARE(service.requests().size(), 8U);
        const History history(readTranscript(path));
        QVERIFY(firstWords(history).labels.front().source.isGrammar());
        QCOMPARE(firstWords(history).labels.back().labels.count(Verdict::Unsure), 4);
    }

    void itsCallsCountTowardTheSpendingLimit()
    {
        const Scratch scratch;
        const MockService service([](const auto&) { return twoReds(); });
        const Finished played = runProgram(
            "tacit-cli", {"play", "speaker", "--out", scratch.path(), "--seed=1", "--set=trials=2",
                          "--reader", toQString(service.profile().playerText()), "--spend-limit=0"});
        VERIFY_CONTAINS(played.out, "finished");
        VERIFY_CONTAINS(played.err, "spending limit");
        QVERIFY(played.status == 1);
        QVERIFY(service.requests().empty());
    }

    void situationsComeOutInTheirOrderAndImportsAreRead()
    {
        const Scratch scratch;
        QByteArray lines;
        for (int count = 1; count <= 5; ++count) {
            lines += QString(R"({"id":"s%1","text":"Rot mal %1","goal":[["red",[4,0,4]]]})"
                             "\n")
                         .arg(count)
                         .toUtf8();
        }
        const QString file = scratch.write("in/s.jsonl", lines);
        const MockService service([](const MockService::Request& request) {
            const std::string asked = request.lastMessage();
            const int count = asked[asked.size() - 2] - '0';
            // The earlier ones take longer.
            return MockService::streamOf(
                fmt::format("{}{}", QString("hm ").repeated(qsizetype{40} * (5 - count)).toStdString(),
                            stackReply("Rot", "red", count)));
        });
        const QString player = toQString(service.profile().playerText());
        const QStringList out = runProgram("tacit-cli", {"read", file, "--reader", player, "--jobs=5"})
                                    .out.split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(out.size(), 5);
        for (int index = 0; index < out.size(); ++index) {
            const Json line = Json::parse(out[index].toStdString());
            QCOMPARE(std::ssize(line["readings"][0]["board"]), index + 1);
            QCOMPARE(line["labels"]["quality"]["value"].get<std::string>(), index == 0 ? "kept" : "flouted");
        }
        QCOMPARE(runProgram("tacit-cli", {"import", file, "--out", scratch.path("games")}).status, 0);
        QCOMPARE(service.requests().size(), 5U);
        QCOMPARE(runProgram("tacit-cli", {"import", file, "--out", scratch.path("games"), "--reader", player})
                     .status,
                 0);
        QCOMPARE(columnOf(exportedTable(scratch.path("games"), "labels"), "source").count("reader"), 20);
        QCOMPARE(runProgram("tacit-cli", {"read", file, "--reader", "rule"}).status, 2);
    }

    void eachServiceGetsTheSchemaUntilItRefusesIt()
    {
        for (const auto& [protocol, pointer] :
             {std::pair{Protocol::OpenAi, "/response_format/json_schema/schema/type"},
              {Protocol::Anthropic, "/output_config/format/schema/type"},
              {Protocol::Ollama, "/format/type"}}) {
            const Json::json_pointer place(pointer);
            const MockService service([&place](const MockService::Request& request) {
                return request.body.contains(place)
                           ? MockService::error(400, "output_config: this is not supported")
                           : MockService::streamOf("ok", request.protocol());
            });
            ModelProfile profile = service.profile(protocol);
            profile.effort = Effort::High;
            const auto client = makeClient(profile);
            const auto attempts = attemptsOf(
                *client, {.messages = {{"user", "Hi"}}, .schema = Json::object({{"type", "object"}})});
            QCOMPARE(attempts.size(), 2U);
            QCOMPARE(attempts.back().dropped, std::set<std::string>{"schema"});
            VERIFY_CONTAINS(toQString(dumpJson(attempts.back().parameters)), "high");
            QVERIFY(attemptsOf(*client).back().dropped.empty());
        }
    }

    void aModelReadsByDefaultOnlyOnceItHasPassed()
    {
        bool readsWell = false;
        const MockService service([&](const MockService::Request& request) {
            return MockService::streamOf(readsWell ? answerToCheck(request)
                                                   : readerReply(R"("statements":[],"readings":[])"));
        });
        Profiles profiles{{service.profile()}, "mock"};
        profiles.all[0].name = "mock";
        QVERIFY(!defaultReaderOf(profiles));
        for (const bool passes : {false, true}) {
            readsWell = passes;
            const ReaderCheck check(profiles.all[0]);
            QTRY_VERIFY(check.result().has_value());
            QCOMPARE(check.result()->passed, passes);
            QCOMPARE(check.result()->right == check.caseCount(), passes);
            profiles.addResult(*check.result());
            QCOMPARE(defaultReaderOf(profiles).has_value(), passes);
        }
        profiles.all[0].temperature = 1;
        QVERIFY(!defaultReaderOf(profiles));
    }

    void gamesOfAnEarlierGrammarAreLabelledAgainAndLoseNothing()
    {
        const Scratch scratch;
        const QString folder = scratch.copyOf("tests/samples/v1/games");
        const auto annotators = [&] { return columnOf(exportedTable(folder, "labels"), "annotator"); };
        const QStringList before = annotators();
        QCOMPARE(firstWords(History(readTranscript(folder + "/speaker.tacit.jsonl"))).labels.back().standing,
                 Standing::EarlierGrammar);
        QCOMPARE(runProgram("tacit-cli", {"label", folder}).status, 0);
        VERIFY_CONTAINS(runProgram("tacit-cli", {"label", folder}).out, "0 utterances labelled");
        QCOMPARE(annotators().count("rules-2"), before.count("rules-2"));
        QCOMPARE(annotators().size() - before.size(), before.count("rules-2"));
        QCOMPARE(firstWords(History(readTranscript(folder + "/speaker.tacit.jsonl"))).labels.back().standing,
                 Standing::Grammar);
    }

    void aChangedLexiconIsAnotherAnnotator()
    {
        const Scratch scratch;
        const QByteArray usual = qgetenv("TACIT_CONFIG_DIR");
        const QByteArray lexicon = readBytes(resourcePath("lexicon/english.txt"));
        const auto restore = qScopeGuard([&] { qputenv("TACIT_CONFIG_DIR", usual); });
        const QString own = toQString(LabelSource::rules().annotator);
        qputenv("TACIT_CONFIG_DIR", scratch.path().toUtf8());
        for (const auto& [added, isSame] :
             {std::pair{"# A note.\r\n", true}, {"color red: zinnober\n", false}}) {
            scratch.write("lexicon/english.txt", lexicon + added);
            QCOMPARE(runProgram("tacit-cli", {"label", scratch.path()}).out.section(u':', 0, 0) == own,
                     isSame);
        }
    }
};

TACIT_SUITE(ModelReaderTest)

} // namespace tacit::test

#include "model_reader_test.moc"
