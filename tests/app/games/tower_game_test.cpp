#include "exchange/export.h"
#include "exchange/tables.h"
#include "experiments/experiment_plan.h"
#include "experiments/fork.h"
#include "report/report.h"
#include "support/fixtures.h"
#include "support/suite.h"
#include "support/tower_game.h"

namespace tacit::test {

/// A game that no other code has heard of goes through all of Tacit.
class TowerGameTest : public QObject {
    Q_OBJECT

private slots:

    void itIsPlayedLoggedLabelledReplayedAndExported()
    {
        const Scratch scratch;
        const QString script = scratch.write("builder.txt", "[BUILD];Red,0,50,0\n[BUILD];Red,0,50,0\n");
        const QString path =
            playOut({.game = &towerGame(), .seed = Seed{1}}, scratch.path("games"))->opened().path;
        playOut({.game = &towerGame(),
                 .settings = {{"rounds", "2"}},
                 .seed = Seed{2},
                 .seats = {{Seat::Builder, PlayerSpec::parse("script:" + script.toStdString())}}},
                scratch.path("games"));

        const History history(readTranscript(path));
        QCOMPARE(headlineOf(summarise(history.latest())), "3 points, 3 of 3 right");
        QCOMPARE(dialogueLineOf(history, 0, {}).text, "Round 1");
        QCOMPARE(dialogueLineOf(history, 1, {}).labels.value().count(Verdict::Kept), 4);

        GameFolder folder = scanFolder(scratch.path("games"));
        const TidyTables tables(folder, {Table::Games, Table::Turns});
        VERIFY_CONTAINS(toQString(tables.text(Table::Games)), ",tower,tower,finished,3,3,1,");
        VERIFY_CONTAINS(toQString(tables.text(Table::Games)), ",tower,tower,finished,2,0,0,");
        QCOMPARE(toQString(tables.text(Table::Turns)).count(",incorrect,"), 2);
        QCOMPARE(replayData(readTranscript(path), {})["title"].get<std::string>(), "Tower game: tower");
        const Report report = reportOn(folder, Thresholds{});
        QCOMPARE(report.json["games"]["tower_games"]["finished"].get<int>(), 2);
        QCOMPARE(report.json["flout_rates"].at(0)["game"].get<std::string>(), "tower");
        VERIFY_CONTAINS(toQString(dumpJson(report.json["not_computed"])),
                        "tower game: it has none of its own");
        QVERIFY(folder.errors.empty());
    }

    void aPolicyThatItWouldIgnoreIsRefused()
    {
        VERIFY_CONTAINS(
            inputErrorOf([] {
                GamePlan({.game = &towerGame(), .seats = {{Seat::Builder, {.policy = AskPolicy::NeverAsk}}}});
            }),
            "the rule players of the tower game have no policy never-ask");
    }

    void itIsForkedAndCrossedInAnExperiment()
    {
        const Scratch scratch;
        const Transcript parent =
            readTranscript(playOut({.game = &towerGame()}, scratch.path())->opened().path);
        const auto fork = Match::start(
            forksOf(parent, {forkPointsOf(parent).at(1), "Build something."}).game(0), scratch.path());
        fork->proceed();
        runUntilStill(*fork);
        QCOMPARE(summarise(fork->game()).score, 2);

        const QString file = scratch.write(
            "experiment.json",
            R"({"format": "tacit-experiment", "version": 1, "game": "tower", "seeds": 2, "conditions": {"rounds": [1, 2]}})");
        QCOMPARE(runPlanOf(Experiment::load(file)).size, 4);
    }
};

TACIT_SUITE(TowerGameTest)

} // namespace tacit::test

#include "tower_game_test.moc"
