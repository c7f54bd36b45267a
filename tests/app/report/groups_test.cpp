#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "experiments/experiment_plan.h"
#include "support/import_samples.h"
#include "support/mock_service.h"
#include "support/reports.h"
#include "support/suite.h"

namespace tacit::test {

/// Which games a report counts, and which it averages together.
class GroupsTest : public QObject {
    Q_OBJECT

    static Experiment twoBuilders(int seeds)
    {
        return {.players = {{"builder", {"rule", "rule:never-ask"}}},
                .conditions = {Factor::ofSetting("trials", {"4"})},
                .seeds = seeds};
    }

    static std::string sizesIn(const Json& part)
    {
        std::multiset<int> sizes;
        std::ranges::for_each(part["conditions"],
                              [&](const Json& group) { sizes.insert(group["games"].get<int>()); });
        return fmt::format("{}", fmt::join(sizes, " "));
    }

    /// One trial, which this reply gets right.
    static QString oneTrial(const Scratch& scratch)
    {
        return scratch.write("trial.json",
                             R"({"format":"tacit-stimuli","version":1,"items":[{"id":"t","kind":"full",
            "text":"Put a red block in the middle.","goal":[["red",[4,0,4]]]}]})");
    }
    static constexpr const char* rightBuild = "[BUILD];Red,0,50,0";
    static constexpr const char* wrongBuild = "[BUILD];Blue,0,50,0";

private slots:
    void aJobThatWasPlayedTwiceCountsOnce()
    {
        const Scratch scratch;
        playRunPlan(runPlanOf(twoBuilders(4)), scratch.path("a"));
        playRunPlan(runPlanOf(twoBuilders(4)), scratch.path("b"), {0, 2});
        const Report shards = reportOf(scratch.path());
        QCOMPARE(shards.json["speaker"]["score"]["n"].get<int>(), 8);
        QCOMPARE(shards.json["set_aside"].size(), 4U);
        VERIFY_CONTAINS(toQString(reportText(shards)),
                        "4 games of jobs that were played twice are set aside");

        playRunPlan(runPlanOf(twoBuilders(6)), scratch.path("longer"));
        const Json rerun = reportOf(scratch.path()).json;
        QCOMPARE(sizesIn(rerun["speaker"]), "6 6");
        QVERIFY(rerun["games"]["finished"] == 12);
        QVERIFY(rerun["games"]["set_aside"] == 12);
        const auto rows = exportedTable(scratch.path(), "games");
        QCOMPARE(columnOf(rows, "repeat_of").count(""), 12);
        QCOMPARE(columnOf(rows, "factor_builder").count("rule player (never-ask)"), 10);
    }

    void aPlayerWhoIsNamedTwiceOnPurposeIsNoRepeat()
    {
        const Scratch scratch;
        Experiment experiment = twoBuilders(3);
        experiment.players["builder"] = {"rule", "rule"};
        playRunPlan(runPlanOf(experiment), scratch.path());
        QCOMPARE(sizesIn(reportOf(scratch.path()).json["speaker"]), "3 3");
    }

    void aLooseGameLeavesAnExperimentsCellsAlone()
    {
        const Scratch scratch;
        Experiment experiment = twoBuilders(3);
        experiment.players["builder"] = {"rule", "rule"};
        experiment.conditions.push_back({"stakes", {{"low", {}}, {"high", {{"points_right", "20"}}}}});
        playRunPlan(runPlanOf(experiment), scratch.path());
        playOut({.game = &speaker::game(), .settings = {{"trials", "4"}}, .seed = Seed{1}}, scratch.path());
        QCOMPARE(sizesIn(reportOf(scratch.path()).json["speaker"]), "1 3 3 3 3");
    }

    void whateverCanChangeAResultSplitsGroupsAndIsAColumn_data()
    {
        QTest::addColumn<QString>("column");
        for (const char* column :
             {"builder_temperature", "builder_effort", "builder_tools", "builder_answered_as", "prompts"}) {
            QTest::newRow(column) << column;
        }
    }

    void whateverCanChangeAResultSplitsGroupsAndIsAColumn()
    {
        QFETCH(QString, column);
        const Scratch scratch;
        const auto forget = qScopeGuard([] { removePath(userDataFolder() + "/prompts"); });
        bool isChanged = false;
        const MockService service([&](const auto&) {
            auto response = MockService::streamOf(isChanged ? wrongBuild : rightBuild);
            for (QByteArray& part : response.parts) {
                part.replace("mock-model-1",
                             isChanged && column == "builder_answered_as" ? "newer" : "older");
            }
            return response;
        });
        PlayerSpec builder = PlayerSpec::model(service.profile());
        builder.profile.temperature = 0;
        const auto playTwo = [&] {
            for (const Seed seed : {Seed{1}, Seed{2}}) {
                playOut({.game = &speaker::game(),
                         .scenarios = {oneTrial(scratch)},
                         .item = "t",
                         .seed = seed,
                         .seats = {{Seat::Builder, builder}}},
                        scratch.path());
            }
        };
        playTwo();
        isChanged = true;
        const std::map<QString, ModelOptions> options{{"builder_temperature", {{"temperature", "1"}}},
                                                      {"builder_effort", {{"effort", "high"}}},
                                                      {"builder_tools", {{"tools", "off"}}}};
        // A price cannot change a result.
        builder.setOptions(options.contains(column) ? options.at(column) : ModelOptions{{"price_in", "1"}});
        if (column == "prompts") {
            saveText(userDataFolder() + "/prompts/speaker-builder.txt",
                     readText(resourcePath("prompts/speaker-builder.txt")) + "Be quick.\n");
        }
        playTwo();
        const Json speaker = reportOf(scratch.path()).json["speaker"];
        QCOMPARE(sizesIn(speaker), "2 2");
        QCOMPARE(valueAt(speaker, "/comparisons/0/difference"), 20.0);
        QVERIFY(!speaker["conditions"][1]["name"].get<std::string>().ends_with("#2"));
        const QStringList cells = columnOf(exportedTable(scratch.path(), "games"), column);
        QVERIFY2(cells[0] == cells[1], qPrintable(cells.join(u'|')));
        QVERIFY2(cells[2] == cells[3], qPrintable(cells.join(u'|')));
        QVERIFY2(cells[0] != cells[2], qPrintable(cells.join(u'|')));
    }

    void aGapThatATokenCapCouldExplainIsNoFinding()
    {
        const Scratch scratch;
        // Both are right in every second reply, but the wrong replies of one are too long for its cap.
        std::map<std::string, int> calls;
        bool isReallyBetter = false;
        const MockService service([&](const MockService::Request& request) {
            const std::string model = request.body["model"];
            const bool isCapped = model == "capped";
            const bool isRight = ++calls[model] % 2 == 0 || (isCapped && isReallyBetter);
            return MockService::streamOf(isRight ? rightBuild : wrongBuild, Protocol::OpenAi,
                                         isCapped && !isRight ? "length" : "stop");
        });
        const std::string address = "@" + service.root().toStdString() + "/v1";
        const RunPlan runPlan = runPlanOf(Experiment{
            .players = {{"builder", {"openai:capped" + address, "openai:free" + address}}},
            .conditions = {Factor::ofSetting("trials", {"1"}), Factor::ofSetting("brief", {"pragmatic"})},
            .scenarios = {{oneTrial(scratch)}},
            .seeds = 20});
        const auto capped = [&] { return reportOf(scratch.path("run")).json["speaker"]["conditions"][0]; };
        playRunPlan(runPlan, scratch.path("run"));
        QVERIFY(capped()["lost_games"] == 10);
        QVERIFY(capped()["games"] == 10);
        VERIFY_CONTAINS(toQString(reportText(reportOf(scratch.path("run")))), "capped [10 games lost]");
        while (capped()["lost_games"] > 0) {
            playRunPlan(runPlan, scratch.path("run"));
        }
        const Report report = reportOf(scratch.path("run"));
        const Json& test = report.json["speaker"]["comparisons"][0];
        QVERIFY(capped()["repeated_calls"] >= 10);
        QVERIFY(test["p_holm"] < 0.05);
        QVERIFY(test["significant"] == false);
        QVERIFY(!toQString(reportText(report)).contains("real difference"));
        VERIFY_CONTAINS(toQString(reportText(report)), "repeated calls could explain the gap");

        isReallyBetter = true;
        playRunPlan(runPlan, scratch.path("again"));
        VERIFY_CONTAINS(toQString(reportText(reportOf(scratch.path("again")))),
                        "The difference was significant in 1 of 1");
    }

    void oneFloutedActionIsNoFindingAndShowsBothCounts()
    {
        const Scratch scratch;
        playRunPlan(runPlanOf(Experiment{.game = &director::game(), .seeds = 4}), scratch.path());
        playOut({.settings = {{"turns", "1"}},
                 .seed = Seed{9},
                 .seats = {{Seat::Builder, PlayerSpec::parse("rule:never-ask")},
                           {Seat::D1, PlayerSpec::parse("rule:flout-quality")},
                           {Seat::D2, PlayerSpec::parse("rule:flout-quality")},
                           {Seat::D3, PlayerSpec::parse("rule:flout-quality")}}},
                scratch.path());
        const Report report = reportOf(scratch.path());
        const Json& loud = report.json["theorem1"]["sources"].back()["failed_difference"];
        QVERIFY2(loud["n_flouted"] == 1, dumpJson(loud).c_str());
        QVERIFY2(loud["n_clean"] > 20, dumpJson(loud).c_str());
        const QString text = toQString(reportText(report));
        VERIFY_CONTAINS(text, "too little to tell: 1 action after such a flout");
        VERIFY_CONTAINS(text, QString("and %1 after clean words").arg(loud["n_clean"].get<int>()));
        QVERIFY(!text.contains("After a flout of"));
    }

    void craftsFigureStandsOnlyBesideItsOwnConditions()
    {
        for (const auto& [key, value, entries] : {std::tuple{"start", "empty", 1U},
                                                  {"start", "layer1", 0U},
                                                  {"start", "random", 0U},
                                                  {"memory", "all", 0U}}) {
            const Scratch scratch;
            playOut({.preset = "craft",
                     .settings = {{"level", "published"}, {"assist", "oracle"}, {key, value}},
                     .seed = Seed{1}},
                    scratch.path());
            QCOMPARE(reportOf(scratch.path()).json["director"]["published"].size(), entries);
        }
    }
};

TACIT_SUITE(GroupsTest)

} // namespace tacit::test

#include "groups_test.moc"
