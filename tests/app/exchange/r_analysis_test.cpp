#include "base/csv.h"
#include "base/text_file.h"
#include "exchange/export.h"
#include "experiments/experiment.h"
#include "stats/t_test.h"
#include "support/fixtures.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"
#include "support/web_crowd.h"

#include <QStandardPaths>
#include <QTest>

namespace tacit::test {

class RAnalysisTest : public QObject {
    Q_OBJECT

    /// Exports the games and runs the script, as its first lines tell the user to. Returns the folder of its
    /// results.
    static QString analysed(const QString& games, const Scratch& scratch)
    {
        GameFolder folder = scanFolder(games);
        exportGames(ExportFormat::Csv, folder, scratch.path("tables"));
        const Finished run =
            runProgram(QStandardPaths::findExecutable("Rscript"),
                       {"-e", "setwd(commandArgs(TRUE)[1]); source('analysis.R')", scratch.path("tables")});
        if (run.status != 0 ||
            !readBytes(scratch.path("tables/games.csv")).startsWith("\xEF\xBB\xBFgame_id")) {
            throw std::runtime_error(run.err.toStdString());
        }
        return scratch.path("tables/analysis");
    }

    static bool isClose(const std::string& cell, const Json& value)
    {
        return std::abs(std::stod(cell) - value.get<double>()) < 1e-8;
    }

private slots:
    void init()
    {
        if (QStandardPaths::findExecutable("Rscript").isEmpty()) {
            QSKIP("This needs R.");
        }
    }

    void theScriptTakesGroupsAsItsUnits()
    {
        const Scratch scratch;
        const HostProcess host(tableStudy(
            {{"participants", 16},
             {"conditions",
              Json::parse(
                  R"([{"name": "length", "levels": [{"name": "one", "settings": {"turns": 1}}, {"name": "two"}]}])")}}));
        WebCrowd(host.address(), 16, {}).wait();
        const Json results = reportOf(host.folder()).json["studies"][0];
        const Json& talks = results["blocks"]["table"]["talk"];
        const auto talk =
            std::ranges::find_if(talks, [](const Json& own) { return own["seats"] == "directors"; });
        const std::map<std::string, Json> reported{
            {"gain", results["blocks"]["table"]},
            {"words of participants as directors", talk->at("measures").at("words")},
            {"answer ease as directors", results["answers"]["ease"]["directors"]}};
        const QString path = analysed(host.folder(), scratch) + "/means.csv";
        const CsvTable means(path, readText(path), {});
        int compared = 0;
        for (const CsvRow& row : means.rows()) {
            if (const auto own = reported.find(means.cell(row, "measure")); own != reported.end()) {
                QVERIFY(isClose(means.cell(row, "mean"),
                                own->second["by"]["length"]["levels"][means.cell(row, "level")]["value"]));
                QCOMPARE(means.cell(row, "n"), "2");
                ++compared;
            }
        }
        QCOMPARE(compared, 6);
    }

    void theScriptFindsTheReportsMeansAndTestsInAMixedDesign()
    {
        const Scratch scratch;
        Json json = sampleStudy({{"lists", 2}});
        json["blocks"][0]["settings"]["trials"] = 4;
        json["conditions"].push_back(Json::parse(
            R"({"name": "Gegenüber", "within": true, "levels": [{"name": "fragt", "partners": {"builder": "rule:always-ask"}}, {"name": "=rät"}]})"));
        json["questionnaires"].push_back(Json::parse(
            R"({"title": "After", "when": "after-each-block", "questions": [{"id": "ease", "kind": "slider", "text": "Easy?"}]})"));
        const CheckedStudy study = checkedSample(json);
        const StudyFolder folder(scratch.path("study"));
        Dice dice(Seed{3}, Purpose::Sample);
        for (int count = 0; count < 13; ++count) {
            takePart(folder, study, dice, [&, own = dice.between(0, 6)](const StudyStep& step) {
                return "Put a red block " +
                       QString("here ")
                           .repeated(own + dice.between(0, 5) + (step.levels.at("stakes") == "plain" ? 0 : 4))
                           .toStdString();
            });
        }
        StudyFolder::note(folder.roster().participants.back(), Exclusion{"Fell asleep"});
        const QString out = analysed(folder.path(), scratch);
        const Json results = reportOf(folder.path()).json["studies"][0];
        const Json& talk = results["blocks"]["main"]["talk"][0]["measures"];
        const std::map<std::string, Json> reported{{"score", results["blocks"]["main"]},
                                                   {"correct", results["blocks"]["main"]["accuracy"]},
                                                   {"words of participants", talk["words"]},
                                                   {"thinking", talk["thinking_seconds"]},
                                                   {"alignment of participants", talk["alignment"]},
                                                   {"answer ease", results["answers"]["ease"]}};

        int compared = 0;
        const CsvTable means(out, readText(out + "/means.csv"), nameList("measure"));
        for (const CsvRow& row : means.rows()) {
            if (const auto own = reported.find(means.text(row, "measure"));
                own != reported.end() && means.text(row, "factor") != "cell") {
                const Json& level = own->second.at("by")
                                        .at(means.text(row, "factor"))
                                        .at("levels")
                                        .at(means.text(row, "level"));
                QVERIFY2(isClose(means.cell(row, "mean"), level["value"]) &&
                             isClose(means.cell(row, "n"), level["n"]),
                         csvLine(row.cells).c_str());
                QVERIFY2(own->first != "words of participants" ||
                             (isClose(means.cell(row, "low"), level["low"]) &&
                              isClose(means.cell(row, "high"), level["high"])),
                         csvLine(row.cells).c_str());
                ++compared;
            }
        }
        QVERIFY(compared >= 18);

        compared = 0;
        const CsvTable tests(out, readText(out + "/tests.csv"), nameList("measure"));
        for (const CsvRow& row : tests.rows()) {
            if (const auto own = reported.find(tests.text(row, "measure")); own != reported.end()) {
                const Json& test = own->second.at("by").at(tests.text(row, "factor")).at("tests").at(0);
                QVERIFY2(isClose(tests.cell(row, "p"), test.at("p")) &&
                             isClose(tests.cell(row, "df"), test.at("df")),
                         csvLine(row.cells).c_str());
                QCOMPARE(test["test"] == "welch", tests.text(row, "factor") == "stakes");
                ++compared;
            }
        }
        // Words and ratings vary by both factors. The score and the times may too.
        QVERIFY(compared >= 4);
        VERIFY_CONTAINS(
            toQString(readText(out + "/models.txt")),
            QRegularExpression(
                "Formula: value ~ factor_\\S+ \\* factor_\\S+ \\+ \\(1.* \\| unit\\) \\+ \\(1 \\| item\\)"));
        QVERIFY(!QDir(out).entryList({"*words-of-participants*over-turns.pdf"}).isEmpty());
    }

    void theScriptFindsAnExperimentsMeans()
    {
        const Scratch scratch;
        playRunPlan(runPlanOf(Experiment::load(sourcePath("scenarios/experiments/2-speaker-questions.json"))),
                    scratch.path("run"));
        const QString out = analysed(scratch.path("run"), scratch);
        const CsvTable means(out, readText(out + "/means.csv"), nameList("measure"));
        std::multiset<double> fromR;
        for (const CsvRow& row : means.rows()) {
            if (means.text(row, "measure") == "score") {
                fromR.insert(std::stod(means.cell(row, "mean")));
            }
        }
        std::multiset<double> own;
        std::ranges::transform(
            reportOf(scratch.path("run")).json["speaker"]["conditions"].get<std::vector<Json>>(),
            std::inserter(own, own.end()), [](const Json& group) { return valueAt(group, "/score"); });
        VERIFY_CONTAINS(toQString(readText(out + "/means.csv")), QRegularExpression("ask rate.*, literal"));
        QCOMPARE(own.size(), 3U);
        QVERIFY(fromR == own);
    }

    void theNextStudyHasTheSizeThatRGives()
    {
        const Finished run = runProgram(
            QStandardPaths::findExecutable("Rscript"),
            {"-e",
             "for (type in c('two.sample', 'paired')) for (power in c(0.8, 0.9)) for (d in 1:30 / 10) "
             "cat(max(2, ceiling(power.t.test(delta = d, power = power, type = type, tol = 1e-9)$n)), '')"});
        QString own;
        for (const bool isPaired : {false, true}) {
            for (const double power : {0.8, 0.9}) {
                for (int tenths = 1; tenths <= 30; ++tenths) {
                    own += QString("%1 ").arg(participantsNeeded(tenths / 10.0, power, isPaired));
                }
            }
        }
        QCOMPARE(own, run.out);
    }
};

TACIT_SUITE(RAnalysisTest)

} // namespace tacit::test

#include "r_analysis_test.moc"
