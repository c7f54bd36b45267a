#include "base/text_file.h"
#include "record/seat_record.h"
#include "support/mock_service.h"
#include "ui/driver.h"
#include "ui/stage/wall_card.h"

#include <QLabel>
#include <QListView>
#include <QPushButton>
#include <QTableView>

namespace tacit::test {

class WatchingTest : public QObject {
    Q_OBJECT

    static void saveProfile(Driver& driver, const MockService& service)
    {
        driver.click("railModels");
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
    void withNoModelARecordingPlaysAndTheLibraryHasExamples()
    {
        Driver driver;
        std::set<QString> watched;
        for (const char* button : {"watchDirectors", "watchDirectors", "watchSpeaker"}) {
            driver.click("railHome");
            driver.click(button);
            VERIFY_CONTAINS(driver.get<QLabel>("usage").text(), "A recording");
            QTRY_VERIFY(driver.session().position() > 0);
            QVERIFY(driver.session().position() < driver.session().stepCount());
            QVERIFY(driver.staged().match() == nullptr);
            watched.insert(driver.staged().history().path());
        }
        QCOMPARE(watched.size(), 3U);
        QVERIFY(driver.scratch().transcripts().isEmpty());
        driver.click("railLibrary");
        VERIFY_CONTAINS(driver.bannerText("examplesBanner"), "relayed");
        QTRY_VERIFY(driver.get<QTableView>("library").model()->rowCount() >= 4);
        driver.click("railHome");
        driver.click("beSpeaker");
        driver.waitForTurn();
        driver.click("railLibrary");
        QTRY_COMPARE(driver.get<QTableView>("library").model()->rowCount(), 1);
        driver.click("examples");
        QTRY_VERIFY(driver.get<QTableView>("library").model()->rowCount() >= 4);
        driver.click("ownGames");
        QTRY_COMPARE(driver.get<QTableView>("library").model()->rowCount(), 1);
    }

    void aReplyThatIsCutOffCanGetMoreRoomOrBeSkipped()
    {
        const MockService service([](const MockService::Request& request) {
            const bool fits =
                request.body["max_completion_tokens"] > 7 && request.lastMessage().starts_with("Trial 1");
            return MockService::streamOf("[BUILD];Red,0,50,0", Protocol::OpenAi, fits ? "stop" : "length");
        });
        ModelProfile profile = service.profile();
        profile.maxTokens = 7;
        Driver driver;
        driver.window().play({.game = playableGameNamed("speaker"),
                              .settings = {{"trials", "2"}},
                              .seats = {{Seat::Builder, PlayerSpec::model(profile)}}});
        QCOMPARE(driver.get<QPushButton>("moreRoom").text(), "Allow 14 tokens");
        driver.click("moreRoom");
        driver.waitUntil([&] { return driver.game().results().size() == 1; }, "the first trial");
        driver.click("skipReply");
        driver.waitUntil([&] { return driver.game().ending().has_value(); }, "the end");
        QCOMPARE(driver.game().results()[0].outcome, Outcome::Incorrect);
        QCOMPARE(driver.game().results()[1].outcome, Outcome::Malformed);
        QCOMPARE(
            seatRecordsOf(readTranscript(driver.scratch().transcripts().at(0)))[Seat::Builder].repeatedCalls,
            1);
    }

    void aPersonUnderAWordCapSeesACounter()
    {
        Driver driver;
        driver.setUp(driver.goalFile(R"([["red",[0,0,0]]])"),
                     {{"seat_D1", "Person"}, {"setting_words", "15"}});
        driver.waitForTurn();
        QCOMPARE(driver.get<QLabel>("wordCount").text(), "0 of 15 words");
        driver.fill("composer", QString("red ").repeated(17));
        QCOMPARE(driver.get<QLabel>("wordCount").text(), "17 of 15 words: 2 too many");
        QVERIFY(driver.get<QPushButton>("send").isEnabled());
    }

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
