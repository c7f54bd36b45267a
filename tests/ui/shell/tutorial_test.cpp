#include "base/text_file.h"
#include "ui/driver.h"
#include "ui/workspaces/present/video_export.h"
#include <QSignalSpy>
#include <QtWidgets>

namespace tacit::test {

/// Follows docs/tutorial.md in the real window. If TACIT_SCREENSHOTS names a folder, it saves the manual's
/// pictures there.
class TutorialTest : public QObject {
    Q_OBJECT

    static QString pictureFolder() { return qEnvironmentVariable("TACIT_SCREENSHOTS"); }

    void takePicture(Driver& driver, const QString& name)
    {
        driver.settle();
        m_taken << name + ".png";
        if (!pictureFolder().isEmpty()) {
            QTest::qWait(300);
            for (QLabel* label : driver.window().findChildren<QLabel*>()) {
                label->setText(label->text().replace(driver.scratch().path("games"), "Documents/Tacit"));
            }
            QVERIFY(driver.window().grab().save(pictureFolder() + "/" + m_taken.last()));
        }
    }

    QStringList m_taken;

private slots:
    void theFirstHour()
    {
        Driver driver;
        takePicture(driver, "home");

        driver.click("watchDirectors");
        driver.click("playPause");
        driver.staged().spectator()->seek(40);
        takePicture(driver, "watch");
        driver.click("nextFlout");
        VERIFY_CONTAINS(
            driver.get<QListView>("dialogue").currentIndex().data(Qt::AccessibleTextRole).toString(),
            "flouted");
        takePicture(driver, "flout");

        driver.click("railHome");
        driver.setUp({}, {{"seat_D1", "Person"}});
        driver.waitForTurn();
        driver.fill("composer", "Put a small piece at my bottom left.");
        QTRY_COMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 5U);
        takePicture(driver, "play");

        driver.click("railHome");
        driver.click("setUpModel");
        takePicture(driver, "connect");

        driver.click("railExperiments");
        driver.clickRow("designs", "Whom to ask");
        QTRY_VERIFY(driver.get<QPushButton>("run").isEnabled());
        takePicture(driver, "experiment");
        driver.click("run");
        // The driver's waiting sleeps between events, which would slow the run tenfold.
        for (int second = 0; second < 60 && !driver.shows("finding"); ++second) {
            QTestEventLoop::instance().enterLoop(1);
        }
        VERIFY_CONTAINS(driver.get<QLabel>("finding").text(), "asks the literal speaker more often");
        takePicture(driver, "results");

        driver.click("railLibrary");
        driver.settle();
        QCOMPARE(driver.get<QTableView>("library").model()->rowCount(), 61);
        takePicture(driver, "library");

        driver.click("railAnnotate");
        driver.settle();
        QVERIFY(driver.shows("noAgreement") && !driver.shows("agreement"));
        driver.fill("annotator", "A");
        driver.click("labelBlind");
        driver.get("commit");
        driver.press(Qt::Key_Return);
        takePicture(driver, "annotate");
        driver.press(Qt::Key_1);
        driver.press(Qt::Key_A);
        driver.press(Qt::Key_Return);
        VERIFY_CONTAINS(driver.get<QLabel>("labellingProgress").text(), "2 done");

        driver.click("railStudies");
        driver.clickRow("studies", "One wall of three");
        driver.click("tabDashboard");
        driver.fill("dryRunCount", "6");
        driver.click("dryRun");
        driver.settle();
        QCOMPARE(driver.get<QTableWidget>("participants").rowCount(), 6);
        takePicture(driver, "study");
        driver.click("studyResults");
        driver.settle();
        QVERIFY(driver.get<QAbstractButton>("railStudies").isChecked());
        driver.click("leaveResults");
        driver.get("dryRun");
        driver.click("railLibrary");
        driver.settle();
        driver.choose("filter_condition", "Team: unreliable");
        QTRY_VERIFY(driver.get<QTableView>("library").model()->index(0, 3).data().toString().startsWith(
            "Dry run P00"));

        driver.click("railHome");
        driver.click("homeTutorial");
        VERIFY_CONTAINS(driver.get<QTextBrowser>("manual").toPlainText(), "first hour");
    }

    void theManualListsEveryPageAndCanBeSearched()
    {
        Driver driver;
        driver.click("homeTutorial");
        const auto& pages = driver.get<QListWidget>("manualPages");
        const auto listedPages = [&] {
            QStringList names;
            for (int row = 0; row < pages.count(); ++row) {
                names << (pages.isRowHidden(row) ? "" : pages.item(row)->data(Qt::UserRole).toString());
            }
            names.removeAll("");
            names.sort();
            return names;
        };
        QCOMPARE(listedPages(), QDir(sourcePath("docs")).entryList({"*.md"}, QDir::Files, QDir::Name));
        driver.fill("manualSearch", "merge  RETURNS adjudicate");
        QCOMPARE(listedPages(), QStringList{"teams.md"});
        QTest::keyClick(&driver.get("manualSearch"), Qt::Key_Return);
        const auto& text = driver.get<QTextBrowser>("manual");
        QCOMPARE(text.extraSelections().value(0).cursor.selectedText(), "Merge");
        driver.click("manualBack");
        VERIFY_CONTAINS(text.toPlainText(), "first hour");
    }

    void theReadmesAnimation()
    {
        m_taken << "game.gif";
        if (pictureFolder().isEmpty()) {
            QSKIP("The animation is made only when the pictures are retaken.");
        }
        const Scratch scratch;
        const History game(
            readTranscript(sourcePath("scenarios/games/director-1-flouting-teammate.tacit.jsonl")));
        ui::Renderer renderer;
        const ui::VideoExport video(
            {game, 0, std::nullopt, ui::Pose::revealing(*stageViewOf(game.latest(), std::nullopt).goal)},
            renderer, scratch.path("whole.gif"));
        QSignalSpy finished(&video, &ui::VideoExport::finished);
        QVERIFY(finished.wait(200'000));
        // Three turns with flouts and a wrong move, faster and with one palette, are small enough for a
        // README.
        const QString filter = "trim=start=224.5:end=307,setpts=(PTS-STARTPTS)/"
                               "2,split[a][b];[a]palettegen=max_colors=128[p];[b][p]paletteuse=dither=none";
        const Finished cut =
            runProgram(QStandardPaths::findExecutable("ffmpeg"),
                       {"-y", "-v", "error", "-i", scratch.path("whole.gif"), "-filter_complex", filter,
                        "-vsync", "vfr", "-enc_time_base", "1/50", pictureFolder() + "/game.gif"});
        QCOMPARE(cut.err, "");
    }

    void everyLinkOfTheManualLeadsSomewhereAndEveryPictureIsTakenHere()
    {
        const QRegularExpression link(R"(\]\((?!https?:)([^)#]*)(?:#([^)]*))?\))");
        const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        QFileInfoList pages = QDir(sourcePath("docs")).entryInfoList({"*.md"});
        pages << QDir(sourcePath("")).entryInfoList({"*.md"});
        QStringList faults;
        for (const QFileInfo& page : pages) {
            for (const auto& match : link.globalMatch(toQString(readText(page.filePath())))) {
                const QFileInfo target =
                    match.captured(1).isEmpty() ? page : QFileInfo(page.dir(), match.captured(1));
                QStringList anchors{""};
                for (const auto& title : heading.globalMatch(target.suffix() == "md" && target.exists()
                                                                 ? toQString(readText(target.filePath()))
                                                                 : QString())) {
                    anchors << title.captured(1)
                                   .toLower()
                                   .remove(QRegularExpression(R"([^\w -])"))
                                   .replace(u' ', u'-');
                }
                const bool isStale =
                    target.dir().dirName() == "images" && !m_taken.contains(target.fileName());
                if (!target.exists() || !anchors.contains(match.captured(2)) || isStale) {
                    faults << page.fileName() + ": " + match.captured();
                }
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join(u'\n')));
    }
};

TACIT_SUITE(TutorialTest)

} // namespace tacit::test

#include "tutorial_test.moc"
