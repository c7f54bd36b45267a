#include "annotation/packet.h"
#include "base/text_file.h"
#include "exchange/import.h"
#include "models/profiles.h"
#include "support/import_samples.h"
#include "support/mock_service.h"
#include "ui/driver.h"
#include "ui/stage/dialogue_model.h"

#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableWidget>

namespace tacit::test {

class AnnotateTest : public QObject {
    Q_OBJECT

    static void sitDown(Driver& driver, const QString& name, const QString& mode)
    {
        driver.click("railAnnotate");
        if (driver.shows("leaveLabelling")) {
            driver.click("leaveLabelling");
        }
        driver.settle();
        driver.fill("annotator", name);
        driver.click(mode);
        driver.get("commit");
    }

    static void type(Driver& driver, std::initializer_list<Qt::Key> keys)
    {
        std::ranges::for_each(keys, [&](Qt::Key key) { driver.press(key); });
    }

    static QList<Record> labelsFrom(Driver& driver, const QString& source)
    {
        auto rows = exportedTable(driver.scratch().path("games"), "labels");
        rows.removeIf([&](const Record& row) { return row["source"] != source; });
        return rows;
    }

private slots:
    void keysAndClicksReachTheMaximThatIsStillOpen()
    {
        Driver driver;
        const QString games = driver.scratch().path("games");
        importFiles({driver.scratch().write("talk.csv", "speaker,text\nA,Some time\nB,When?\n")}, games);
        const GameId game = scanFolder(games).games.at(0).id;
        MaximLabels labels;
        std::ranges::for_each(allOf<Maxim>(), [&](Maxim maxim) { labels[maxim].value = Verdict::Kept; });
        LabelWriter(games, game, {LabelSource::human, "Ann"}).write(1, labels, Durability::Flushed);
        labels[Maxim::Quantity].value = labels[Maxim::Manner].value = Verdict::Flouted;
        LabelWriter(games, game, {LabelSource::human, "Bo"}).write(1, labels, Durability::Flushed);

        sitDown(driver, "Cy", "adjudicate");
        type(driver, {Qt::Key_A, Qt::Key_Return});
        QCOMPARE(driver.get<QPushButton>("commit").text(), "Label Manner first");
        driver.press(Qt::Key_K);
        QTest::mouseClick(driver.get("relation_kept").parentWidget(), Qt::LeftButton, {}, {20, 10});
        type(driver, {Qt::Key_U, Qt::Key_Return});
        QCOMPARE(columnOf(labelsFrom(driver, "adjudication"), "value").join(u' '),
                 "flouted kept unsure kept");

        driver.window().open(scanFolder(games).games.at(0).path);
        driver.settle();
        QCOMPARE(ui::evidenceText(driver.session().lineOf(driver.staged().history().stepOfUtterance(1))), "");
    }

    void theKeyboardAloneLabelsAndWorkResumes()
    {
        Driver driver;
        importAwkwardDialogue(driver.scratch(), driver.scratch().path("games"));
        sitDown(driver, "Ann", "labelBlind");
        type(driver, {Qt::Key_Space, Qt::Key_Space, Qt::Key_4, Qt::Key_Return});
        VERIFY_CONTAINS(driver.bannerText("labellingBanner"), "in which way Manner");
        type(driver, {Qt::Key_D, Qt::Key_I, Qt::Key_N, Qt::Key_1, Qt::Key_Space, Qt::Key_2, Qt::Key_Return,
                      Qt::Key_W, Qt::Key_Right, Qt::Key_Right});
        driver.press(Qt::Key_End, Qt::ShiftModifier);
        type(driver, {Qt::Key_Return, Qt::Key_Up, Qt::Key_U, Qt::Key_Return, Qt::Key_Return});
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        const QList<Record> rows = labelsFrom(driver, "human");
        QCOMPARE(columnOf(rows, "value").mid(7).join(u' '), "kept kept kept unsure flouted");
        const Record& last = rows.last();
        QCOMPARE(
            (QStringList{last["kinds"], last["intent"], last["evidence"], last["words"], last["blind"]}.join(
                u'|')),
            "obscure|overt|1 2|2-7|1");

        driver.restart();
        sitDown(driver, "Ann", "labelBlind");
        QCOMPARE(driver.get<QLabel>("labellingProgress").text(), "Utterance 4 of 10 · 3 done");
        QCOMPARE(driver.get<QPlainTextEdit>("utterance").toPlainText(), "007");
    }

    void aWorkbookIsLabelledWithTheLabsOwnSchemeAndItsJudgeIsCorrected()
    {
        Driver driver;
        driver.window().open(sourcePath("tests/app/exchange/files/help-desk.xlsx"));
        QTRY_VERIFY(driver.get<QLabel>("previewSummary")
                        .text()
                        .startsWith("2 dialogues with 8 utterances, by agent and customer."));
        driver.choose("column_dialogue", "None");
        QTRY_VERIFY(driver.get<QLabel>("previewSummary").text().startsWith("1 dialogue"));
        driver.choose("column_dialogue", "Ticket");
        QTRY_VERIFY(driver.get<QLabel>("previewSummary").text().startsWith("2 dialogues"));
        driver.click("confirmImport");
        QTRY_VERIFY(driver.bannerText("workBanner").startsWith("2 games added"));

        driver.click("railAnnotate");
        driver.click("editCodebook");
        driver.click("addDimension");
        driver.click("saveCodebook");
        VERIFY_CONTAINS(driver.bannerText("codebookBanner"), "each dimension needs a name");
        driver.fill("dimensionName", "Politeness");
        driver.choose("dimensionForm", "A rating");
        driver.click("saveCodebook");
        driver.restart();
        driver.click("railAnnotate");
        driver.get<QCheckBox>("onlySample").setChecked(true);
        driver.get<QSpinBox>("ownSampleSize").setValue(6);
        for (const QString name : {"Ann", "Bo"}) {
            sitDown(driver, name, "labelBlind");
            QVERIFY(!driver.shows("boardBefore"));
            driver.press(Qt::Key_Return);
            VERIFY_CONTAINS(driver.bannerText("labellingBanner"), "Politeness needs a label");
            for (int item = 0; item < 6; ++item) {
                if (item % 2 == 0) {
                    type(driver, {Qt::Key_3, Qt::Key_S});
                }
                type(driver, {Qt::Key_5, item % 2 == 0 ? Qt::Key_A : (name == "Bo" ? Qt::Key_F : Qt::Key_G),
                              Qt::Key_Return});
            }
            VERIFY_CONTAINS(driver.bannerText("labellingBanner"), "Everything is labelled");
        }
        const MockService service([](const auto&) {
            return MockService::streamOf(
                R"({"quantity":"kept","quality":"kept","manner":"kept","politeness":2,"relation":{"value":"flouted","kinds":["off-topic"]}})");
        });
        QCOMPARE(runProgram("tacit-cli", {"judge", driver.scratch().path("games"), "--model",
                                          toQString(service.profile().playerText())})
                     .status,
                 0);

        driver.click("leaveLabelling");
        driver.settle();
        QCOMPARE(driver.get<QTableWidget>("agreement").rowCount(), 5);
        VERIFY_CONTAINS(driver.get<QTableWidget>("agreement").item(4, 5)->text(), "ordinal");
        driver.click("tabTrust");
        driver.settle();
        VERIFY_CONTAINS(driver.get<QTableWidget>("accuracy").item(2, 1)->text(), QRegularExpression("^50%"));
        QCOMPARE(driver.get<QTableWidget>("correctedRates").item(2, 2)->text(), "100%");
        VERIFY_CONTAINS(driver.get<QTableWidget>("correctedRates").item(2, 4)->text(),
                        QRegularExpression("^50%"));

        driver.click("limits");
        driver.choose("limitSpeaker", "agent");
        driver.choose("limitCondition", "Channel: web");
        driver.click("applyLimits");
        driver.get<QCheckBox>("onlySample").setChecked(false);
        sitDown(driver, "Cy", "labelBlind");
        QCOMPARE(driver.get<QLabel>("labellingProgress").text(), "Utterance 1 of 2 · 0 done");
    }

    void blindHidesWhatReviewOffers()
    {
        Driver driver;
        playOut({.scenarios = {driver.goalFile(R"([["red",[0,0,2]], ["blue",[0,1,2]]])")}},
                driver.scratch().path("games"));
        sitDown(driver, "Ann", "labelBlind");
        QCOMPARE(driver.colorOfCell("boardBefore", {0, 0, 2}), std::nullopt);
        for (const QLabel* label : driver.window().findChildren<QLabel*>()) {
            QVERIFY2(!label->isVisible() ||
                         !label->text().contains(QRegularExpression("rule player|rules-|Correct")),
                     qPrintable(label->text()));
        }
        QVERIFY(!driver.shows("goal"));
        QVERIFY(!driver.get("reveal").isEnabled());
        type(driver, {Qt::Key_Return, Qt::Key_Left, Qt::Key_V});
        VERIFY_CONTAINS(driver.get<QLabel>("otherLabels").text(), "Correct. Placed");

        sitDown(driver, "Ann", "review");
        VERIFY_CONTAINS(driver.get<QLabel>("otherLabels").text(), "The grammar on Quantity: kept");
        driver.press(Qt::Key_Return);
        QCOMPARE(columnOf(labelsFrom(driver, "review"), "blind").join(""), "0000");
        QCOMPARE(columnOf(labelsFrom(driver, "human"), "blind").join(""), "1111");
    }

    void aTeamsPacketsAreLabelledMergedAndRuledOn()
    {
        Driver driver;
        const QString out = driver.scratch().path("out");
        importAwkwardDialogue(driver.scratch(), driver.scratch().path("games"));
        QDir().mkpath(out);
        driver.click("railAnnotate");
        driver.settle();
        driver.fill("annotators", "Ann, Bo");
        driver.fill("sampleSize", "2\t");
        driver.fill("overlap", "100\t");
        driver.answerDialog(out);
        driver.click("writePackets");
        VERIFY_CONTAINS(driver.bannerText("annotateBanner"), "Saved 2 packets");
        for (const QFileInfo& packet : QDir(out).entryInfoList(QDir::Files)) {
            driver.restart();
            driver.window().open(packet.filePath());
            driver.get("commit");
            if (packet.fileName().startsWith("Bo")) {
                type(driver, {Qt::Key_1, Qt::Key_A});
            }
            type(driver, {Qt::Key_Return, Qt::Key_Return});
            VERIFY_CONTAINS(driver.bannerText("labellingBanner"), "Everything is labelled");
            const QString back = driver.scratch().path("back " + packet.fileName());
            driver.answerDialog(back);
            driver.click("returnPacket");
            driver.click("leaveLabelling");
            driver.answerDialog(back);
            driver.click("mergePackets");
            QCOMPARE(driver.bannerText("annotateBanner"), "1 label file added.");
        }
        driver.restart();
        driver.click("railAnnotate");
        driver.click("showDisagreements");
        auto& list = driver.get<QListWidget>("disagreements");
        QTRY_COMPARE(list.count(), 1);
        driver.settle();
        const QString words = list.item(0)->text().section(u'\n', 0, 0);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(list.item(0)).center());
        const auto& opened =
            std::get<Utterance>(driver.staged().history().steps().at(driver.session().position() - 1).event);
        QCOMPARE(toQString(onOneLine(opened.text)), words);

        sitDown(driver, "Cy", "adjudicate");
        const QString others = driver.get<QLabel>("otherLabels").text();
        QVERIFY2(others.contains("Annotator B on Quantity"), qPrintable(others));
        QVERIFY2(!others.contains("Bo"), qPrintable(others));
        QVERIFY2(!others.contains("Ann:"), qPrintable(others));
        type(driver, {Qt::Key_K, Qt::Key_Return});
        QCOMPARE(columnOf(labelsFrom(driver, "adjudication"), "value").join(u' '), "kept kept kept kept");
        QCOMPARE(labelsFrom(driver, "human").size(), 16);
    }
};

TACIT_SUITE(AnnotateTest)

} // namespace tacit::test

#include "annotate_test.moc"
