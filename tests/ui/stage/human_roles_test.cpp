#include "base/text_file.h"
#include "support/tower_game.h"
#include "ui/driver.h"
#include "ui/stage/wall_card.h"

#include <QLabel>
#include <QPlainTextEdit>

namespace tacit::test {

class HumanRolesTest : public QObject {
    Q_OBJECT

    static QString twoTrials(const Driver& driver)
    {
        return driver.trialFile("Stack two blue blocks to the right of the red block.",
                                R"([["red",[4,0,4]]])",
                                R"([["red",[4,0,4]], ["blue",[5,0,4]], ["blue",[5,1,4]]])");
    }

private slots:
    void theSpeakerInstructsAnswersAndSeesTheDifference()
    {
        Driver driver;
        driver.setUp(twoTrials(driver), {{"seat_speaker", "Person"}, {"setting_trials", "2"}});
        driver.waitForTurn();
        QCOMPARE(driver.colorOfCell("goal", {5, 1, 4}), Color::Blue);
        QCOMPARE(driver.colorOfCell("board", {4, 0, 4}), Color::Red);
        QCOMPARE(driver.colorOfCell("board", {5, 1, 4}), std::nullopt);
        QVERIFY(!driver.shows("flatNotice"));

        driver.say("Stack two blocks to the right of the red block.");
        driver.waitForTurn();
        VERIFY_CONTAINS(driver.dialogue().at(1), "Quantity flouted");
        VERIFY_CONTAINS(driver.dialogue().at(2), "Builder, rule player: What color");
        driver.say("blue");
        VERIFY_CONTAINS(driver.bannerText("feedback"), "Exactly the goal: +5");
        QCOMPARE(driver.colorOfCell("board", {5, 1, 4}), Color::Blue);

        driver.press(Qt::Key_Return);
        driver.say("Put a green block to the left of the red block.");
        VERIFY_CONTAINS(driver.bannerText("feedback"), "1 wrong, 2 missing");
        QCOMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 2U);
        QCOMPARE(driver.colorOfCell("board", {3, 0, 4}), Color::Green);
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "-5 points, 1 of 2 right");
        QCOMPARE(summarise(readTranscript(driver.scratch().transcripts().at(0)).game).score, -5);
    }

    void aDirectorSeesOneWallAndNoVerdictOnTheOthers()
    {
        Driver driver;
        driver.setUp(driver.goalFile(R"([["red",[0,0,1],[0,0,2]], ["green",[2,0,1]]])"),
                     {{"seat_D1", "Person"}});
        driver.say("Put a large red piece across my bottom middle and bottom right.");
        driver.waitUntil([&] { return driver.game().results().size() == 1; }, "the Builder's move");
        driver.waitForTurn();
        QCOMPARE(driver.colorOfCell("board", {0, 0, 2}), Color::Red);
        QVERIFY(!driver.shows("goal"));
        QVERIFY(!driver.shows("playPause"));
        QCOMPARE(driver.get<QLabel>("figure").text(), "");
        QCOMPARE(
            std::ranges::count_if(driver.window().findChildren<ui::WallCardWidget*>(), &QWidget::isVisible),
            1);
        VERIFY_CONTAINS(driver.dialogue().filter("D3, rule player").at(0), "Quality hidden");
        VERIFY_CONTAINS(driver.dialogue().filter("D1, you").at(0), "Quality kept");
        QVERIFY(driver.dialogue().filter("Correct").isEmpty());

        driver.click("pass");
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "Solved in 2 turns");
        QVERIFY(driver.shows("goal"));
        QCOMPARE(driver.dialogue().filter("Correct").size(), 2);
    }

    void eachDirectorsCameraAgreesWithTheirCard_data()
    {
        QTest::addColumn<QString>("seat");
        QTest::addColumn<QString>("frame");
        for (const char* frame : {"From each seat", "As in CRAFT"}) {
            for (const char* seat : {"D1", "D2", "D3"}) {
                QTest::addRow("%s %s", seat, frame) << seat << frame;
            }
        }
    }

    void eachDirectorsCameraAgreesWithTheirCard()
    {
        QFETCH(QString, seat);
        QFETCH(QString, frame);
        Driver driver;
        // No wall reads the same from both ends.
        const QString goal = driver.goalFile(
            R"([["red",[0,0,2]], ["blue",[0,0,1]], ["green",[0,0,0]], ["yellow",[1,0,0]], ["orange",[2,0,0]],
            ["blue",[2,0,1]], ["red",[2,0,2]], ["yellow",[0,1,2]], ["red",[0,1,1]], ["blue",[0,1,0]], ["orange",[1,1,0]], ["green",[2,1,0]],
            ["yellow",[2,1,1]], ["blue",[2,1,2]], ["red",[0,2,0]]])");
        driver.setUp(goal,
                     {{"seat_" + seat, "Person"}, {"setting_frame", frame}, {"setting_start", "Two layers"}});
        driver.settle();
        auto& view = driver.get<ui::SceneView>("board");
        auto* card = driver.window().findChild<ui::Stage*>()->findChildren<ui::WallCardWidget*>().front();
        const bool mirrored = frame == "As in CRAFT" && seat != "D1";
        QCOMPARE(card->accessibleName().contains("mirrored"), mirrored);
        QVERIFY(!driver.shows("flatNotice"));
        // Points are found by walking across the screen, so no code under test says where left is.
        const ui::Camera camera = view.camera();
        const QVector3D toEye = QVector3D(camera.eye().x(), 0, camera.eye().z()).normalized();
        for (int layer = 0; layer < 2; ++layer) {
            const QPointF middle = camera.project(
                toEye * 1.5 + QVector3D(0, (static_cast<float>(layer) + 0.5F) * ui::layerHeight, 0));
            const double cellWidth = QLineF(camera.project(toEye * 1.5),
                                            camera.project(toEye * 1.5 + QVector3D(toEye.z(), 0, toEye.x())))
                                         .length();
            for (int fromLeft = 0; fromLeft < 3; ++fromLeft) {
                const auto onScreen = driver.colorAt(view, middle + QPointF((fromLeft - 1) * cellWidth, 0));
                const QPointF onCard =
                    card->goalCellRect(0, layer).center() +
                    QPointF((mirrored ? 2 - fromLeft : fromLeft) * card->goalCellRect(0, 0).width(), 0);
                QVERIFY(onScreen);
                QCOMPARE(onScreen, driver.colorAt(*card, onCard));
            }
        }
    }

    void theBuilderBuildsWithTheMouseThenWithTheKeyboard()
    {
        Driver driver;
        driver.setUp(twoTrials(driver), {{"seat_builder", "Person"}, {"setting_trials", "2"}});
        driver.waitForTurn();
        QVERIFY(!driver.shows("goal"));
        driver.click("blue");
        driver.hoverSquare({5, 4});
        QTRY_COMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 1U);
        QCOMPARE(driver.get<ui::SceneView>("board").ghosts().front().piece, Piece(Color::Blue, {5, 0, 4}));
        for (const Column square : {Column{5, 4}, {5, 4}, {2, 7}, {7, 7}}) {
            driver.clickSquare(square);
        }
        driver.click("undo");
        driver.clickSquare({2, 7}, Qt::RightButton);
        QCOMPARE(driver.colorOfCell("board", {5, 1, 4}), Color::Blue);
        driver.click("submit");
        VERIFY_CONTAINS(driver.bannerText("feedback"), "Exactly the goal: +10");
        QCOMPARE(driver.colorOfCell("goal", {5, 1, 4}), Color::Blue);

        driver.click("nextTrial");
        driver.waitForTurn();
        driver.hoverSquare({3, 3});
        for (const Qt::Key key : {Qt::Key_B, Qt::Key_Right, Qt::Key_Right, Qt::Key_Down, Qt::Key_Space}) {
            driver.press(key);
        }
        driver.say("How many blocks?");
        driver.waitUntil([&] { return !driver.dialogue().filter("Two blocks.").isEmpty(); }, "the answer");
        driver.waitForTurn();
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_Delete, Qt::Key_Space}) {
            driver.press(key);
        }
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "15 points, 2 of 2 right");
    }

    void theBuilderTurnsALargePieceAndIsStoppedFromAnImpossibleMove()
    {
        Driver driver;
        driver.setUp(driver.goalFile(R"([["green",[0,0,1],[0,0,2]], ["red",[0,1,2]]])"),
                     {{"seat_builder", "Person"}});
        driver.say("Which piece first?");
        driver.waitUntil([&] { return driver.game().turn() == 2; }, "the second turn");
        driver.waitForTurn();
        for (const char* button : {"green", "large", "turn"}) {
            driver.click(button);
        }
        driver.clickSquare({2, 0});
        driver.clickSquare({0, 1});
        driver.click("submit");
        driver.waitForTurn();
        QCOMPARE(driver.game().board(), wallBoard(R"([["green",[0,0,1],[0,0,2]]])"));

        driver.click("turn");
        driver.clickSquare({1, 2});
        VERIFY_CONTAINS(driver.get<QLabel>("buildHint").text(), "equal height");
        QVERIFY(!driver.get("submit").isEnabled());
        QVERIFY(!driver.get<ui::SceneView>("board").isSettled());
        driver.hoverSquare({0, 2});
        for (const Qt::Key key : {Qt::Key_L, Qt::Key_R, Qt::Key_Space, Qt::Key_Return}) {
            driver.press(key);
        }
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "Solved in 3 turns");
    }

    void twoPeopleHandTheScreenOver()
    {
        Driver driver;
        driver.setUp(twoTrials(driver),
                     {{"seat_builder", "Person"}, {"seat_speaker", "Person"}, {"setting_trials", "1"}});
        driver.click("takeOver");
        QVERIFY(driver.shows("goal"));
        driver.say("Two blue ones, <b>right</b> of the red.");
        driver.get("takeOver");
        QVERIFY(!driver.shows("goal"));
        QVERIFY(!driver.shows("dialogue"));
        driver.press(Qt::Key_Return);
        QVERIFY(driver.shows("submit"));
        QVERIFY(!driver.shows("goal"));
        VERIFY_CONTAINS(driver.dialogue().at(1), "<b>right</b>");
    }

    void aGameThatTheWindowHasNeverHeardOfIsSetUpPlayedAndReplayed()
    {
        towerGame();
        Driver driver;
        driver.click("customGame");
        driver.choose("game", "Tower game");
        driver.setUp({}, {{"seat_builder", "Person"}, {"setting_rounds", "1"}});
        driver.waitForTurn();
        QCOMPARE(driver.get<QLabel>("turnCount").text(), "Round 1 of 1");
        QCOMPARE(driver.get<QLabel>("composerStatus").text(), "Build the tower.");
        QVERIFY(!driver.shows("goal"));
        const std::vector<Piece> tower = driver.game().goal().pieces();
        driver.click(toQString(nameOf(tower.front().color())));
        std::ranges::for_each(tower, [&](const Piece& piece) { driver.clickSquare(piece.first().column()); });
        driver.click("submit");
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "1 of 1 right");

        driver.window().open(driver.staged().history().path());
        driver.settle();
        QVERIFY(driver.staged().match() == nullptr);
        QCOMPARE(driver.colorOfCell("goal", tower.back().first()), tower.back().color());
        VERIFY_CONTAINS(driver.dialogue().join(u'\n'), "Correct. The round is over.");
    }

    void twoDirectorsNeverSeeTheBuildersOracle()
    {
        Driver driver;
        driver.window().play({.settings = {{"assist", "oracle"}},
                              .seed = Seed{2},
                              .seats = {{Seat::D1, PlayerSpec::person()}, {Seat::D3, PlayerSpec::person()}}});
        bool sawOracle = false;
        const auto watch = [&] { sawOracle = sawOracle || !driver.session().view().stage.oracle.empty(); };
        connect(&driver.staged(), &LocalGame::changed, this, watch);
        QVERIFY(!driver.shows("dialogue"));
        for (int turn = 0; turn < 2; ++turn) {
            driver.click("takeOver");
            driver.click("pass");
        }
        QVERIFY(!sawOracle);
        driver.staged().disconnect(this);
    }

    void aMessageOverTheLimitIsKeptForEditing()
    {
        Driver driver;
        driver.click("beSpeaker");
        driver.waitForTurn();
        driver.get<QPlainTextEdit>("composer").setPlainText(QString("word ").repeated(4001));
        driver.click("send");
        VERIFY_CONTAINS(driver.get<QLabel>("composerStatus").text(), "over the limit of 20,000");
        QCOMPARE(driver.get<QPlainTextEdit>("composer").toPlainText().size(), 20'005);
    }
};

TACIT_SUITE(HumanRolesTest)

} // namespace tacit::test

#include "human_roles_test.moc"
