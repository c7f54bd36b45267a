#include "authoring/tour.h"
#include "base/text_file.h"
#include "ui/driver.h"

#include <QtWidgets>

namespace tacit::test {

class PresentTest : public QObject {
    Q_OBJECT

    static void replayAGame(Driver& driver)
    {
        driver.window().open(
            playOut({.settings = {{"turns", "2"}}, .seed = Seed{1}}, driver.scratch().path("games"))
                ->opened()
                .path);
        driver.settle();
    }

    /// Answers the file dialog that a command opens once the search has closed.
    static QString share(Driver& driver, const QString& command, const QString& file)
    {
        driver.command(command);
        driver.answerDialog(driver.scratch().path(file));
        driver.waitUntil([&] { return QFileInfo::exists(driver.scratch().path(file)); }, "the file");
        return driver.scratch().path(file);
    }

private slots:
    void theTourShowsWhatItsCaptionsClaim()
    {
        const Tour tour = Tour::load(Tour::demoPath());
        std::map<std::string, Outcome> outcomes;
        std::vector<bool> asked;
        int seconds = 0;
        for (const TourStep& step : tour.steps) {
            seconds += step.seconds;
            if (const Game* game = step.game ? &step.game->gameAt(step.position) : nullptr;
                game != nullptr && &game->type() == &speaker::game()) {
                asked.push_back(
                    game->as<speaker::State>().observationOf(Seat::Builder).exchange.question.has_value());
            } else if (game != nullptr && game->results().size() == 2) {
                outcomes[step.heading] = game->results().back().outcome;
            }
        }
        QVERIFY(seconds >= 120);
        QVERIFY(seconds <= 180);
        QCOMPARE(outcomes.at("A clear instruction"), Outcome::Correct);
        QCOMPARE(outcomes.at("A false instruction fails loudly"), Outcome::Failed);
        QCOMPARE(outcomes.at("A vague one goes wrong silently"), Outcome::Incorrect);
        QVERIFY(asked == std::vector({true, false, true}));
    }

    void aClickerLeadsToTheViewersOwnTry()
    {
        Driver driver;
        driver.click("takeTour");
        QVERIFY(!driver.shows("railHome"));
        for (int step = 0; step < 20 && !driver.shows("tourWords"); ++step) {
            driver.press(Qt::Key_PageDown);
        }
        driver.fill("tourWords", "Put a small green piece at my bottom middle. <b>");
        QCOMPARE(driver.get<ui::SceneView>("tourBoard").ghosts().size(), 1U);
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.get<QLabel>("tourTalk").text(), QRegularExpression("&lt;b&gt;.*Correct"));
        driver.press(Qt::Key_Escape);
        QVERIFY(driver.shows("takeTour"));
        QVERIFY(driver.scratch().transcripts().isEmpty());
    }

    void aMomentIsSavedAsAFigure()
    {
        Driver driver;
        replayAGame(driver);
        QCOMPARE(QImage(share(driver, "moment 4K", "a.png")).size(), QSize(3840, 2160));
        const QString svg = toQString(readText(share(driver, "moment SVG", "a.svg")));
        QVERIFY(svg.contains("Director game: medium-1"));
        QVERIFY(svg.contains("Placing"));
        QVERIFY(!svg.contains("<image"));
        QVERIFY(readBytes(share(driver, "moment PDF", "a.pdf")).startsWith("%PDF"));
    }

    void aGameIsSavedAsAVideoOrCancelled()
    {
        const QString ffprobe = QStandardPaths::findExecutable("ffprobe");
        if (ffprobe.isEmpty()) {
            QSKIP("This needs ffmpeg.");
        }
        Driver driver;
        replayAGame(driver);
        const auto shown = driver.staged().history().steps().size() + 1 - 2;
        for (const QString kind : {"GIF", "MP4"}) {
            const Finished probe =
                runProgram(ffprobe, {"-v", "error", "-show_entries", "format=duration", "-of", "csv=p=0",
                                     share(driver, "game " + kind, "a." + kind.toLower())});
            QVERIFY2(std::abs(probe.out.toDouble() - 2.0 * static_cast<double>(shown)) <= 2.1,
                     qPrintable(probe.out + probe.err));
        }
        driver.command("game MP4");
        driver.answerDialog(driver.scratch().path("b.mp4"));
        driver.click("cancelVideo");
        QVERIFY(QDir(driver.scratch().path()).entryList({"b.*"}).isEmpty());
    }

    void bookmarksBecomeATour()
    {
        Driver driver;
        replayAGame(driver);
        driver.staged().spectator()->seek(2);
        driver.command("bookmark");
        VERIFY_CONTAINS(driver.bannerText("shareBanner"), "step 1");
        driver.click("railScenarios");
        driver.click("myTour");
        driver.fill("/steps/0/caption", "<i>Look</i> here");
        driver.click("playTour");
        QCOMPARE(driver.get<QLabel>("tourCaption").text(), "<i>Look</i> here");
        VERIFY_CONTAINS(driver.get<QLabel>("tourTalk").text(), "my bottom layer");
    }

    void helpAndRecentFilesAreFoundByTheCommandSearch()
    {
        Driver driver;
        replayAGame(driver);
        driver.restart();
        driver.command("recent jsonl");
        QCOMPARE(driver.game().item(), "medium-1");
        driver.command("shortcuts");
        VERIFY_CONTAINS(driver.get<QTextBrowser>("manual").toPlainText(), "Ctrl+K");
    }
};

TACIT_SUITE(PresentTest)

} // namespace tacit::test

#include "present_test.moc"
