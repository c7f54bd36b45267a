#include "base/text_file.h"
#include "models/profiles.h"
#include "support/mock_service.h"
#include "ui/driver.h"
#include "ui/workspaces/experiments/results/chart_view.h"

#include <QtWidgets>

namespace tacit::test {

class ExperimentsTest : public QObject {
    Q_OBJECT

    static void waitForEstimate(Driver& driver, const QString& text)
    {
        driver.waitUntil([&] { return driver.get<QLabel>("costEstimate").text().contains(text); },
                         qPrintable(text));
    }

    static QString firstFinding(Driver& driver) { return driver.get<QLabel>("finding").text(); }

private slots:
    void anExperimentRunsToItsFigureAndABarOpensItsTurns()
    {
        Driver driver;
        driver.click("railExperiments");
        driver.clickRow("designs", "Whom to ask");
        driver.tick("players_builder", {"Rule player", "asks blindly", "is rational, with",
                                        "always asks, with", "never asks, with"});
        driver.tick("levels_mode", {"Rates"});
        driver.fill("seeds", "2");
        waitForEstimate(driver, "8 games and no model calls");
        driver.click("run");
        VERIFY_CONTAINS(firstFinding(driver), QRegularExpression("adaptive.*\n.*asks blindly.*dissociation"));

        auto& chart = driver.get<ui::ChartView>("chart");
        QTest::mouseClick(&chart, Qt::LeftButton, {}, chart.targetOf(1).center().toPoint());
        QCOMPARE(driver.get<QListView>("cases").model()->rowCount(), 2 * 24);
        const QString cases = driver.get<QListView>("cases").model()->index(0, 0).data().toString();
        driver.clickRow("cases", "Yes");
        VERIFY_CONTAINS(cases,
                        QRegularExpression("^Yes · .*, trial [0-9]+\n(Literal|Pragmatic) speaker: [A-Z]"));
        const TurnResult shown =
            driver.staged().history().gameAt(driver.session().position()).results().back();
        QVERIFY(shown.asked);
        QVERIFY(shown.turn < 40);
        driver.click("backToResults");
        driver.get("cases");

        driver.restart();
        driver.click("railExperiments");
        driver.clickRow("designs", "Whom to ask\n2");
        waitForEstimate(driver, "All its games are played: 8");
        QVERIFY(!driver.get("run").isEnabled());
        driver.click("resultsSoFar");
        driver.get("finding");
        QCOMPARE(driver.scratch().transcripts().size(), 8);
    }

    void aCancelledRunGoesOnWhereItStopped()
    {
        Driver driver;
        bool holds = true;
        const MockService service([&](const MockService::Request&) {
            auto response = MockService::streamOf("[BUILD];Red,0,50,0");
            response.holdAfter = holds ? std::optional(0) : std::nullopt;
            return response;
        });
        ModelProfile profile = service.profile();
        profile.name = "mock";
        Profiles{{profile}}.save();
        driver.click("railExperiments");
        driver.clickRow("designs", "New speaker-game");
        driver.tick("players_builder", {"mock", "Rule player"});
        driver.fill("levels_trials", "2");
        driver.fill("seeds", "3");
        waitForEstimate(driver, "3 games and 6 to 12 model calls");
        driver.click("run");
        driver.waitUntil([&] { return service.requests().size() == 3; }, "three calls at once");
        auto& wall = driver.get<QListWidget>("wall");
        QTRY_VERIFY(wall.count() == 3);
        QTRY_VERIFY(wall.item(2)->text().contains("Turn 1 of 2"));
        QTRY_VERIFY(!wall.item(2)->icon().isNull());
        driver.click("cancelRun");
        VERIFY_CONTAINS(driver.bannerText("runBanner"), "Every turn so far is saved");
        holds = false;
        driver.click("leaveRun");
        waitForEstimate(driver, "3 games");
        driver.click("run");
        driver.get("finding");
        QCOMPARE(driver.scratch().transcripts().size(), 3);
        QCOMPARE(service.requests().size(), 3U + 6);
    }

    void anAuditAdvisesByTheUsersThresholds()
    {
        Driver driver;
        driver.click("railExperiments");
        driver.clickRow("designs", "Audit");
        driver.fill("pairs", "2");
        waitForEstimate(driver, "22 games");
        driver.click("run");
        QVERIFY(firstFinding(driver).startsWith("Keep a human: Quantity"));
        driver.click("leaveResults");
        for (const auto& [name, value] : {std::pair{"human_handled", "0"}, {"human_silent", "100"}}) {
            driver.fill(QString("threshold_") + name, value);
        }
        driver.click("resultsSoFar");
        QVERIFY(firstFinding(driver).startsWith("Probe further: Quantity"));
    }

    void aPersonTakesOverAtAForkAndManyForksAreCompared()
    {
        Driver driver;
        const QString original =
            playOut({.game = &speaker::game(), .settings = {{"trials", "2"}}}, driver.scratch().path("games"))
                ->opened()
                .path;
        driver.window().open(original);
        driver.click("fork");
        driver.choose("forkPoint", "The start of turn 2");
        driver.choose("fork_speaker", "Person");
        driver.click("playFork");
        driver.window().activateWindow();
        driver.waitUntil([&] { return driver.window().isActiveWindow(); }, "the window");
        driver.say("Put a red block in the back left corner.");
        driver.click("compareOriginal");
        QCOMPARE(driver.get<QLabel>("firstFigure").text() + " / " + driver.get<QLabel>("secondFigure").text(),
                 "20 points, 2 of 2 right / 0 points, 1 of 2 right");

        driver.window().open(original);
        driver.settle();
        driver.click("fork");
        driver.fill("forkWords", "Put a red block in the back left corner.");
        driver.fill("forkGames", "3");
        driver.click("playFork");
        QCOMPARE(firstFinding(driver), "Score at the end is 0.0 over 3 forks, against 20.0 in the original.");
    }

    void aSpeakerPicksAmongInterpretationsIn3D()
    {
        Driver driver;
        const QString trial =
            driver.trialFile("unused", R"([["red",[4,0,4]]])", R"([["red",[4,0,4]],["blue",[4,1,4]]])");
        driver.setUp(trial, {{"seat_speaker", "Person"}, {"item", "t"}, {"setting_reply", "A list"}});
        driver.say("Put a block on top of the red block.");
        driver.get("pick5");
        constexpr std::array numbers{1, 2, 3, 4, 5};
        const auto* const blue = std::ranges::find(numbers, Color::Blue, [&](int number) {
            return driver.get<ui::SceneView>(QString("interpretation%1").arg(number))
                .board()
                .pieceAt({4, 1, 4})
                ->color();
        });
        driver.click(QString("pick%1").arg(*blue));
        QTRY_VERIFY(driver.game().ending());
        QCOMPARE(driver.game().results().back().points, 10 - 4 * 2);
    }

    void aBuilderRatesAndLists()
    {
        Driver driver;
        driver.setUp(driver.trialFile("Put a block in the middle.", "[]", R"([["blue",[4,0,4]]])"),
                     {{"seat_builder", "Person"},
                      {"item", "t"},
                      {"setting_reply", "A list"},
                      {"setting_mode", "Rates"}});
        driver.waitForTurn();
        driver.clickSquare({4, 4});
        driver.click("keepInterpretation");
        driver.click("blue");
        driver.clickSquare({4, 4});
        QVERIFY(!driver.get("submit").isEnabled());
        QVERIFY(!driver.shows("composer"));
        driver.choose("confidence", "3");
        driver.click("submit");
        QTRY_VERIFY(driver.game().ending());
        QVERIFY(driver.game().results().back().points == 8);
        QVERIFY(driver.game().results().back().confidence == 3);
    }

    void aTrialMoveIsDrawnAsAGhost()
    {
        Driver driver;
        driver.setUp(driver.goalFile(R"([["red",[0,0,0]]])"), {{"seat_builder", "Person"},
                                                               {"setting_assist", "Trial moves"},
                                                               {"setting_explore_feedback", "The match"}});
        driver.waitForTurn();
        driver.clickSquare({0, 0});
        driver.click("tryMove");
        driver.click("undo");
        VERIFY_CONTAINS(driver.dialogue().back(), "changes the match to the walls by +0.074");
        const auto& board = driver.get<ui::SceneView>("board");
        QVERIFY(board.board().pieces().empty());
        QVERIFY(driver.game().results().empty());
        QVERIFY(std::ranges::count(board.ghosts(), 0.42, &ui::Ghost::opacity) == 1);
    }
};

TACIT_SUITE(ExperimentsTest)

} // namespace tacit::test

#include "experiments_test.moc"
