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
        std::vector<TurnResult> trials;
        std::vector<double> askRates;
        int seconds = 0;
        for (const TourStep& step : tour.steps) {
            seconds += step.seconds;
            const Game& game = step.game->gameAt(step.position);
            if (step.chart) {
                std::ranges::transform(step.chart->data, std::back_inserter(askRates),
                                       [](const Datum& datum) { return *datum.figure.estimate.value; });
            } else if (&game.type() == &speaker::game()) {
                trials.push_back(game.results().back());
            } else if (game.results().size() >= 2) {
                outcomes[step.heading] = game.results().back().outcome;
            }
        }
        QVERIFY(seconds >= 120);
        QVERIFY(seconds <= 180);
        QCOMPARE(outcomes.at("A clear instruction"), Outcome::Correct);
        QCOMPARE(outcomes.at("A false instruction fails loudly"), Outcome::Failed);
        QCOMPARE(outcomes.at("A vague one goes wrong silently"), Outcome::Incorrect);
        QCOMPARE(outcomes.at("Can a model tell whom to trust?"), Outcome::Correct);
        QVERIFY(!trials.at(0).asked && trials.at(0).outcome == Outcome::Incorrect);
        QVERIFY(trials.at(1).asked && trials.at(1).outcome == Outcome::Correct);
        QCOMPARE(askRates.at(0), 0.0);
        QCOMPARE(askRates.at(1), 11.0 / 12);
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

    void theTourPlaysShowsFiveColorsAndLeadsOn()
    {
        Driver driver;
        driver.click("takeTour");
        auto& board = driver.get<ui::SceneView>("tourBoard");
        const std::size_t bricks = board.board().pieces().size();
        QTRY_VERIFY_WITH_TIMEOUT(board.board().pieces().size() > bricks, 15'000);
        const auto goTo = [&](const std::function<bool()>& isThere) {
            for (int step = 0; step < 20 && !isThere(); ++step) {
                driver.click("tourNext");
            }
        };
        goTo([&] { return driver.get<QLabel>("tourCaption").text().contains("five ways"); });
        driver.click("tourPause");
        driver.settle();
        std::set<Color> colors;
        const QVector3D foot =
            board.scene().cornerOf(board.ghosts().at(0).piece.first()) + QVector3D(0, 0, 0.5F);
        for (const float share : {0.07F, 0.27F, 0.47F, 0.67F, 0.87F}) {
            colors.insert(
                driver.colorAt(board, board.camera().project(foot + QVector3D(0, share * ui::layerHeight, 0)))
                    .value());
        }
        QCOMPARE(colors.size(), 5U);
        goTo([&] { return driver.shows("tourChart"); });
        VERIFY_CONTAINS(driver.get("tourChart").accessibleDescription(), "92%");
        goTo([&] { return driver.shows("offer_invite"); });
        QVERIFY(driver.shows("offer_invite-one"));
        driver.click("offer_invite");
        QCOMPARE(driver.staged().history().header().seatsOf(PlayerKind::Person).size(), 3U);
        driver.click("closeInvite");
        driver.click("backToTour");
        driver.click("offer_study");
        QVERIFY(driver.shows("studies"));
    }

    void aTourNamesTheChartsThatItsGameHas()
    {
        const Scratch scratch;
        const Json step{
            {"game", sourcePath("scenarios/games/speaker-with-ratings.tacit.jsonl").toStdString()},
            {"position", 0},
            {"chart", "Luck"}};
        const Json tour{{"format", "tacit-tour"}, {"version", 1}, {"steps", Json::array({step})}};
        QString error;
        try {
            Tour::load(scratch.write("tour.json", QByteArray::fromStdString(dumpJson(tour))));
        } catch (const InputError& refusal) {
            error = refusal.what();
        }
        VERIFY_CONTAINS(error, QRegularExpression("no such chart.*\"Accuracy\""));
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
        driver.click("railHome");
        driver.click("watchDirectors");
        driver.get("share");
        QVERIFY(!driver.shows("shareBanner"));
    }

    void aGameIsSavedAsAVideoOrCancelled()
    {
        const QString ffprobe = QStandardPaths::findExecutable("ffprobe");
        if (ffprobe.isEmpty()) {
            QSKIP("This needs ffmpeg.");
        }
        Driver driver;
        replayAGame(driver);
        const auto stills = driver.staged().history().steps().size() + 1 - 2;
        for (const QString kind : {"GIF", "MP4"}) {
            const Finished probe =
                runProgram(ffprobe, {"-v", "error", "-count_frames", "-show_entries",
                                     "stream=nb_read_frames:format=duration", "-of", "csv=p=0",
                                     share(driver, "game " + kind, "a." + kind.toLower())});
            // Each of the two moves has twelve frames of its drop, and the last frame comes twice.
            QCOMPARE(probe.out.section(u'\n', 0, 0).toULong(), stills + 25);
            QVERIFY(probe.out.section(u'\n', 1, 1).toDouble() > 1.6 * static_cast<double>(stills));
        }
        driver.command("game MP4");
        driver.answerDialog(driver.scratch().path("b.mp4"));
        driver.get("cancelVideo");
        VERIFY_CONTAINS(driver.bannerText("shareBanner"),
                        QRegularExpression("lasts about 0 min [1-5][0-9] s"));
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
