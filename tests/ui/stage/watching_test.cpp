#include "base/text_file.h"
#include "support/mock_service.h"
#include "ui/driver.h"
#include "ui/stage/wall_card.h"

#include <QListView>

namespace tacit::test {

class WatchingTest : public QObject {
    Q_OBJECT

    static void saveProfile(Driver& driver, const MockService& service)
    {
        driver.click("setUpModel");
        driver.fill("address", toQString(service.profile().baseUrl));
        driver.fill("model", "mock-model");
        driver.click("saveProfile");
        driver.click("railHome");
    }

    static MockService::Response heldReply(const MockService::Request& request)
    {
        if (request.system().starts_with("You are the Builder")) {
            return MockService::streamOf("PLACE:rs:(0,0):2");
        }
        auto response =
            MockService::streamOf("<think>Secret plan.</think><message>Start with red, please.</message>");
        response.holdAfter = 3;
        return response;
    }

private slots:
    void modelsStreamAndCanBePausedAndStepped()
    {
        MockService service(heldReply);
        Driver driver;
        saveProfile(driver, service);
        VERIFY_CONTAINS(driver.bannerText("partners"), "played with mock-model");
        driver.click("watchDirectors");
        QTRY_VERIFY(driver.dialogue().join(u'\n').endsWith("mock-model: Start with"));
        QCOMPARE(
            std::ranges::count_if(driver.window().findChildren<ui::WallCardWidget*>(), &QWidget::isVisible),
            3);

        driver.click("playPause");
        service.release();
        QTRY_COMPARE(driver.staged().match()->phase(), Match::Phase::Paused);
        QCOMPARE(service.requests().size(), 1U);
        auto& list = driver.get<QListView>("dialogue");
        const int closedHeight = list.sizeHintForRow(1);
        driver.click("reasoning");
        QVERIFY(list.sizeHintForRow(1) > closedHeight);

        driver.click("stepForward");
        QTRY_COMPARE(driver.dialogue().filter("red, please.").size(), 2);
        QTRY_COMPARE(driver.staged().match()->phase(), Match::Phase::Paused);
        QCOMPARE(service.requests().size(), 2U);
        driver.choose("speed", "Speed 16");
        driver.click("playPause");
        driver.waitUntil([&] { return driver.dialogue().filter("Failed. Could not place").size() >= 2; },
                         "two refused moves");

        driver.answerDialog("End game");
        driver.click("endGame");
        QCOMPARE(readTranscript(driver.scratch().transcripts().at(0)).game.ending(), Ending::Aborted);
    }

    void aSeatedPersonGetsNoReasoning()
    {
        MockService service(heldReply);
        Driver driver;
        saveProfile(driver, service);
        driver.click("beDirectorBuilder");
        QTRY_VERIFY(driver.dialogue().join(u'\n').endsWith("Start with"));
        service.release();
        driver.waitForTurn();
        QVERIFY(!driver.shows("reasoning"));
        QVERIFY(driver.dialogue().filter("Secret").isEmpty());
    }

    void anUnreachableModelPausesUntilARetry()
    {
        MockService service([](const auto&) { return MockService::streamOf("[ASK];Which <i>color</i>?"); });
        Driver driver;
        saveProfile(driver, service);
        service.stop();
        driver.click("beSpeaker");
        driver.say("Build a tower.");
        driver.get("retry");
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "it cannot be reached");
        QCOMPARE(driver.dialogue().size(), 2);
        service.start();
        driver.click("retry");
        driver.waitForTurn();
        VERIFY_CONTAINS(driver.dialogue().at(2), "Builder, mock-model: Which <i>color</i>?");
        QVERIFY(!driver.shows("stageStatus"));
    }

    void aSavedGameIsReopenedAndSteppedThrough()
    {
        Driver driver;
        playOut({.scenarios = {driver.goalFile(R"([["red",[0,0,2]], ["blue",[0,1,2]]])")}},
                driver.scratch().path("games"));
        driver.click("openTranscripts");
        driver.settle();
        QTest::mouseClick(driver.get<QAbstractItemView>("library").viewport(), Qt::LeftButton, {}, {40, 15});
        QCOMPARE(driver.colorOfCell("board", {0, 1, 2}), Color::Blue);
        QCOMPARE(driver.dialogue().filter("rule player: ").size(), 8);
        QCOMPARE(driver.dialogue().filter("Manner kept").size(), 8);

        driver.press(Qt::Key_Comma);
        driver.press(Qt::Key_Comma);
        driver.press(Qt::Key_Period);
        QCOMPARE(driver.session().position(), 12U);
        driver.click("stepBack");
        QCOMPARE(driver.colorOfCell("board", {0, 1, 2}), std::nullopt);
        QCOMPARE(driver.colorOfCell("board", {0, 0, 2}), Color::Red);
        QTest::mouseClick(&driver.get("timeline"), Qt::LeftButton, {}, {2, 40});
        QCOMPARE(driver.colorOfCell("board", {0, 0, 2}), std::nullopt);
        driver.choose("speed", "Speed 16");
        driver.click("playPause");
        driver.waitUntil([&] { return driver.staged().spectator()->isAtEnd(); }, "the replay to end");

        driver.get("board").setFocus();
        driver.press(Qt::Key_3);
        QTRY_COMPARE(driver.get<ui::SceneView>("board").pose(), ui::Pose::fromSeat(Seat::D3));
        driver.settle();
        const QImage plain = driver.get("board").grab().toImage();
        driver.click("letters");
        QVERIFY(driver.get("board").grab().toImage() != plain);
    }

    void anUnfinishedGameIsResumedFromHome()
    {
        Driver driver;
        // Not Home's quick start: it draws a trial, whose blocks could hide the ones looked at.
        driver.setUp(driver.trialFile("Stack two green blocks in the middle.", "[]",
                                      R"([["green",[4,0,4]], ["green",[4,1,4]]])"),
                     {{"seat_speaker", "Person"}, {"setting_trials", "2"}, {"seat_builder", "Rule"}});
        driver.say("Stack two blocks in the middle.");
        driver.waitForTurn();
        driver.restart();
        driver.settle();
        QTest::mouseClick(driver.get<QAbstractItemView>("recent").viewport(), Qt::LeftButton, {}, {40, 15});
        driver.say("Green.");
        driver.get("feedback");
        QCOMPARE(driver.colorOfCell("board", {4, 1, 4}), Color::Green);
        QCOMPARE(driver.scratch().transcripts().size(), 1);
    }

    void withoutOpenGlTheGameIsDrawnFlat()
    {
        qputenv("TACIT_NO_3D", "1");
        const auto restore = qScopeGuard([] { qunsetenv("TACIT_NO_3D"); });
        Driver driver;
        driver.setUp(driver.goalFile(R"([["yellow",[2,0,2]]])"), {{"seat_builder", "Person"}});
        VERIFY_CONTAINS(driver.bannerText("flatNotice"), "drawn flat");
        driver.waitForTurn();
        driver.click("yellow");
        driver.clickSquare({2, 2});
        driver.click("submit");
        VERIFY_CONTAINS(driver.bannerText("stageStatus"), "Solved in 1 turn");
        QCOMPARE(driver.colorOfCell("board", {2, 0, 2}), Color::Yellow);
    }
};

TACIT_SUITE(WatchingTest)

} // namespace tacit::test

#include "watching_test.moc"
