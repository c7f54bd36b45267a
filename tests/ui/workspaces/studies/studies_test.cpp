#include "base/data_files.h"
#include "base/text_file.h"
#include "models/profiles.h"
#include "studies/study_folder.h"
#include "support/import_samples.h"
#include "support/mock_service.h"
#include "support/study_samples.h"
#include "ui/driver.h"

#include <QtWidgets>

#include <csignal>

namespace tacit::test {

class StudiesTest : public QObject {
    Q_OBJECT

    static StudyFolder folderWith(Driver& driver, const Json& study)
    {
        StudyFolder folder(driver.scratch().path("study"));
        folder.saveStudy(study);
        return folder;
    }

    static void sitDown(Driver& driver, const StudyFolder& folder, const QString& button = "startParticipant")
    {
        driver.window().open(folder.studyFile());
        driver.fill("passphrase", "open sesame");
        if (button == "resumeParticipant") {
            driver.clickRow("participants", "P001");
        }
        driver.click(button);
        driver.switchTo("participantWindow");
    }

    static void unlock(Driver& driver, const QString& passphrase = "open sesame")
    {
        if (!driver.shows("unlock")) {
            driver.press(Qt::Key_Escape);
        }
        driver.fill("unlock", passphrase);
        QTest::keyClick(&driver.get("unlock"), Qt::Key_Return);
    }

    /// Every word that the front window shows or offers to a screen reader.
    static QString wordsOnScreen(Driver& driver)
    {
        QStringList words = driver.shows("dialogue") ? driver.dialogue() : QStringList();
        for (const QWidget* widget : driver.frontWindow()->findChildren<QWidget*>()) {
            if (widget->isVisible()) {
                words << widget->property("text").toString() << widget->toolTip() << widget->accessibleName();
            }
        }
        return words.join(u'\n');
    }

    static void doTheTutorial(Driver& driver)
    {
        QWidget& board = driver.get("tutorialBoard");
        QVERIFY(!driver.shows("continue"));
        for (int press = 0; press < 5; ++press) {
            QTest::keyClick(&board, Qt::Key_Left);
        }
        QTest::keyClick(&board, Qt::Key_Plus);
        driver.click("seen_red");
        QVERIFY(!driver.shows("continue"));
        driver.click("seen_yellow");
        driver.click("continue");
    }

private slots:
    void anEditThatCannotBeSavedIsNotLostWithoutAsking()
    {
        Driver driver;
        const StudyFolder folder = folderWith(driver, sampleStudy());
        driver.window().open(folder.studyFile());
        driver.click("tabSetup");
        withFilesLimitedTo(100, [&] {
            driver.fill("/title", "Renamed");
            driver.answerDialog("Cancel");
            QVERIFY(!driver.window().close());
        });
        VERIFY_CONTAINS(driver.bannerText("studyProblems"), "File too large");
        QCOMPARE(CheckedStudy::load(folder.studyFile()).study.title, "Sample");
        QVERIFY(driver.window().close());
        QCOMPARE(CheckedStudy::load(folder.studyFile()).study.title, "Renamed");
    }

    void aSpeakersViewIsTheBrowsersWhateverTheGoal()
    {
        Driver driver;
        Json study = sampleStudy();
        study["blocks"][0]["settings"]["trials"] = 6;
        sitDown(driver, folderWith(driver, study));
        driver.click("agree");
        driver.click("continue");
        int hidingGoals = 0;
        for (int trial = 0; trial < 5; ++trial) {
            driver.waitForTurn();
            const Board goal = *driver.session().view().stage.goal;
            QVERIFY(driver.get<ui::SceneView>("board").pose() == ui::Pose::overview(goal.size()));
            hidingGoals += static_cast<int>(ui::Pose::revealing(goal) != ui::Pose::overview(goal.size()));
            driver.say("Put a red block in the middle.");
            driver.click("nextTrial");
        }
        QVERIFY(hidingGoals > 0);
    }

    void aParticipantGoesFromConsentToDebriefThroughAKill()
    {
        Driver driver;
        if (const QString path = qEnvironmentVariable("TACIT_STUDY_TO_KILL"); !path.isEmpty()) {
            sitDown(driver, StudyFolder(path));
            driver.click("agree");
            driver.click("continue");
            doTheTutorial(driver);
            driver.say("Put a red block in the middle.");
            driver.click("nextTrial");
            driver.waitForTurn();
            QTextStream(stdout) << "at the second trial" << Qt::endl;
            std::raise(SIGKILL);
        }
        Json study = sampleStudy({{"tutorial", true}});
        study["blocks"][0]["settings"]["trials"] = 2;
        const StudyFolder folder = folderWith(driver, study);
        qputenv("TACIT_STUDY_TO_KILL", folder.path().toUtf8());
        const Finished killed = runProgram("ui-tests", {"studies_test", QTest::currentTestFunction()});
        qunsetenv("TACIT_STUDY_TO_KILL");
        QVERIFY2(killed.status == -1, qPrintable(killed.out));
        QVERIFY2(killed.out.contains("at the second trial"), qPrintable(killed.out));
        const std::string cell = folder.roster().participants.at(0).cell;

        sitDown(driver, folder, "resumeParticipant");
        driver.waitForTurn();
        QVERIFY(driver.frontWindow()->isFullScreen());
        QVERIFY(driver.window().isHidden());
        VERIFY_CONTAINS(driver.get<QLabel>("standing").text(), "Trial 2 of 2");
        VERIFY_CONTAINS(driver.dialogue().join(u'\n'), "Put a red block in the middle.");
        driver.say("Put a block somewhere.");
        driver.get("continue");
        const QString seen = wordsOnScreen(driver);
        QVERIFY2(!seen.contains(QRegularExpression(
                     "rule player|never-ask|stakes|plain|doubled|Quantity|flouted|Coach|Sample")),
                 qPrintable(seen));
        driver.click("continue");
        QVERIFY(!driver.get("sendAnswers").isEnabled());
        driver.click("answer_check_2");
        const QWidget* card = driver.get("answer_comment").parentWidget();
        QTRY_VERIFY(card->height() <= card->sizeHint().height());
        driver.fill("answer_comment", "=1+1, \"NA\"");
        driver.click("sendAnswers");
        QCOMPARE(driver.get<QLabel>("pageText").text(), "That was all.");
        VERIFY_CONTAINS(driver.get<QLabel>("farewell").text(), "Your code is P001");

        QVERIFY(!driver.frontWindow()->close());
        unlock(driver, "guess");
        QTest::qWait(50);
        QVERIFY(driver.window().isHidden());
        unlock(driver);
        QTRY_COMPARE(driver.get<QLabel>("completion").text(), "1 of 12 completed");
        const Record person = exportedTable(folder.path(), "participants").at(0);
        QVERIFY(person["status"] == "finished");
        QVERIFY(person["breaks"] == "1");
        QVERIFY(person["cell"] == toQString(cell));
        QCOMPARE(columnOf(exportedTable(folder.path(), "answers"), "answer").join(u'|'), "2|=1+1, \"NA\"");
        const auto turns = exportedTable(folder.path(), "turns");
        QVERIFY(turns.size() == 2);
        QVERIFY(!turns[1]["thinking_ms"].isEmpty());

        driver.window().open(driver.scratch().transcripts().at(0));
        driver.settle();
        VERIFY_CONTAINS(driver.dialogue().join(u'\n'), "Put a block somewhere.");
        driver.click("railStudies");
        driver.clickRow("participants", "P001");
        driver.answerDialog("Delete for good");
        driver.click("withdrawParticipant");
        QCOMPARE(driver.get<QLabel>("completion").text(), "0 of 12 completed · 1 withdrawn");
        QVERIFY(driver.scratch().transcripts().isEmpty());
        QVERIFY(!readBytes(userDataFolder() + "/window.ini").contains("P001"));
        driver.click("railPlay");
        QVERIFY(!driver.shows("dialogue"));
    }

    void whenTheModelFailsTheParticipantWaitsAndTheExperimenterSeesWhy()
    {
        Driver driver;
        bool fails = true;
        const MockService service([&](const MockService::Request&) {
            return fails ? MockService::error(401, "bad key") : MockService::streamOf("no move at all");
        });
        ModelProfile profile = service.profile();
        profile.name = "partner";
        Profiles{{profile}}.save();
        Json study = sampleStudy();
        study["blocks"][0]["partners"]["builder"] = "partner";
        sitDown(driver, folderWith(driver, study));
        driver.click("agree");
        driver.click("continue");
        driver.say("Put a red block in the middle.");
        VERIFY_CONTAINS(driver.bannerText("participantBanner"), "One moment");
        const QRegularExpression telling(toQString(profile.model) +
                                         " at|127\\.0|key is|bad key|reminder|Malformed");
        QVERIFY2(!wordsOnScreen(driver).contains(telling), qPrintable(wordsOnScreen(driver)));
        unlock(driver);
        VERIFY_CONTAINS(driver.bannerText("sessionTrouble"), "bad key");
        fails = false;
        driver.click("retrySession");
        driver.click("backToStudy");
        driver.get("continue");
        QVERIFY2(!wordsOnScreen(driver).contains(telling), qPrintable(wordsOnScreen(driver)));
    }

    void theExperimenterPlaysAPartnerFromASecondWindow()
    {
        Driver driver;
        Json study = sampleStudy({{"conditions", nullptr}});
        study["blocks"][0] = {{"name", "main"},
                              {"game", "director"},
                              {"role", "D1"},
                              {"settings", {{"turns", 1}}},
                              {"partners", {{"builder", "experimenter"}}}};
        sitDown(driver, folderWith(driver, study));
        driver.click("agree");
        driver.click("continue");
        driver.say("Put a small red piece at my bottom left.");
        driver.switchTo("experimenterWindow");
        VERIFY_CONTAINS(driver.get<QLabel>("sessionStatus").text(), "P001");
        driver.say("Are you sure?");
        driver.switchTo("participantWindow");
        driver.get("continue");
        VERIFY_CONTAINS(driver.dialogue().join(u'\n'), "Builder, : Are you sure?");
        // Even now that the game is over.
        const StageView view = driver.session().view().stage;
        QVERIFY(!view.goal);
        QVERIFY(view.cards.size() == 1);
        QVERIFY(!view.summary);
        QVERIFY(!driver.shows("goal"));
    }

    void aFullDiskHaltsTheScreenUntilTheExperimenterRetries()
    {
        Driver driver;
        const StudyFolder folder = folderWith(driver, sampleStudy());
        sitDown(driver, folder);
        driver.click("agree");
        driver.get("continue");
        if (!withFilesLimitedTo(10, [&] { driver.click("continue"); })) {
            QSKIP("This needs a limit on file size.");
        }
        VERIFY_CONTAINS(driver.get<QLabel>("pageText").text(), "cannot save anything more");
        unlock(driver);
        VERIFY_CONTAINS(driver.bannerText("sessionTrouble"), "cannot be written");
        driver.click("retrySession");
        driver.click("backToStudy");
        driver.waitForTurn();
    }

    void aStudyIsEditedCheckedPreviewedAndDryRunInTheForm()
    {
        Driver driver;
        driver.click("railStudies");
        driver.clickRow("studies", "One wall of three");
        driver.click("tabQuestions");
        driver.click("add/questionnaires/0/questions");
        VERIFY_CONTAINS(driver.bannerText("studyProblems"), "question 5 “q1”, text: this cannot be empty");
        driver.fill("/questionnaires/0/questions/4/text", "Was it fun?");
        driver.click("tabConditions");
        driver.fill("/lists", "1");
        driver.choose("/conditions/0/within", "Within");
        driver.click("tabPreview");
        QVERIFY(!driver.shows("studyProblems"));
        driver.choose("previewCell", "order 2");
        VERIFY_CONTAINS(driver.get<QPlainTextEdit>("schedule").toPlainText(),
                        QRegularExpression("team: unreliable.*team: truthful.*5 questions",
                                           QRegularExpression::DotMatchesEverythingOption));

        driver.restart();
        driver.click("railStudies");
        driver.fill("dryRunCount", "2");
        driver.click("dryRun");
        driver.settle();
        QCOMPARE(driver.get<QTableWidget>("participants").rowCount(), 2);
        QCOMPARE(driver.get<QLabel>("completion").text(), "0 of 12 completed");
        driver.click("studyResults");
        VERIFY_CONTAINS(driver.get<QLabel>("finding").text(),
                        QRegularExpression("“truthful” \\(M = .*“unreliable” \\(M = "));
    }

    void wordsThatTheTimeRanOutOnAreLoggedAndReachNoLaterTurn()
    {
        Driver driver;
        Json study = sampleStudy();
        study["blocks"][0].update({{"turn_seconds", 2}, {"settings", {{"trials", 2}}}});
        const StudyFolder folder = folderWith(driver, study);
        sitDown(driver, folder);
        driver.click("agree");
        driver.click("continue");
        driver.waitForTurn();
        const auto typeOn = [](const QString& words) {
            for (const QChar letter : words) {
                QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
                QTest::qWait(5);
            }
        };
        typeOn("Put three red");
        driver.get("acknowledgeTimeout");
        typeOn(" blocks in the middle");
        driver.press(Qt::Key_Return);
        QTest::qWait(500);
        QCOMPARE(driver.session().view().stage.turn, 1);
        driver.click("acknowledgeTimeout");
        driver.waitForTurn();
        QVERIFY(driver.get<QPlainTextEdit>("composer").toPlainText().isEmpty());
        QCOMPARE(exportedTable(folder.path(), "turns").at(0)["unsent"], "Put three red");
        QVERIFY(exportedTable(folder.path(), "utterances").isEmpty());
    }

    void theWheelScrollsAFormAndChangesNothing()
    {
        Driver driver;
        const StudyFolder folder = folderWith(driver, readStudyJson(shippedStudies().front()));
        const QByteArray before = readBytes(folder.studyFile());
        driver.window().open(folder.studyFile());
        driver.click("tabGames");
        driver.settle();
        int boxes = 0;
        for (QWidget* box : driver.window().findChildren<QWidget*>()) {
            if (!box->visibleRegion().isEmpty() &&
                (box->inherits("QComboBox") || box->inherits("QAbstractSpinBox"))) {
                box->setFocus();
                const QPoint at = box->mapTo(&driver.window(), box->visibleRegion().boundingRect().center());
                const QPoint top = box->mapTo(&driver.window(), QPoint());
                QWheelEvent wheel(at, driver.window().mapToGlobal(at), {}, {0, -120}, {}, {},
                                  Qt::NoScrollPhase, false);
                QSpontaneKeyEvent::setSpontaneous(&wheel);
                qApp->notify(driver.window().windowHandle(), &wheel);
                boxes += static_cast<int>(box->mapTo(&driver.window(), QPoint()) != top);
            }
        }
        driver.click("tabDashboard");
        QVERIFY(boxes >= 2);
        QCOMPARE(readBytes(folder.studyFile()), before);
    }
};

TACIT_SUITE(StudiesTest)

} // namespace tacit::test

#include "studies_test.moc"
