#include "annotation/queue.h"
#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "charts/chart_drawing.h"
#include "exchange/import.h"
#include "studies/study_version.h"
#include "support/import_samples.h"
#include "support/mock_service.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"

#include <filesystem>

namespace tacit::test {

/// What becomes of a study's data when it is edited, merged, left or withdrawn.
class StudyDataTest : public QObject {
    Q_OBJECT

    static Participant sit(const StudyFolder& folder, const CheckedStudy& study = checkedSample(),
                           int steps = 99)
    {
        ParticipantSession session(folder, study, Entrance{ParticipantKind::Real});
        goThrough(session, steps);
        return *session.participant();
    }

    static void copyOver(const QString& from, const QString& to)
    {
        using std::filesystem::copy_options;
        std::filesystem::copy(QDir(from).filesystemPath(), QDir(to).filesystemPath(),
                              copy_options::recursive | copy_options::overwrite_existing);
    }

    static Json withBuilder(const std::string& player)
    {
        Json study = sampleStudy();
        study["blocks"][0]["partners"]["builder"] = player;
        return study;
    }

private slots:
    void cleanup() { removePath(userDataFolder() + "/prompts"); }

    void twoComputersFoldersCanBeCopiedTogether()
    {
        const Scratch scratch;
        const StudyFolder here(scratch.path("here"));
        const Participant ours = sit(here);
        const Participant theirs = sit(StudyFolder(scratch.path("there")));
        copyOver(scratch.path("there"), here.path());
        QVERIFY(ours.id == theirs.id);
        QVERIFY(here.roster().participants.size() == 2);
        QVERIFY(here.roster().errors.empty());
        for (const char* table : {"participants", "games", "turns", "utterances", "answers"}) {
            const QStringList names = columnOf(exportedTable(here.path(), table), "participant_id");
            QCOMPARE(QSet(names.begin(), names.end()),
                     (QSet{toQString(ours.code()), toQString(theirs.code())}));
        }
        copyOver(here.path(), scratch.path("backup"));
        here.withdraw(ours);
        QCOMPARE(columnOf(exportedTable(here.path(), "games"), "participant_key").join(""),
                 toQString(theirs.key));
        QCOMPARE(sit(here).id, "P003");

        copyOver(scratch.path("backup"), here.path());
        VERIFY_CONTAINS(toQString(here.roster().errors.at(0)), "was withdrawn");
        QCOMPARE(std::ranges::count_if(here.roster().participants, &Participant::isComplete), 2);
        for (const char* table : {"participants", "games", "answers"}) {
            QVERIFY(!columnOf(exportedTable(here.path(), table), "participant_key")
                         .contains(toQString(ours.key)));
        }
    }

    void aGameWhoseParticipantWasOverwrittenIsReportedAndOutlivesTheOthersWithdrawal()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path("study"));
        const Participant lost = sit(StudyFolder(scratch.path("there")));
        const Participant kept = sit(folder, checkedSample(), 1);
        removePath(lost.path);
        copyOver(QFileInfo(lost.path).path(), QFileInfo(kept.path).path());
        VERIFY_CONTAINS(toQString(folder.roster().errors.at(0)), "participant is not here");
        VERIFY_CONTAINS(runProgram("tacit-cli", {"report", folder.path()}).err, "participant is not here");
        {
            // The other's finished game of the same step is not taken for theirs.
            ParticipantSession back(folder, kept);
            back.start();
            QVERIFY(back.match());
            QVERIFY(back.match()->opened().header.study->key == kept.key);
        }
        folder.withdraw(kept);
        QVERIFY(folder.roster().participants.empty());
        QCOMPARE(columnOf(exportedTable(folder.path(), "games"), "participant_key").join(""),
                 toQString(lost.key));
        QCOMPARE(exportedTable(folder.path(), "labels").size(), 4);
    }

    void withdrawalReachesForksAndImportsInOtherFolders()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path("study"));
        const Participant gone = sit(folder);
        const auto fork = [&](const QString& path, const char* out) {
            return runProgram("tacit-cli", {"fork", path, "--utterance", "1", "--say", "secret", "--seat",
                                            "speaker=rule", "--out", scratch.path(out)})
                .out.section(u'\t', 0, 0);
        };
        const QString original = gamesOf(gone).at(0).path;
        QVERIFY(QFileInfo::exists(fork(fork(original, "forks"), "forks of forks")));
        importFiles({original}, scratch.path("library"));
        playOut({.seed = Seed{1}}, scratch.path("forks"));
        folder.withdraw(gone);
        QCOMPARE(scratch.transcripts().size(), 1);
        QVERIFY(QDir(scratch.path("forks of forks")).isEmpty());
        QVERIFY(QDir(scratch.path("library")).isEmpty());
    }

    void aDropoutsGameEndsAndCanBeAnnotated()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        Json study = sampleStudy();
        study["blocks"][0]["settings"]["trials"] = 2;
        {
            ParticipantSession session(folder, checkedSample(study), Entrance{ParticipantKind::Real});
            goThrough(session, 1);
            runUntilStill(*session.match());
            offer(*session.match(), Say{"Put a red block in the middle."});
            runUntilStill(*session.match());
        }
        const auto queued = [&] {
            return queueFor(scanFolder(scratch.path()), LabellingMode::Blind, "Ann").items.size();
        };
        QCOMPARE(queued(), 0U);
        StudyFolder::markDropout(folder.roster().participants.at(0));
        QCOMPARE(exportedTable(scratch.path(), "games").at(0)["status"], "aborted");
        QCOMPARE(queued(), 1U);
    }

    void onlyWhatCanChangeAResultMakesANewVersion()
    {
        const Json study = withBuilder("openai:m@http://127.0.0.1:1/v1");
        const std::string version = checkedSample(study).version;
        Json more = withBuilder("openai:m@http://127.0.0.1:2/v1");
        more.update({{"participants", 60}, {"title", "Renamed"}});
        QCOMPARE(checkedSample(more).version, version);
        QVERIFY(checkedSample(withBuilder("openai:n@http://127.0.0.1:1/v1")).version != version);
        const auto edit = [](const QString& name) {
            saveText(userDataFolder() + "/prompts/" + name,
                     readText(resourcePath("prompts/" + name)) + "Be terse.\n");
        };
        edit("director.txt");
        QCOMPARE(checkedSample(study).version, version);
        edit("speaker-builder.txt");
        QVERIFY(checkedSample(study).version != version);
    }

    void aReturningParticipantKeepsThePromptThatTheyBeganWith()
    {
        const Scratch scratch;
        const MockService service([](const auto&) { return MockService::streamOf("[BUILD];Red,0,50,0"); });
        const StudyFolder folder(scratch.path());
        const Participant begun = sit(folder, checkedSample(withBuilder(service.profile().playerText())), 1);
        saveText(userDataFolder() + "/prompts/speaker-builder.txt",
                 toQString(readText(resourcePath("prompts/speaker-builder.txt")))
                     .replace("=== system ===\n", "=== system ===\nEDITED ")
                     .toStdString());
        ParticipantSession back(folder, begun);
        goThrough(back);
        QVERIFY(back.phase() == ParticipantSession::Phase::Over);
        QVERIFY(!service.requests().at(0).system().starts_with("EDITED"));
        sit(folder, checkedSample(withBuilder(service.profile().playerText())));
        QVERIFY(service.requests().back().system().starts_with("EDITED"));
        QVERIFY(folder.roster().versions().size() == 2);
    }

    void aStudyOfTheFirstReleaseGoesOnInItsVersion()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.copyOf("tests/samples/v1/study"));
        const Participant old = folder.roster().participants.at(0);
        Json study = readStudyJson(folder.studyFile());
        study["participants"] = 40;
        folder.saveStudy(study);
        const Participant next = sit(folder, CheckedStudy::load(folder.studyFile()));
        QVERIFY(next.version == old.version);
        QVERIFY(next.id == "P002");
        QVERIFY(next.isComplete());
        folder.withdraw(old);
        QVERIFY(!QFileInfo::exists(folder.path() + "/participants/P001"));
    }

    void aStandInGetsTheFloorAsOftenAsTheParticipant()
    {
        const Scratch scratch;
        Json study = sampleStudy({{"conditions", nullptr}});
        study["blocks"][0] = {{"name", "main"},
                              {"game", "director"},
                              {"role", "D2"},
                              {"settings", {{"turns", 10}, {"speakers", "random"}}}};
        const RunPlan runPlan = standInRunPlan(checkedSample(study), PlayerSpec{});
        {
            // It is begun and left, so that the rule must come back from the file.
            PendingGames(runPlan, scratch.path()).open(0, std::make_shared<ModelRun>());
        }
        playRunPlan(runPlan, scratch.path());
        int turns = 0;
        for (const Event& event : readTranscript(scratch.transcripts().at(0)).events()) {
            if (const auto* started = std::get_if<TurnStarted>(&event)) {
                QCOMPARE(std::ranges::count(started->speakers, Seat::D2), 1);
                ++turns;
            }
        }
        QCOMPARE(turns, 10);
    }

    void aQuestionAfterEachBlockHasABarForEachOnItsOwnScale()
    {
        const Scratch scratch;
        Json study = sampleStudy({{"conditions", nullptr}, {"instructions", ""}});
        study["blocks"].push_back(study["blocks"][0]);
        study["blocks"][1]["name"] = "second";
        study["questionnaires"] = parseJson(R"([{"title": "Q", "when": "after-each-block", "questions": [
            {"id": "ease", "kind": "likert", "text": "How easy?", "points": 9}]}])")
                                      .value();
        for (int count = 0; count < 3; ++count) {
            ParticipantSession session(StudyFolder(scratch.path()), checkedSample(study),
                                       Entrance{ParticipantKind::Real});
            for (const int step : {1, 3}) {
                goThrough(session, step);
                session.finishStep({session.step().block == "main" ? "5" : "2"});
            }
        }
        const Report report = reportOf(scratch.path());
        const Json& ease = report.json["studies"][0]["answers"]["ease"];
        QVERIFY(valueAt(ease, "/block: main/mean") == 5);
        QVERIFY(valueAt(ease, "/block: second/mean") == 2);
        QVERIFY(ease["block: main"]["mean"]["n"] == 3);
        const auto charts = chartsIn(report, "Questionnaires");
        const ChartDrawing drawing = ChartDrawing::of(charts.back(), {700});
        QCOMPARE(charts.back().measure, "Rating (1 to 9)");
        QCOMPARE(drawing.texts.end()[-2].text, "9");
    }

    void theClockStandsStillWhileTheExperimenterHasTheScreen()
    {
        const Scratch scratch;
        Json study = sampleStudy();
        study["blocks"][0]["turn_seconds"] = 1;
        ParticipantSession session(StudyFolder(scratch.path()), checkedSample(study),
                                   Entrance{ParticipantKind::Real});
        goThrough(session, 1);
        runUntilStill(*session.match());
        session.setClockStopped(true);
        QTest::qWait(1200);
        session.setClockStopped(false);
        QVERIFY(session.timeLeft());
        QVERIFY(!offer(*session.match(), Say{"Put a red block in the middle."}));
        QTRY_VERIFY(session.match()->game().ending());
        const Record turn = exportedTable(scratch.path(), "turns").at(0);
        QVERIFY(turn["timed_out"] == "0");
        QVERIFY(turn["thinking_ms"].toInt() < 1000);
    }

    void aFolderThatWasCopiedIntoAnothersOutlivesTheirWithdrawal()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path("study"));
        const Participant outer = sit(folder);
        const Participant inner = sit(StudyFolder(scratch.path("there")));
        copyOver(QFileInfo(inner.path).path(), QFileInfo(outer.path).path() + "/P001");
        folder.withdraw(outer);
        const Roster roster = folder.roster();
        QVERIFY(roster.participants.size() == 1);
        QVERIFY(roster.participants[0].key == inner.key);
        QCOMPARE(gamesOf(roster.participants[0]).size(), 1U);
    }

    void aDesignThatTheFirstReleaseSplitGoesOnWhereItWasLastTaken()
    {
        for (const auto& counts : {std::array{3, 24}, std::array{24, 3}}) {
            const Scratch scratch;
            const StudyFolder folder(scratch.path());
            Participant old{
                .study = "Sample", .cell = "stakes: plain", .consented = QDateTime::currentDateTimeUtc()};
            for (const int count : counts) {
                const CheckedStudy then = checkedSample({{"participants", count}});
                old.id = old.key = old.id.empty() ? "P001" : "P002";
                old.version = firstReleaseHashOf(then);
                saveText(scratch.path(frozenStudyPath(old.version)), dumpJson(then.study.json));
                saveText(scratch.path(toQString("participants/" + old.id + "/P") + participantSuffix),
                         old.firstLine());
            }
            QCOMPARE(sit(folder).version, old.version);
        }
    }

    void someoneWhoNeverFinishedIsShownAsALoss()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        sit(folder);
        sit(folder, checkedSample(), 1);
        VERIFY_CONTAINS(toQString(reportText(reportOf(scratch.path()))),
                        QRegularExpression("(plain|doubled) \\[1 game lost\\]"));
    }
};

TACIT_SUITE(StudyDataTest)

} // namespace tacit::test

#include "study_data_test.moc"
