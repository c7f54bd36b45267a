#include "base/text_file.h"
#include "experiments/fork.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/suite.h"

namespace tacit::test {

class ForkTest : public QObject {
    Q_OBJECT

private slots:
    void withNothingChangedEveryPointLeadsToTheSameGame()
    {
        const Scratch scratch;
        const PlayerSpec script{
            .kind = PlayerKind::Script,
            .script = scratch.write("s.txt", "CLARIFY:Eh?\nnonsense\nTRY:PLACE:rs:(0,0):0\nPLACE:bs:(0,0):0:"
                                             "CONFIRM:Blue.\nREMOVE:(0,0):0\n")};
        for (const GameRequest& request :
             {GameRequest{.settings = {{"turns", "3"}, {"assist", "explore"}},
             .seats = {{Seat::Builder, script}}},
              GameRequest{.game = &speaker::game(), .settings = {{"trials", "6"}}}}) {
            const Transcript parent = readTranscript(playOut(request, scratch.path())->opened().path);
            QVERIFY(forkPointsOf(parent).size() > 10);
            for (const ForkPoint& point : forkPointsOf(parent)) {
                // Stopped at once and resumed, as after a crash.
                const QString path =
                    Match::start(forksOf(parent, {point}).game(0), scratch.path())->opened().path;
                const auto match = Match::resume(path);
                match->proceed();
                runUntilStill(*match);
                QVERIFY(readTranscript(path).events() == parent.events());
            }
        }
    }

    void changedWordsAreComparedWithTheOriginal()
    {
        const Scratch scratch;
        const QString parent =
            playOut({.game = &speaker::game(), .settings = {{"trials", "4"}}}, scratch.path())->opened().path;
        const QByteArray before = readBytes(parent);
        QCOMPARE(runProgram("tacit-cli", {"fork", parent, "--utterance", "2", "--say",
                                          "Put a red block in the back left corner.", "--games", "3",
                                          "--seat", "builder=rule:never-ask"})
                     .status,
                 0);
        QCOMPARE(readBytes(parent), before);
        const Json json = reportOf(scratch.path()).json;
        const Json& forks = json["forks"][0];
        QVERIFY(forks["turn"] == 2);
        QVERIFY(forks["original"] == 40);
        QVERIFY(forks["original_outcome"] == "correct");
        QVERIFY(forks["forks"]["n"] == 3);
        QCOMPARE(valueAt(forks, "/forks"), 20.0);
        QCOMPARE(valueAt(forks, "/outcomes/incorrect"), 1.0);
        QCOMPARE(json["speaker"]["games"].get<int>(), 1);
        QCOMPARE(columnOf(exportedTable(scratch.path(), "turns"), "inherited").count("1"), 3);
        QCOMPARE(columnOf(exportedTable(scratch.path(), "utterances"), "origin").mid(4, 3).join(u' '),
                 "inherited rewritten played");
        const Finished beyond = runProgram("tacit-cli", {"fork", parent, "--turn", "9"});
        QCOMPARE(beyond.status, 2);
        VERIFY_CONTAINS(beyond.err, "no turn 9");
    }

    void anImportedGameIsPlayedOnByOurPlayers()
    {
        const Scratch scratch;
        const QString log = runProgram("tacit-cli", {"import", scratch.write("log.json", craftLog(4)),
                                                     "--out", scratch.path("games")})
                                .out.trimmed();
        QCOMPARE(runProgram("tacit-cli", {"fork", log, "--turn", "2"}).status, 0);
        const Json forks = reportOf(scratch.path("games")).json["forks"][0];
        VERIFY_CONTAINS(toQString(forks["change"].get<std::string>()), "builder is rule player");
        QVERIFY(forks["original"].is_number());
        QCOMPARE(runProgram("tacit-cli",
                            {"fork", importAwkwardDialogue(scratch, scratch.path("talk")), "--turn", "1"})
                     .status,
                 2);
    }
};

TACIT_SUITE(ForkTest)

} // namespace tacit::test

#include "fork_test.moc"
