#include "base/data_files.h"
#include "base/text_file.h"
#include "library/library_index.h"
#include "studies/participant_session.h"
#include "studies/scheduler.h"
#include "support/import_samples.h"
#include "support/reader_fixtures.h"
#include "support/reports.h"
#include "support/study_samples.h"
#include "support/suite.h"

#include <QDirIterator>

#include <numeric>

namespace tacit::test {

class StudyTest : public QObject {
    Q_OBJECT

    static std::map<std::string, int> completersByCell(const StudyFolder& folder)
    {
        std::map<std::string, int> cells;
        for (const Participant& own : folder.roster().participants) {
            cells[own.cell] += static_cast<int>(own.isComplete() && !own.isRehearsal);
        }
        return cells;
    }

private slots:
    void ordersAreBalancedForPlaceAndCarryOver()
    {
        for (int n = 2; n <= 6; ++n) {
            std::map<std::pair<int, int>, int> places;
            std::map<std::pair<int, int>, int> follows;
            for (const std::vector<int>& request : balancedOrders(n)) {
                for (int place = 0; place < n; ++place) {
                    ++places[{place, request[place]}];
                    follows[{request[place], request[std::max(0, place - 1)]}] += static_cast<int>(place > 0);
                }
            }
            const int each = 1 + n % 2;
            QCOMPARE(std::ranges::count(places, each, [](const auto& entry) { return entry.second; }), n * n);
            QCOMPARE(std::ranges::count(follows, each, [](const auto& entry) { return entry.second; }),
                     n * (n - 1));
        }
    }

    void twoRehearsalsThreeDropoutsAndTwelveCompletersLeaveTheCellsEven()
    {
        std::set<std::string> sequences;
        for (const int seed : {1, 2, 3}) {
            const Scratch scratch;
            const StudyFolder folder(scratch.path());
            const CheckedStudy study = checkedSample({{"seed", seed}, {"lists", 2}});
            std::string fates = "rrdddccccccccccccx";
            Dice(Seed{static_cast<std::uint64_t>(seed)}, Purpose::Sample).shuffle(fates);
            std::string sequence;
            for (const char fate : fates) {
                ParticipantSession session(
                    folder, study,
                    Entrance{fate == 'r' ? ParticipantKind::Rehearsal : ParticipantKind::Real});
                goThrough(session, fate == 'd' ? 1 : 99, fate == 'x' ? "5" : "2");
                session.dropOut();
                sequence += session.participant()->cell;
            }
            sequences.insert(sequence);
            const auto cells = completersByCell(folder);
            QCOMPARE(cells.size(), 4U);
            QVERIFY(std::ranges::all_of(cells, [](const auto& entry) { return entry.second == 3; }));
            const auto people = exportedTable(scratch.path(), "participants");
            QVERIFY(columnOf(people, "status").count("aborted") == 3);
            QVERIFY(columnOf(people, "rehearsal").count("1") == 2);
            QVERIFY(columnOf(people, "exclusion").count("failed 1 attention check") == 1);
            QCOMPARE(people.back()["participant_id"], "P018");
            QCOMPARE(
                reportOf(scratch.path()).json["studies"][0]["blocks"]["main"]["everyone"]["n"].get<int>(),
                12);
        }
        QCOMPARE(sequences.size(), 3U);
    }

    void theLevelsAreEvenWheneverAStudyStops()
    {
        for (int seed = 1; seed <= 8; ++seed) {
            const CheckedStudy study = checkedSample({{"seed", seed}, {"lists", 4}});
            Roster roster;
            int lead = 0;
            for (int count = 0; count < 20; ++count) {
                const Schedule& next = roster.nextCell(study, ParticipantKind::Real);
                roster.participants.push_back(
                    {.key = std::to_string(count), .version = study.version, .cell = next.cell});
                lead += next.levels.at("stakes") == "plain" ? 1 : -1;
                QVERIFY(std::abs(lead) <= 1);
            }
        }
    }

    void everyItemMeetsEveryLevelWithinParticipants()
    {
        const CheckedStudy study = CheckedStudy::load(shippedStudies().front());
        std::map<Seed, std::multiset<std::string>> levels;
        for (const Schedule& schedule : study.schedules) {
            for (const StudyStep& step : schedule.steps) {
                if (const auto* game = std::get_if<StudyGame>(&step.content);
                    game != nullptr && !game->isPractice) {
                    levels[*game->request.seed].insert(game->request.seats.at(Seat::Builder).occupant().name);
                }
            }
        }
        QCOMPARE(levels.size(), 4U);
        QVERIFY(std::ranges::all_of(levels, [](const auto& entry) {
            return entry.second == std::multiset<std::string>{"always-ask", "never-ask"};
        }));
    }

    void aFaultyFileIsRefusedWithEveryProblem()
    {
        const Scratch scratch;
        Json json = sampleStudy({{"consent", " "}, {"colour", 1}});
        json["blocks"][0].update({{"settings", {{"trials", 0}}},
                                  {"scenarios", Json::array({"missing.csv"})},
                                  {"partners", {{"builder", "nobody"}}}});
        json["conditions"][0]["levels"][1].update({{"name", "plain"}, {"settings", {{"info", "solo"}}}});
        json["questionnaires"][0]["questions"][0]["expected"] = 9;
        const Finished run = runProgram(
            "tacit-cli", {"study", scratch.write("s.json", QByteArray::fromStdString(dumpJson(json))),
                          "--dry-run", "1", "--out", scratch.path("out")});
        QCOMPARE(run.status, 2);
        for (const char* problem : {"Consent: this cannot be empty", "Colour", "trials cannot be",
                                    "missing.csv", "no player \"nobody\"", "used twice",
                                    "no block has a setting \"info\"", "not among the options"}) {
            VERIFY_CONTAINS(run.err, problem);
        }
        QVERIFY(!QFileInfo::exists(scratch.path("out")));
    }

    void decliningStoresNothingAndOutsideServicesAreNamed()
    {
        const Scratch scratch;
        Json json = sampleStudy();
        json["conditions"][0]["levels"][1]["partners"]["builder"] = "openai:m@https://llm.example/v1";
        ParticipantSession session(StudyFolder(scratch.path()), checkedSample(json),
                                   Entrance{ParticipantKind::Real});
        VERIFY_CONTAINS(toQString(session.checked().notice()), "outside service (llm.example)");
        QVERIFY(checkedSample().notice().empty());
        session.start();
        session.consent(false);
        QVERIFY(session.phase() == ParticipantSession::Phase::Declined);
        QVERIFY(!QFileInfo::exists(scratch.path()));
    }

    void aHostedReaderIsNamedAndItsFailureStopsNobody()
    {
        const CheckedStudy hosted =
            checkedSample(Json::object({{"reader", "openai:big@https://reads.example/v1"}}));
        VERIFY_CONTAINS(toQString(hosted.notice()), "a language model (big at reads.example)");
        QVERIFY(!hosted.callsTheSameAs(checkedSample()));
        VERIFY_CONTAINS(inputErrorOf([] {
                            checkedSample(Json::object({{"reader", "rule"}}));
                        }),
                        "Reader: a reader is a language model");

        const Scratch scratch;
        const MockService service([](const auto&) { return MockService::error(401, "no"); });
        ParticipantSession session(StudyFolder(scratch.path()),
                                   checkedSample(Json::object({{"reader", service.profile().playerText()}})),
                                   Entrance{ParticipantKind::Real});
        goThrough(session);
        QVERIFY(session.phase() == ParticipantSession::Phase::Over);
        QVERIFY(!session.trouble());
        QTRY_VERIFY(!service.requests().empty());
        QVERIFY(isForReader(service.requests().front()));
    }

    void anEditMakesANewVersionAndAReturningParticipantKeepsTheOld()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path("study"));
        Json json = sampleStudy();
        json["blocks"][0]["scenarios"] = Json::array(
            {scratch.write("list.json", readBytes(sourcePath("scenarios/stimuli/first-steps.json")))
                 .toStdString()});
        for (const ParticipantKind kind : {ParticipantKind::Rehearsal, ParticipantKind::Real}) {
            QVERIFY(folder.roster().versions().empty());
            ParticipantSession session(folder, checkedSample(json), Entrance{kind});
            goThrough(session, 1);
        }
        QVERIFY(folder.roster().versions() == std::vector{checkedSample(json).version});
        scratch.write("list.json", readBytes(scratch.path("list.json")) + " ");
        QVERIFY(checkedSample(json).version != folder.roster().versions().front());
        QFile::remove(scratch.path("list.json"));
        ParticipantSession back(folder, folder.roster().participants.back());
        QVERIFY_THROWS_EXCEPTION(StorageError,
                                 ParticipantSession(folder, folder.roster().participants.back()));
        goThrough(back);
        QVERIFY(folder.roster().participants.back().isComplete());
        QVERIFY(folder.roster().participants.back().breaks.size() == 1);
        QCOMPARE(columnOf(exportedTable(folder.path(), "games"), "item").join(u' '), "list list");
    }

    void withdrawalLeavesOnlyACount()
    {
        const Scratch scratch;
        const StudyFolder folder(scratch.path());
        const auto sit = [&] {
            ParticipantSession session(folder, checkedSample(), Entrance{ParticipantKind::Real});
            goThrough(session);
            return *session.participant();
        };
        const Participant gone = sit();
        saveText(userDataFolder() + "/packets/x/" + QFileInfo(scratch.transcripts().front()).fileName(),
                 "secret");
        LibraryIndex(scratch.path()).refresh();
        QCOMPARE(LibraryIndex(scratch.path()).search("secret").size(), 1);
        folder.withdraw(gone);
        for (const QString& root : {scratch.path(), userDataFolder()}) {
            for (QDirIterator files(root, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QByteArray bytes = readBytes(files.next()) + files.filePath().toUtf8();
                QVERIFY2(!bytes.contains("secret"), qPrintable(files.filePath()));
                QVERIFY2(!bytes.contains("kept words"), qPrintable(files.filePath()));
                QVERIFY2(!bytes.contains("P001"), qPrintable(files.filePath()));
            }
        }
        QVERIFY(folder.roster().participants.empty());
        QVERIFY(folder.roster().withdrawn == 1);
        const Participant next = sit();
        QVERIFY(next.id == "P002");
        QVERIFY(next.cell == gone.cell);
    }

    void aFullDiskStopsTheStudyAndLosesNoAnswer()
    {
        const Scratch scratch;
        ParticipantSession session(StudyFolder(scratch.path()), checkedSample(),
                                   Entrance{ParticipantKind::Real});
        goThrough(session, 2);
        if (!withFilesLimitedTo(QFileInfo(session.participant()->path).size() + 20, [&] {
                session.finishStep({"2", "Cannot be asked twice."});
            })) {
            QSKIP("This needs a limit on file size.");
        }
        QVERIFY(session.trouble());
        QVERIFY(session.trouble()->isStorage);
        QVERIFY(session.phase() == ParticipantSession::Phase::Underway);
        VERIFY_CONTAINS(toQString(session.trouble()->cause), "P001.participant.jsonl: cannot be written");
        QCOMPARE(StudyFolder(scratch.path()).roster().participants.at(0).nextStep(), 2);
        session.retry();
        QCOMPARE(session.phase(), ParticipantSession::Phase::Over);
        QCOMPARE(columnOf(exportedTable(scratch.path(), "answers"), "answer").join(u'|'),
                 "2|Cannot be asked twice.");
    }

    void thinkingTypingAndThePartnersDelayAreKeptApart()
    {
        const Scratch scratch;
        Json json = sampleStudy({{"reply_delay_seconds", 1}});
        json["blocks"][0].update({{"turn_seconds", 1}, {"settings", {{"trials", 2}}}});
        ParticipantSession session(StudyFolder(scratch.path()), checkedSample(json),
                                   Entrance{ParticipantKind::Real});
        goThrough(session, 1);
        Match& match = *session.match();
        runUntilStill(match);
        QTest::qWait(100);
        match.noteInput();
        QTest::qWait(200);
        offer(match, Say{"Put a red block in the middle."});
        QElapsedTimer clock;
        clock.start();
        QTRY_COMPARE(match.game().results().size(), 1U);
        QVERIFY(clock.elapsed() >= 990);
        QTRY_VERIFY(match.game().ending());
        const auto turns = exportedTable(scratch.path(), "turns");
        QVERIFY(turns[0]["thinking_ms"].toInt() >= 99);
        QVERIFY(turns[0]["typing_ms"].toInt() >= 199);
        QVERIFY(turns[0]["timed_out"] == "0");
        QVERIFY(turns[0]["latency_ms"].isEmpty());
        QVERIFY(turns[1]["timed_out"] == "1");
        QVERIFY(turns[1]["outcome"] == "malformed");
        QVERIFY(turns[1]["typing_ms"] == "0");
    }

    void shippedStudiesSurviveADryRunAndAreSetAgainstAStandIn()
    {
        // The fourth has groups, and a test of its own.
        QCOMPARE(shippedStudies().size(), 4);
        for (const QString& study : shippedStudies().first(3)) {
            const Scratch scratch;
            QCOMPARE(
                runProgram("tacit-cli", {"study", study, "--dry-run", "4", "--out", scratch.path()}).status,
                0);
            const auto people = exportedTable(scratch.path(), "participants");
            const QStringList cells = columnOf(people, "cell");
            QCOMPARE(QSet(cells.begin(), cells.end()).size(), 4);
            QCOMPARE(columnOf(people, "status").count("finished") + columnOf(people, "rehearsal").count("1"),
                     8);
            QCOMPARE(runProgram("tacit-cli", {"study", study, "--stand-in", "rule", "--out", scratch.path()})
                         .status,
                     0);
            const Report report = reportOf(scratch.path());
            const Json against = report.json["studies"][0]["blocks"].front()["against"]["rule player"];
            QVERIFY(against["difference"]["n"] == (study.contains("mensch") ? 4 : 8));
            QVERIFY(against["difference"]["value"] == 0);
            for (const char* game : {"speaker", "director"}) {
                QVERIFY(std::ranges::all_of(report.json[game]["conditions"],
                                            [](const Json& group) { return group["games"] <= 4; }));
            }
            VERIFY_CONTAINS(toQString(reportText(report)), "come from rehearsals and dry runs");
        }
    }
};

TACIT_SUITE(StudyTest)

} // namespace tacit::test

#include "study_test.moc"
