#include "base/text_file.h"
#include "labels/reader_check.h"
#include "support/reader_fixtures.h"
#include "ui/driver.h"

#include <QtWidgets>

namespace tacit::test {

/// A model as reader, in the window. The model is a mock.
class ReadingTest : public QObject {
    Q_OBJECT

    static MockService::Response readWell(const MockService::Request& request)
    {
        const std::string answer = answerToCheck(request);
        return MockService::streamOf(answer.empty() ? stackReply("Zwei rote", "red", 2) : answer);
    }

    static void saveAsDefault(const MockService& service)
    {
        ModelProfile profile = service.profile();
        profile.name = "mock";
        Profiles{{profile}, "mock"}.save();
    }

    static void speakGerman(Driver& driver)
    {
        driver.setUp(driver.trialFile("Unused.", "[]", R"([["red",[4,0,4]], ["red",[4,1,4]]])"),
                     {{"seat_speaker", "Person"},
                      {"seat_builder", "Rule player that never asks"},
                      {"setting_trials", "1"}});
        driver.say("Zwei rote Steine mittig.");
        driver.waitUntil([&] { return driver.game().ending().has_value(); }, "the end of the game");
    }

    static void chooseFromMenu(Driver& driver, const QString& button, const QString& text)
    {
        QMenu* menu = driver.get<QPushButton>(button).menu();
        menu->popup({});
        const QList<QAction*> actions = menu->actions();
        const auto action =
            std::ranges::find_if(actions, [&](const QAction* own) { return own->text().contains(text); });
        QVERIFY(action != actions.end());
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(*action).center());
    }

    static QString wordsRow(Driver& driver) { return driver.dialogue().filter("Zwei rote").value(0); }

private slots:
    void aModelThatPassesItsCheckLabelsLive()
    {
        const MockService service(readWell);
        Driver driver;
        saveAsDefault(service);
        driver.click("railModels");
        driver.click("checkReader");
        QTRY_VERIFY(driver.get<QLabel>("readerVerdict").text().contains("Passed as a reader, with 24 of 24"));
        QVERIFY(driver.get<QCheckBox>("readsLive").isChecked());
        driver.restart();
        speakGerman(driver);
        QTRY_VERIFY(wordsRow(driver).contains("read by mock-model"));
        QCOMPARE(wordsRow(driver).section("read by", 0, 0).count("kept"), 4);
        VERIFY_CONTAINS(driver.get<QLabel>("usage").text(), "1 call");
        driver.clickRow("dialogue", "Zwei rote");
        QCOMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 2U);
        VERIFY_CONTAINS(
            driver.get<QListView>("dialogue").currentIndex().data(Qt::AccessibleDescriptionRole).toString(),
            "Read as: two red on the middle square.");
    }

    void aModelThatFailsItsCheckIsNotCalledToRead()
    {
        const MockService service([](const auto&) { return MockService::streamOf("I like blocks."); });
        Driver driver;
        saveAsDefault(service);
        driver.click("railModels");
        driver.click("checkReader");
        QTRY_VERIFY(driver.get<QLabel>("readerVerdict").text().contains("Failed as a reader"));
        speakGerman(driver);
        VERIFY_CONTAINS(driver.get<QLabel>("readerStatus").text(), "The grammar is unsure of 1 utterance");
        VERIFY_CONTAINS(wordsRow(driver), "read by the grammar");
        QVERIFY(std::ranges::none_of(service.requests(), [](const MockService::Request& request) {
            return request.lastMessage().find("mittig") != std::string::npos;
        }));
    }

    void theStageOffersAModelWhereTheGrammarIsUnsureAndRetriesIt()
    {
        bool isDown = true;
        const MockService service([&](const auto& request) {
            return isDown ? MockService::error(401, "bad key") : readWell(request);
        });
        Driver driver;
        saveAsDefault(service);
        speakGerman(driver);
        QVERIFY(service.requests().empty());
        driver.answerDialog("Read");
        chooseFromMenu(driver, "readWithModel", "mock (not checked)");
        QTRY_VERIFY(driver.get<QLabel>("readerStatus").text().contains("The reader has stopped"));
        isDown = false;
        driver.click("retryReader");
        QTRY_VERIFY(wordsRow(driver).contains("read by mock-model"));
        QTRY_VERIFY(!driver.shows("readerStatus"));
    }

    void theLibraryReadsStoredGamesAgain()
    {
        const MockService service(readWell);
        Driver driver;
        saveAsDefault(service);
        speakGerman(driver);
        const QString path = driver.staged().history().path();
        driver.restart();
        driver.click("railLibrary");
        driver.settle();
        driver.answerDialog("Read");
        chooseFromMenu(driver, "readAgain", "where the grammar is unsure");
        QTRY_VERIFY(driver.bannerText("readBanner").contains("The model labelled 1 utterance"));
        driver.window().open(path);
        VERIFY_CONTAINS(wordsRow(driver), "read by mock-model");
    }

    void aGameOfAnEarlierGrammarSaysSoAndIsReadAgainOnTheStage()
    {
        Driver driver;
        driver.window().open(driver.scratch().copyOf("tests/samples/v1/games") + "/director.tacit.jsonl");
        QVERIFY(!driver.dialogue().filter("read by an earlier grammar").isEmpty());
        chooseFromMenu(driver, "readWithModel", "Today's grammar");
        QVERIFY(driver.dialogue().filter("earlier grammar").isEmpty());
        QVERIFY(!driver.dialogue().filter("read by the grammar").isEmpty());
    }
};

TACIT_SUITE(ReadingTest)

} // namespace tacit::test

#include "reading_test.moc"
