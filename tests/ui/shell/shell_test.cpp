#include "base/data_files.h"
#include "base/text_file.h"
#include "models/profiles.h"
#include "support/mock_service.h"
#include "ui/driver.h"
#include "ui/kit/background.h"

#include <QtWidgets>

namespace tacit::test {

class ShellTest : public QObject {
    Q_OBJECT

    static QStringList unnamedControls(const QWidget& window)
    {
        QStringList unnamed;
        for (QWidget* widget : window.findChildren<QWidget*>()) {
            const bool isControl = widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 &&
                                   widget->focusProxy() == nullptr;
            const auto* button = qobject_cast<QAbstractButton*>(widget);
            if (isControl && widget->accessibleName().isEmpty() &&
                (button == nullptr || button->text().isEmpty())) {
                unnamed << widget->metaObject()->className() + (" " + widget->objectName());
            }
        }
        return unnamed;
    }

private slots:
    /// First, because only a program's first window is made before the theme is set.
    void theFirstWindowHasTheThemesFont()
    {
        Driver driver;
        for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
            QCOMPARE(label->font().families().first(), "Inter");
        }
    }

    void everyScreenFitsAndNamesItsControlsInBothThemes()
    {
        Driver driver;
        for (const bool dark : {false, true}) {
            for (const char* button :
                 {"beSpeaker", "beDirector", "beSpeakerBuilder", "beDirectorBuilder", "watchDirectors",
                  "watchSpeaker", "customGame", "openTranscripts", "setUpModel", "railHome"}) {
                driver.click("railHome");
                driver.click(button);
                driver.settle();
                QCOMPARE(driver.window().size(), QSize(1280, 720));
                QCOMPARE(unnamedControls(driver.window()), QStringList());
                QCOMPARE(driver.window().grab({76, 2, 1, 1}).toImage().pixelColor(0, 0).lightness() < 64,
                         dark);
            }
            driver.click("theme");
        }
    }

    void aBoardIsDrawnWhileLongWorkTakesEveryCore()
    {
        Driver driver;
        const auto gate = std::make_shared<QSemaphore>();
        const int cores = QThread::idealThreadCount();
        QList<bool> outlastedTheDrawing;
        for (int core = 0; core < cores; ++core) {
            ui::inBackground(
                &driver.window(), [gate] { return gate->tryAcquire(1, 60'000); },
                [&](const auto& wasLetGo) { outlastedTheDrawing << wasLetGo.value_or(false); });
        }
        driver.window().open(sourcePath("tests/samples/v1/games/speaker.tacit.jsonl"));
        driver.settle();
        gate->release(cores);
        QTRY_COMPARE(outlastedTheDrawing, QList<bool>(cores, true));
    }

    void aBrokenScenarioIsExplainedInTheForm()
    {
        Driver driver;
        const QString path = driver.goalFile(R"([["red",[0,2,0]]])");
        driver.click("customGame");
        driver.answerDialog(path);
        driver.click("chooseScenario");
        VERIFY_CONTAINS(driver.bannerText("setupBanner"),
                        path + ", at structures[0].goal[0]: a piece has nothing under it");
    }

    void theConnectionTestReportsBothWaysAndSavesNoKey()
    {
        const MockService service([](const MockService::Request& request) {
            return request.head.contains("Bearer the-right-key") ? MockService::streamOf("ready")
                                                                 : MockService::Response{401};
        });
        Driver driver;
        driver.click("railModels");
        driver.click("saveProfile");
        VERIFY_CONTAINS(driver.bannerText("modelsBanner"), "name is missing");
        driver.fill("address", toQString(service.profile().baseUrl));
        driver.fill("model", "mock-model");
        driver.fill("option_temperature", "0,5");
        driver.click("testConnection");
        QTRY_VERIFY(driver.bannerText("modelsBanner").contains("the key is missing or was refused"));
        driver.fill("key", "the-right-key");
        driver.click("testConnection");
        QTRY_VERIFY(driver.bannerText("modelsBanner").contains("it answered: ready"));
        // Saving a key would reach the keychain of whoever runs the tests.
        driver.get<QLineEdit>("key").clear();
        driver.click("saveProfile");
        QCOMPARE(Profiles::load().find("mock-model")->temperature, 0.5);
        QVERIFY(!readBytes(Profiles::defaultPath()).contains("the-right-key"));
    }

    void resumingAsksBeforeCallingAnUnfamiliarAddress()
    {
        const MockService service([](const auto&) { return MockService::streamOf("Hello."); });
        Driver driver;
        const GamePlan plan(
            quickRequest(director::game(), std::nullopt, PlayerSpec::model(service.profile())));
        const QString path = Match::start(plan, 0, driver.scratch().path())->opened().path;
        driver.window().open(path);
        driver.answerDialog("Cancel");
        driver.click("resume");
        QTest::qWait(200);
        QVERIFY(service.requests().empty());
        driver.answerDialog("Allow");
        driver.click("resume");
        QTRY_VERIFY(!service.requests().empty());
    }

    void theLibraryNamesADamagedFileAndExportsTheRest()
    {
        Driver driver;
        playOut({.game = &speaker::game(), .seed = Seed{1}}, driver.scratch().path("games"));
        driver.scratch().write("games/bad.tacit.jsonl", "[]\n");
        driver.click("railLibrary");
        VERIFY_CONTAINS(driver.bannerText("libraryBanner"), "bad.tacit.jsonl, line 1");
        driver.answerDialog(driver.scratch().path());
        driver.get<QPushButton>("export").menu()->actions().front()->trigger();
        QTRY_VERIFY(driver.bannerText("workBanner").startsWith("Saved"));
        VERIFY_CONTAINS(readBytes(driver.scratch().path("games.csv")),
                        ",speaker,generated-1,finished,40,330,1,14,");
    }

    void aBrokenLexiconIsNamedBeforeAnythingNeedsIt()
    {
        const QString lexicon = userDataFolder() + "/lexicon/english.txt";
        saveText(lexicon, "no colon here\n");
        const auto mend = qScopeGuard([&] { QFile::remove(lexicon); });
        for (const char* file : {"games/speaker.tacit.jsonl", "tour.json"}) {
            const Finished run = runProgram(
                "tacit", {sourcePath("tests/samples/v1/") + file, "--screenshot", lexicon + ".png"});
            QCOMPARE(run.status, 2);
            VERIFY_CONTAINS(run.err, "english.txt, line 1");
        }
    }

    void aSecondImportDoesNotCutTheFirstShort()
    {
        Driver driver;
        driver.click("railLibrary");
        driver.settle();
        driver.window().open(
            driver.scratch().write("first.csv", "dialogue,speaker,text\n1,A,One\n2,A,Two\n"));
        driver.window().open(driver.scratch().write("second.csv", "speaker,text\nA,Three\n"));
        VERIFY_CONTAINS(driver.bannerText("libraryBanner"), "is under way");
        QTRY_VERIFY(driver.get("confirmImport").isEnabled());
        driver.click("confirmImport");
        QTRY_COMPARE(driver.bannerText("workBanner"), "2 games added.");
    }

    void screenshotOpensDrawsSavesAndExits()
    {
        const Scratch scratch;
        const QString transcript = playOut({.seed = Seed{1}}, scratch.path())->opened().path;
        const auto colorfulPixels = [&](const QStringList& arguments) {
            const int status =
                runProgram("tacit", arguments + QStringList{"--screenshot", scratch.path("shot.png")}).status;
            const QImage centre = QImage(scratch.path("shot.png")).copy(450, 200, 350, 300);
            int count = 0;
            for (int index = 0; index < centre.width() * centre.height(); ++index) {
                count += static_cast<int>(
                    centre.pixelColor(index % centre.width(), index / centre.width()).hsvSaturationF() > 0.5);
            }
            return status == 0 ? count : -1;
        };
        QVERIFY(colorfulPixels({transcript}) > 10'000);
        QCOMPARE(colorfulPixels({scratch.path()}), 0);
        // With no display there is no OpenGL either.
        const QByteArray display = qgetenv("DISPLAY");
        qunsetenv("DISPLAY");
        const int flat = colorfulPixels({transcript});
        qputenv("DISPLAY", display);
        QVERIFY(flat > 10'000);
        const Finished missing =
            runProgram("tacit", {scratch.path("none.tacit.jsonl"), "--screenshot", scratch.path("shot.png")});
        QCOMPARE(missing.status, 2);
        VERIFY_CONTAINS(missing.err, "none.tacit.jsonl: cannot be read");
    }
};

TACIT_SUITE(ShellTest)

} // namespace tacit::test

#include "shell_test.moc"
