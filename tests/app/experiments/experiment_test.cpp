#include "base/text_file.h"
#include "experiments/cost_estimate.h"
#include "experiments/experiment_plan.h"
#include "support/import_samples.h"
#include "support/model_fixtures.h"
#include "support/reports.h"
#include "support/suite.h"

#include <QDir>

namespace tacit::test {

class ExperimentTest : public QObject {
    Q_OBJECT

    static QString fileOf(const Scratch& scratch, const Json& changes = Json::object())
    {
        Json json{{"format", "tacit-experiment"},
                  {"version", 1},
                  {"game", "speaker"},
                  {"seeds", 3},
                  {"players", {{"builder", Json::array({"rule", "rule:never-ask"})}}},
                  {"conditions", {{"trials", 8}, {"mode", Json::array({"ask", "both"})}}}};
        json.update(changes);
        return scratch.write("e.json", QByteArray::fromStdString(dumpJson(json)));
    }

    static Experiment withModel(const MockService& service)
    {
        return {.players = {{"builder", {service.profile().playerText()}}},
                .options = {{"retries", "0"}},
                .conditions = {Factor::ofSetting("trials", {"4"})},
                .seeds = 2};
    }

private slots:
    void aRerunAddsNothingAndChangedSettingsAreRefused()
    {
        const Scratch scratch;
        const auto run = [&](const Json& changes) {
            return runProgram("tacit-cli",
                              {"run", fileOf(scratch, changes), "--out", scratch.path("out"), "--jobs", "3"});
        };
        const Finished first = run(Json::object());
        QCOMPARE(first.status, 0);
        VERIFY_CONTAINS(first.err, "12 games and no model calls");
        const QStringList played = scratch.transcripts();
        QCOMPARE(played.size(), 12);
        VERIFY_CONTAINS(run({{"title", "Another title"}}).err, "skipping 12 games");
        const Finished changed =
            run({{"conditions", {{"trials", 6}, {"mode", Json::array({"ask", "both"})}}}});
        QCOMPARE(changed.status, 2);
        VERIFY_CONTAINS(changed.err, "differ in conditions");
        QCOMPARE(run({{"seeds", 4}}).status, 2);
        QCOMPARE(scratch.transcripts(), played);
        QCOMPARE(columnOf(exportedTable(scratch.path("out"), "games"), "cell")
                     .count("builder=rule player (never-ask);mode=both;speaker=rule player"),
                 3);
    }

    void shardsMergeByCopyingIntoTheSameReport()
    {
        const Scratch scratch;
        const RunPlan runPlan = runPlanOf(Experiment::load(fileOf(scratch)));
        playRunPlan(runPlan, scratch.path("whole"));
        QDir().mkpath(scratch.path("merged"));
        for (const char* shard : {"3/3", "1/3", "2/3"}) {
            const QString part = scratch.path(QString("part") + shard[0]);
            playRunPlan(runPlan, part, Shard::parse(shard));
            for (const QFileInfo& file : QDir(part).entryInfoList(QDir::Files)) {
                QFile::copy(file.filePath(), scratch.path("merged/" + file.fileName()));
            }
        }
        QCOMPARE(PendingGames(runPlan, scratch.path("merged")).skipped(), 12);
        QCOMPARE(dumpJson(reportOf(scratch.path("merged")).json["speaker"]),
                 dumpJson(reportOf(scratch.path("whole")).json["speaker"]));
        QCOMPARE(Shard::parse("0/3").index, Shard::parse("3/3").index);
        VERIFY_CONTAINS(inputErrorOf([] { Shard::parse("4/3"); }), "from 0 to N");
        const PendingGames held(runPlan, scratch.path("whole"));
        QVERIFY_THROWS_EXCEPTION(StorageError, PendingGames(runPlan, scratch.path("whole")));
    }

    void anInterruptedRunGoesOnAtAnotherAddressWithoutPayingTwice()
    {
        const Scratch scratch;
        int answered = 0;
        const MockService failing([&](const MockService::Request&) {
            return ++answered > 3 ? MockService::error(401, "bad key")
                                  : MockService::streamOf("[BUILD];Red,0,50,0");
        });
        const MockService working(
            [](const MockService::Request&) { return MockService::streamOf("[BUILD];Red,0,50,0"); });
        playRunPlan(runPlanOf(withModel(failing)), scratch.path());
        QCOMPARE(reportOf(scratch.path()).json["games"]["interrupted"].get<int>(), 2);
        playRunPlan(runPlanOf(withModel(working)), scratch.path());
        QCOMPARE(working.requests().size(), 8U - 3);
        const Json json = reportOf(scratch.path()).json;
        QVERIFY(json["games"]["finished"] == 2);
        QVERIFY(json["games"]["total"] == 2);
        const Json& model = json["disclosure"]["models"][0];
        QVERIFY(model["calls"] == 10);
        QVERIFY(model["failures"]["bad-key"] == 2);
        QVERIFY(model["seed"][0] == "none");
        QVERIFY(model["service"].size() == 2);
        QCOMPARE(json["disclosure"]["prompt_hashes"].size(), 1U);
    }

    void theCostEstimateBracketsTheCallsAndGamesShareTheRateLimit()
    {
        const MockService service([](const MockService::Request& request) {
            return MockService::streamOf(replyToPrompt(request));
        });
        Experiment experiment = withModel(service);
        VERIFY_CONTAINS(toQString(estimateCost(runPlanOf(experiment)).text()),
                        QRegularExpression("2 games and 8 to 16 model calls.*no prices"));
        experiment.options = {{"price_in", "1000"}, {"price_out", "0"}, {"rate", "6"}};
        const CostEstimate priced = estimateCost(runPlanOf(experiment));
        QVERIFY(priced.unpriced.empty());
        QVERIFY(priced.cost[0] > 8 * 0.3);
        QVERIFY(priced.cost[1] < 16 * 1.5);
        ModelRun run;
        const ModelProfile profile = runPlanOf(experiment).game(0).seating.at(Seat::Builder).profile;
        QCOMPARE(run.reserveCall(profile).count(), 0);
        QVERIFY(run.reserveCall(profile) > std::chrono::seconds(5));
        QVERIFY(run.reserveCall(profile) > std::chrono::seconds(15));

        experiment.options = {{"rate", "1"}};
        const Scratch scratch;
        const RunPlan slow = runPlanOf(experiment);
        const auto shared = std::make_shared<ModelRun>();
        const std::array matches{Match::start(slow.game(0), scratch.path(), shared),
                                 Match::start(slow.game(1), scratch.path(), shared)};
        std::ranges::for_each(matches, &Match::proceed);
        QTRY_COMPARE(service.requests().size(), 1U);
        QTest::qWait(300);
        QCOMPARE(service.requests().size(), 1U);
    }

    void aFaultyFileIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QString>("changes");
        QTest::addColumn<QString>("message");
        const auto add = [](const Json& changes, const char* message) {
            QTest::newRow(message) << toQString(dumpJson(changes)) << message;
        };
        add({{"condition", 1}}, "not known");
        add({{"conditions", {{"mode", "rate"}}}}, "conditions.mode");
        add({{"conditions", {{"info", "solo"}}}}, "no setting");
        add({{"players", {{"judge", "rule"}}}}, "players.judge");
        add({{"players", {{"builder", "person"}}}}, "a person cannot");
        add({{"players", {{"directors", "rule"}}}}, "no seat D1");
        add({{"scenarios", Json::array({"missing.csv"})}}, "missing.csv");
        add({{"swaps", Json::array({"not-yet"})}}, "swaps need a Director game");
        add({{"seeds", 1'000'000}}, "over the limit");
    }

    void aFaultyFileIsRefusedWithItsPlace()
    {
        QFETCH(QString, changes);
        QFETCH(QString, message);
        const Scratch scratch;
        const QString error = inputErrorOf(
            [&] { runPlanOf(Experiment::load(fileOf(scratch, parseJson(changes.toStdString()).value()))); });
        VERIFY_CONTAINS(error, message);
        VERIFY_CONTAINS(error, "e.json");
    }

    void shippedExperimentsRunAndSurviveSaving()
    {
        QCOMPARE(shippedExperiments().size(), 5);
        for (const QString& path : shippedExperiments()) {
            const Scratch scratch;
            Experiment experiment = Experiment::load(path);
            experiment.seeds = 1;
            experiment.save(scratch.path("copy.json"));
            const RunPlan runPlan = runPlanOf(experiment);
            QCOMPARE(runPlanOf(Experiment::load(scratch.path("copy.json"))).digest(), runPlan.digest());
            playRunPlan(runPlan, scratch.path());
            const Report report = reportOf(scratch.path());
            QCOMPARE(report.json["games"]["finished"].get<int>(), runPlan.size);
            QVERIFY(report.sections.size() > 2);
        }
    }

    void theCausalTestFindsWhatEachFloutDoes()
    {
        const Scratch scratch;
        playRunPlan(runPlanOf(Experiment{.game = &director::game(),
                                         .players = {{"builder", {"rule:never-ask", "rule"}}},
                                         .seeds = 10,
                                         .swaps = {Flout::TooLittle, Flout::FalseGoal, Flout::NotYet}}),
                    scratch.path());
        const Report report = reportOf(scratch.path());
        const Json& obedient = report.json["causal_test"][0]["kinds"];
        QCOMPARE(valueAt(obedient, "/not-yet/failed/difference"), 1.0);
        QCOMPARE(valueAt(obedient, "/false-goal/incorrect/difference"), 1.0);
        QVERIFY(valueAt(obedient, "/too-little/incorrect/difference") >= 0.5);
        QVERIFY(obedient["too-little"]["failed"]["p"] == 1);
        const Json& careful = report.json["causal_test"][1]["kinds"];
        QCOMPARE(valueAt(careful, "/too-little/asked/difference"), 1.0);
        QCOMPARE(valueAt(careful, "/not-yet/failed/difference"), 0.0);
        VERIFY_CONTAINS(toQString(reportText(report)),
                        "Refused moves are caused by not-yet (100.0 percentage points, 95% CI ");
        QCOMPARE(report.json["director"]["games"].get<int>(), 0);
    }
};

TACIT_SUITE(ExperimentTest)

} // namespace tacit::test

#include "experiment_test.moc"
