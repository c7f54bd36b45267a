#include "base/text_file.h"
#include "support/import_samples.h"
#include "support/study_samples.h"
#include "support/suite.h"
#include "ui/driver.h"

#include <QCheckBox>
#include <QComboBox>
#include <QImage>
#include <QLabel>
#include <QLineEdit>
#include <QStandardPaths>
#include <QTableWidget>
#include <QTest>
#include <QTextBrowser>

namespace tacit::test {

class DesignTest : public QObject {
    Q_OBJECT

    static StudyFolder open(Driver& driver, const Json& study)
    {
        StudyFolder folder(driver.scratch().path("study"));
        folder.saveStudy(study);
        driver.window().open(folder.studyFile());
        return folder;
    }

    static void begin(Driver& driver, const QString& button = "startParticipant")
    {
        driver.fill("passphrase", "open sesame");
        driver.click(button);
        driver.switchTo("participantWindow");
    }

    static QString textOfPdf(const QString& path)
    {
        return runProgram(QStandardPaths::findExecutable("pdftotext"), {path, "-"}).out.simplified();
    }

    /// What the partners say is theirs, what was typed is the participant's, and a single letter names a key.
    static void requireNoLetters(Driver& driver)
    {
        QTest::qWait(30);
        QStringList words;
        for (const QWidget* widget : driver.frontWindow()->findChildren<QWidget*>()) {
            if (widget->isVisible() && widget->property("role") != "callout") {
                words << widget->toolTip() << widget->accessibleName() << widget->accessibleDescription();
                for (const char* property : {"text", "placeholderText", "currentText"}) {
                    words << widget->property(property).toString();
                }
            }
        }
        for (std::size_t step = 0; driver.shows("dialogue") && step < driver.session().stepCount(); ++step) {
            const DialogueLine line = driver.session().lineOf(step);
            words << toQString(line.who) << toQString(line.player)
                  << (line.kind == DialogueLine::Kind::Speech ? "" : toQString(line.text));
        }
        QCOMPARE(words.filter(QRegularExpression("\\p{L}{2}")).join(u'|'), "");
    }

private slots:
    void everyWordOnAParticipantsScreenIsTheStudys_data()
    {
        QTest::addColumn<QString>("block");
        QTest::newRow("speaker")
            << R"({"game": "speaker", "role": "speaker", "settings": {"trials": 1, "brief": "literal"}, "turn_seconds": 99})";
        QTest::newRow("builder")
            << R"({"game": "speaker", "role": "builder", "settings": {"trials": 2, "mode": "both", "decline": "on"}})";
        QTest::newRow("Director")
            << R"({"game": "director", "role": "D2", "settings": {"turns": 2, "frame": "craft"}})";
        QTest::newRow("Builder")
            << R"({"game": "director", "role": "builder", "settings": {"turns": 2, "assist": "oracle"}})";
    }

    void everyWordOnAParticipantsScreenIsTheStudys()
    {
        QFETCH(const QString, block);
        Driver driver;
        // Each phrase becomes a sign and its blanks, so any letter that is left comes from somewhere else.
        Json study = sampleStudy({{"consent", "§"},
                                  {"instructions", "§"},
                                  {"debrief", "§"},
                                  {"conditions", nullptr},
                                  {"optional_consent_boxes", Json::array({"§"})}});
        study["questionnaires"] = Json::parse(
            R"([{"title": "§", "when": "start", "questions": [{"id": "a", "kind": "slider", "text": "§", "optional": true},
        {"id": "b", "kind": "multiple", "text": "§", "options": ["1", "2"]}, {"id": "c", "kind": "number", "text": "§", "max": 9}]}])");
        study["blocks"][0] = Json::parse(block.toStdString());
        study["blocks"][0]["name"] = "main";
        for (const auto& [key, text] : Phrases::standard().all()) {
            study["phrases"][key] =
                "§" + toQString(text).remove(QRegularExpression("(?<=^|\\})[^{]+")).toStdString();
        }
        open(driver, study);
        begin(driver);
        requireNoLetters(driver);
        driver.click("agree");
        driver.fill("answer_c", "x");
        requireNoLetters(driver);
        driver.fill("answer_c", "4");
        driver.click("answer_b_1");
        driver.click("sendAnswers");
        requireNoLetters(driver);
        driver.click("continue");
        driver.waitForTurn();
        requireNoLetters(driver);
        if (driver.session().viewer() != Seat::Builder) {
            driver.say("1");
        } else {
            driver.clickSquare({1, 1});
            if (driver.shows("confidence")) {
                driver.get<QComboBox>("confidence").setCurrentIndex(1);
            }
            driver.click("submit");
        }
        driver.waitUntil([&] { return driver.session().view().request || driver.shows("feedback"); },
                         "the next moment to act");
        requireNoLetters(driver);
        driver.press(Qt::Key_Escape);
        requireNoLetters(driver);
    }

    void aProblemStandsAtItsBoxAndEveryEditCanBeUndone()
    {
        Driver driver;
        const StudyFolder folder = open(driver, sampleStudy());
        const QByteArray before = readBytes(folder.studyFile());
        driver.click("tabQuestions");
        driver.choose("/questionnaires/0/questions/0/kind", "Number");
        VERIFY_CONTAINS(driver.get<QLabel>("problem/questionnaires/0/questions/0/max").text(),
                        "Give the highest number");
        driver.fill("/questionnaires/0/questions/0/max", "99");
        driver.waitUntil([&] { return !driver.shows("studyProblems"); }, "the problem to go");
        QVERIFY(!driver.shows("problem/questionnaires/0/questions/0/max"));
        driver.click("remove/questionnaires/0/questions/1");
        driver.settle();
        driver.click("tabSetup");
        for (int step = 0; step < 3; ++step) {
            driver.click("undoEdit");
        }
        QVERIFY(!driver.get("undoEdit").isEnabled());
        QCOMPARE(readBytes(folder.studyFile()), before);
        driver.click("redoEdit");
        driver.click("tabDashboard");
        driver.click("showProblem");
        driver.get("problem/questionnaires/0/questions/0/max");
    }

    void anEditThatWouldMakeANewVersionSaysSoAndCanBeTakenBack()
    {
        Driver driver;
        const StudyFolder folder(driver.scratch().path("study"));
        const Participant first = folder.enrol(checkedSample(), Entrance{ParticipantKind::Real});
        open(driver, sampleStudy());
        driver.click("tabWords");
        driver.fill("findPhrase", "your instruction");
        QVERIFY(!driver.shows("/phrases/message.send"));
        driver.fill("/phrases/message.hint_instruction", "Say it all");
        VERIFY_CONTAINS(driver.bannerText("newVersion"), "would begin version 2");
        driver.click("tabDashboard");
        driver.fill("passphrase", "open sesame");
        driver.answerDialog("Cancel");
        driver.click("startParticipant");
        QVERIFY(driver.window().isVisible());

        driver.restart();
        driver.window().open(folder.studyFile());
        driver.click("restoreVersion");
        driver.waitUntil([&] { return !driver.shows("newVersion"); }, "version 1");
        QCOMPARE(CheckedStudy::load(folder.studyFile()).version, first.version);
    }

    void markdownIsPreviewedWithItsPicturesAndOldTextStaysPlain()
    {
        Driver driver;
        const StudyFolder folder =
            open(driver,
                 sampleStudy({{"consent", "# 1 *May* we?"}, {"consent_boxes", Json::array({"I agree."})}}));
        driver.click("tabTexts");
        QCOMPARE(driver.get<QTextBrowser>("textPreview").toPlainText(), "# 1 *May* we?");
        QVERIFY(driver.get("/consent").height() > 350);
        driver.get<QCheckBox>("/markdown").click();
        driver.waitUntil(
            [&] { return driver.get<QTextBrowser>("textPreview").toPlainText().trimmed() == "1 May we?"; },
            "the preview");
        QImage picture(2000, 200, QImage::Format_RGB32);
        picture.fill(Qt::magenta);
        QVERIFY(picture.save(driver.scratch().path("logo.png")));
        driver.answerDialog(driver.scratch().path("logo.png"));
        driver.click("textPicture");
        QCOMPARE(driver.get("textPreview").grab().toImage().pixelColor(200, 45), QColor(Qt::magenta));

        driver.click("tabDashboard");
        begin(driver);
        QTRY_COMPARE(driver.get("pageText").grab().toImage().pixelColor(600, 45), QColor(Qt::magenta));
        QVERIFY(driver.get("pageText").y() < 80);
        QVERIFY(!driver.get("agree").isEnabled());
        driver.click("consent_1");
        driver.click("agree");
        driver.press(Qt::Key_Escape);
        driver.fill("unlock", "open sesame");
        QTest::keyClick(&driver.get("unlock"), Qt::Key_Return);
        driver.click("leaveStudy");
        driver.clickRow("participants", "P001");
        driver.answerDialog(driver.scratch().path("copy"));
        driver.click("consentCopy");
        VERIFY_CONTAINS(textOfPdf(driver.scratch().path("copy.pdf")),
                        QRegularExpression("1 May we.*I agree.*under the code P001-",
                                           QRegularExpression::DotMatchesEverythingOption));
    }

    void aGermanStudyScreensIsRehearsedAndGivesAOneColumnFigure()
    {
        Driver driver;
        driver.click("railStudies");
        driver.clickRow("studies", "Mensch oder Maschine");
        driver.click("dryRun");
        driver.settle();
        QCOMPARE(driver.get<QTableWidget>("participants").rowCount(), 12);
        QTRY_VERIFY(!driver.get<QTableWidget>("participants").item(0, 8)->text().isEmpty());

        begin(driver, "rehearse");
        for (const char* box : {"consent_1", "consent_2", "agree", "answer_farben_1"}) {
            driver.click(box);
        }
        driver.fill("answer_alter", "so um die zwanzig");
        VERIFY_CONTAINS(driver.get<QLabel>("fault_alter").text(), "ganze Zahl von 10 bis 99");
        QVERIFY(!driver.get("sendAnswers").isEnabled());
        driver.fill("answer_alter", "17");
        driver.click("sendAnswers");
        VERIFY_CONTAINS(driver.get<QLabel>("pageText").text(), "nicht teilnehmen");
        driver.press(Qt::Key_Escape);
        driver.fill("unlock", "open sesame");
        QTest::keyClick(&driver.get("unlock"), Qt::Key_Return);

        driver.click("studyResults");
        driver.get("finding");
        driver.clickRow("sections", "Talk: participants");
        VERIFY_CONTAINS(driver.get<QLabel>("finding").text(), "Welch's t(");
        driver.click("exportFigure");
        driver.fill("figureMeasure", "Words in an instruction");
        driver.fill("figureLabel1", "Human");
        for (const QString format : {"PDF", "SVG", "PNG"}) {
            driver.answerDialog(driver.scratch().path("figure"));
            driver.click("save" + format);
        }
        const QString text = textOfPdf(driver.scratch().path("figure.pdf"));
        for (const char* label : {"Words in an instruction", "Human", "Computer", "Gegenüber",
                                  "95% confidence intervals over try-outs", "one try-out (n = 6"}) {
            VERIFY_CONTAINS(text, label);
        }
        VERIFY_CONTAINS(
            runProgram(QStandardPaths::findExecutable("pdfinfo"), {driver.scratch().path("figure.pdf")}).out,
            "241 x ");
        VERIFY_CONTAINS(toQString(readText(driver.scratch().path("figure.svg"))), "width=\"85.0mm\"");
        QCOMPARE(QImage(driver.scratch().path("figure.png")).width(), 2008);
    }
};

TACIT_SUITE(DesignTest)

} // namespace tacit::test

#include "design_test.moc"
