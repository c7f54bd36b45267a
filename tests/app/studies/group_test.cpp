#include "base/text_file.h"
#include "studies/dry_run.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"
#include "support/web_client.h"
#include "web/study_host.h"

namespace tacit::test {

class GroupTest : public QObject {
    Q_OBJECT

    static QString dryRun(const StudyFolder& folder, const CheckedStudy& study, int participants)
    {
        const DryRun run(folder, study, participants);
        QEventLoop loop;
        QString failure;
        connect(&run, &DryRun::ended, &loop, [&](const std::string& cause) {
            failure = toQString(cause);
            loop.quit();
        });
        loop.exec();
        return failure;
    }

private slots:
    void theShippedStudysDryRunFillsGroupsAndCountsThem()
    {
        const Scratch scratch;
        const CheckedStudy study = CheckedStudy::load(shippedStudies().at(3));
        QCOMPARE(dryRun(StudyFolder(scratch.path()), study, 12), "");
        std::map<QString, QStringList> roles;
        for (const Record& person : exportedTable(scratch.path(), "participants")) {
            roles[person["factor_builder"] + " " + person["group"]] << person["role"];
        }
        QCOMPARE(roles.size(), 8U);
        for (auto& [group, own] : roles) {
            own.sort();
            QCOMPARE(own.join(u' '), group.startsWith("person") ? "builder speaker" : "speaker");
        }
        QCOMPARE(columnOf(exportedTable(scratch.path(), "games"), "counted").join(""), "11111111");
        const Report report = reportOf(scratch.path());
        const Json results = report.json["studies"][0];
        QVERIFY(results["blocks"]["building"]["by"]["builder"]["levels"]["person"]["n"] == 4);
        QVERIFY(results["answers"]["understood"]["speaker"]["by"]["builder"]["levels"]["person"]["n"] == 4);
        QCOMPARE(chartsIn(report, "Study").at(0).unit, "try-out group");
        for (const char* words : {"groups of 1 or 2", "varied between groups", "“person” (n = 4)",
                                  "played by another participant", "intervals over groups"}) {
            VERIFY_CONTAINS(toQString(textOf(results, "methods")), words);
        }
    }

    void aGroupsGamesAreOneUnitWhetherTogetherOrAlone()
    {
        const Scratch scratch;
        Json json = pairStudy(Json::parse(R"({"conditions": [{"name": "with", "within": true, "levels": [
            {"name": "each other"}, {"name": "rules", "partners": {"builder": "rule"}}]}]})"));
        QCOMPARE(dryRun(StudyFolder(scratch.path()), checkedSample(json), 5), "");
        QCOMPARE(exportedTable(scratch.path(), "participants").size(), 6);
        QCOMPARE(exportedTable(scratch.path(), "games").size(), 9);
        const Json levels =
            reportOf(scratch.path()).json["studies"][0]["blocks"]["main"]["by"]["with"]["levels"];
        QVERIFY(levels["rules"]["n"] == 3 && levels["each other"]["n"] == 3);
    }

    void aDesignThatCannotBeSeatedIsRefused()
    {
        Json json = pairStudy();
        json["blocks"].push_back(tableStudy()["blocks"][0]);
        VERIFY_CONTAINS(inputErrorOf([&] { checkedSample(json); }),
                        "one game seats 2 participants and another 4");
        VERIFY_CONTAINS(inputErrorOf([] {
                            checkedSample(pairStudy(
                                {{"groups", {{"on_leaving", "stand-in"}, {"stand_in", "experimenter"}}}}));
                        }),
                        "a stand-in is a rule player or a model");
    }

    void codesAndPlacesAreNoPartOfAVersion()
    {
        const std::string version = checkedSample(pairStudy()).version;
        QCOMPARE(checkedSample(pairStudy({{"hosting", {{"places", 99}}}})).version, version);
        QVERIFY(checkedSample(pairStudy({{"groups", {{"on_leaving", "wait"}}}})).version != version);
    }

    void aCrashWhileAGroupIsFormedIsMended()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        const CheckedStudy study = checkedSample(pairStudy());
        auto host = std::make_unique<StudyHost>(folder, study, Reach{});
        const Reach reach = host->reach();
        WebClient first(reach.url());
        WebClient second(reach.url());
        first.enrol();
        second.enrol();
        playTogether({&first, &second}, fromTurn(1));
        host.reset();
        QVERIFY(QDir(scratch.path("groups")).removeRecursively());
        const QString path = folder.roster().participants.back().path;
        const std::string record = readText(path);
        saveText(path, record.substr(0, record.find(R"({"event":"group")")));
        QVERIFY(!folder.roster().participants.back().grouping);
        host = std::make_unique<StudyHost>(folder, study, reach);
        playTogether({&second, &first}, isLastPage);
        const Roster roster = folder.roster();
        QCOMPARE(roster.participants.back().group(), roster.participants.front().group());
        QVERIFY(std::ranges::all_of(roster.participants, &Participant::isComplete));
    }
};

TACIT_SUITE(GroupTest)

} // namespace tacit::test

#include "group_test.moc"
