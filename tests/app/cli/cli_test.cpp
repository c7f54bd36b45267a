#include "base/csv.h"
#include "base/text_file.h"
#include "support/fixtures.h"
#include "support/mock_service.h"
#include "support/suite.h"

#include <QDirIterator>
#include <QProcess>

namespace tacit::test {

class CliTest : public QObject {
    Q_OBJECT

    static Finished cli(const QStringList& arguments) { return runProgram("tacit-cli", arguments); }

    /// Some columns of a table, with "," between cells and "|" between rows.
    static QString exported(const QString& folder, const QString& table,
                            std::initializer_list<std::string_view> columns)
    {
        const CsvTable csv("export", cli({"export", folder, "--table", table}).out.toStdString(), columns);
        QStringList rows;
        for (const CsvRow& row : csv.rows()) {
            QStringList cells;
            std::ranges::transform(columns, std::back_inserter(cells),
                                   [&](std::string_view column) { return toQString(csv.cell(row, column)); });
            rows << cells.join(u',');
        }
        return rows.join(u'|');
    }

private slots:
    void aScriptedDirectorGameExportsItsNumbers()
    {
        const Scratch scratch;
        const QString goals = scratch.write(
            "g.json",
            R"json([{"id":"one","structure":{"(0,0)":["rs","bs"]}},{"id":"two","structure":{"(0,0)":["rs"]}}])json");
        const QString builder = scratch.write(
            "b.txt", "PLACE:rs:(0,0):0\nCLARIFY:=Next, \"please\"?\nPLACE:bs:(0,0):2\nPLACE:bs:(0,0):1\n");
        const Finished played =
            cli({"play", "director", "--out", scratch.path("out"), "--scenario", goals, "--jobs", "2",
                 "--set", "info=solo", "--seat", "builder=script:" + builder});
        QCOMPARE(played.status, 0);
        QCOMPARE(played.out.count(u'\n'), 2);
        QCOMPARE(exported(scratch.path(), "games",
                          {"game", "item", "status", "turns", "score", "accuracy", "questions", "progress",
                           "solved"}),
                 "director,one,finished,4,,,1,1,1|director,two,finished,1,,,0,1,1");
        QCOMPARE(exported(scratch.path(), "turns",
                          {"turn", "speaker_type", "outcome", "asked", "points", "iou", "completion"}),
                 "1,,correct,0,,0.5,0.5|2,,asked,1,,0.5,0.5|3,,failed,0,,0.5,0.5|4,,correct,0,,1,1|1,,"
                 "correct,0,,1,1");
        QCOMPARE(exported(scratch.path(), "utterances", {"turn", "seat", "text"}),
                 "2,builder,'=Next, \"please\"?");
        QCOMPARE(exported(scratch.path(), "labels", {"source", "maxim"}),
                 "rules,quantity|rules,quality|rules,relation|rules,manner");
        QCOMPARE(exported(scratch.path(), "participants", {"participant_id", "cell", "status", "rehearsal"}),
                 "");
    }

    void aSpeakerBatchIsInOrderAndReproducible()
    {
        const Scratch scratch;
        for (const char* jobs : {"1", "3"}) {
            QCOMPARE(cli({"play", "speaker", "--out", scratch.path(jobs), "--seed", "9", "--games", "3",
                          "--jobs", jobs, "--seat", "builder=rule:never-ask"})
                         .status,
                     0);
        }
        QCOMPARE(exported(scratch.path("3"), "games",
                          {"seed", "turns", "score", "accuracy", "questions", "progress", "gain", "solved"}),
                 "9,40,240,0.8,0,,,|10,40,240,0.8,0,,,|11,40,240,0.8,0,,,");
        QCOMPARE(exported(scratch.path("1"), "utterances", {"text"}),
                 exported(scratch.path("3"), "utterances", {"text"}));
    }

    void badUsageIsRefusedBeforeAnythingIsWritten_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("message");
        for (const auto& [arguments, message] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"chess", "chess"},
                 {"director --set turns=10001", "from 1 to 10000"},
                 {"director --set colour=red", "no setting \"colour\""},
                 {"director --set solved_at=nan", "solved_at cannot be"},
                 {"director --set frame", "NAME=VALUE"},
                 {"director --seed -1", "--seed needs a whole number"},
                 {"director --games 0", "--games"},
                 {"director --seat speaker=rule", "no seat speaker"},
                 {"director --seat builder=person", "plays in the window"},
                 {"director --seat D1=rule:never-ask", "a builder only"},
                 {"director --seat builder=script:/nowhere/s.txt", "/nowhere/s.txt: cannot be read"},
                 {"director --scenario /nowhere/s.json", "/nowhere/s.json: cannot be read"},
                 {"director --item x", "needs a scenario"},
                 {"speaker --set brief=free", "follows a script"}}) {
            QTest::newRow(arguments) << arguments << message;
        }
    }

    void badUsageIsRefusedBeforeAnythingIsWritten()
    {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Scratch scratch;
        const Finished result = cli(QStringList{"play", "--out", scratch.path()} + arguments.split(u' '));
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, message);
        QVERIFY(result.out.isEmpty());
        QVERIFY(!QFileInfo::exists(scratch.path()));
    }

    void anUnreachableModelFailsAndLeavesAnInterruptedGame()
    {
        MockService service([](const auto&) { return MockService::Response{}; });
        service.stop();
        const Scratch scratch;
        const Finished result = cli({"play", "director", "--out", scratch.path(), "--games", "3", "--seat",
                                     "builder=" + toQString(service.profile().playerText())});
        QCOMPARE(result.status, 1);
        VERIFY_CONTAINS(result.err, "2 games not started");
        QCOMPARE(exported(scratch.path(), "games", {"status", "turns"}), "interrupted,0");
    }

    void killingTheProgramLosesNoFinishedTurn()
    {
        const MockService service([](const MockService::Request& request) {
            auto response = MockService::streamOf("CLARIFY:And then?");
            response.holdAfter = request.lastMessage().find("Turn 4 of") != std::string::npos
                                     ? std::optional<qsizetype>(1)
                                     : std::nullopt;
            return response;
        });
        const Scratch scratch;
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/tacit-cli",
                      {"play", "director", "--out", scratch.path(), "--seat",
                       "builder=" + toQString(service.profile().playerText())});
        QTRY_COMPARE_WITH_TIMEOUT(service.requests().size(), 4U, 60'000);
        process.kill();
        QVERIFY(process.waitForFinished());
        QCOMPARE(exported(scratch.path(), "games", {"status", "turns"}), "interrupted,3");
        QCOMPARE(exported(scratch.path(), "labels", {"maxim"}).count("manner"), 15);
        QCOMPARE(Match::resume(scratch.transcripts().at(0))->game().awaitedSeat(), Seat::Builder);
    }

    void oneDamagedOrCopiedFileDoesNotSpoilAnExport()
    {
        const Scratch scratch;
        const QString path = playOut({.seed = Seed{1}}, scratch.path())->opened().path;
        scratch.write("copy/early.tacit.jsonl", readBytes(path).left(2000));
        const QString broken = scratch.write("broken.tacit.jsonl", "nonsense\n{}\n");
        const Finished result = cli({"export", scratch.path(), "--table", "games"});
        QCOMPARE(result.status, 2);
        VERIFY_CONTAINS(result.err, broken + ", line 1");
        VERIFY_CONTAINS(result.err, "the same game as");
        QCOMPARE(exported(scratch.path(), "games", {"status"}), "finished");
    }

    void checkPassesAllThatTacitShipsAndWrites()
    {
        const Scratch scratch;
        playOut({.game = &speaker::game(), .settings = {{"trials", "2"}}}, scratch.path());
        QStringList files{sourcePath("resources/codebook.json")};
        for (const QString& folder : {scratch.path(), sourcePath("scenarios"),
                                      sourcePath("resources/prompts"), sourcePath("resources/lexicon")}) {
            for (QDirIterator found(folder, QDir::Files, QDirIterator::Subdirectories); found.hasNext();) {
                files << found.next();
            }
        }
        const Finished good = cli(QStringList{"check"} + files);
        QCOMPARE(good.err, "");
        QCOMPARE(good.status, 0);
        QCOMPARE(good.out.count(": ok, "), files.size());
        const Finished mixed = cli({"check", scratch.write("bad.json", "{"), files.front()});
        QCOMPARE(mixed.status, 2);
        QVERIFY(mixed.err.contains("bad.json, line 1"));
        QVERIFY(mixed.out.contains(": ok, "));
    }
};

TACIT_SUITE(CliTest)

} // namespace tacit::test

#include "cli_test.moc"
