#include "base/text_file.h"
#include "support/import_samples.h"
#include "support/study_samples.h"
#include "ui/driver.h"

#include <QDropEvent>
#include <QLabel>
#include <QListWidget>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

namespace tacit::test {

class LibraryTest : public QObject {
    Q_OBJECT

    static int rows(Driver& driver)
    {
        return driver.shows("library") ? driver.get<QTableView>("library").model()->rowCount() : 0;
    }

    static void clickRow(Driver& driver, int row, Qt::KeyboardModifiers modifiers = {})
    {
        driver.settle();
        auto& table = driver.get<QTableView>("library");
        QTest::mouseClick(table.viewport(), Qt::LeftButton, modifiers,
                          table.visualRect(table.model()->index(row, 1)).center());
    }

private slots:
    void addedAndDroppedFilesAppearAndCanBeFiltered()
    {
        Driver driver;
        playOut({.seed = Seed{1}}, driver.scratch().path("games"));
        driver.click("railLibrary");
        QTRY_COMPARE(rows(driver), 1);
        importAwkwardDialogue(driver.scratch(), driver.scratch().path("games"));
        QTRY_COMPARE(rows(driver), 2);

        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(driver.scratch().write("log.json", craftLog(3))),
                       QUrl::fromLocalFile(driver.scratch().write("run.txt", bwimTranscript())),
                       QUrl::fromLocalFile(driver.scratch().write("photo.png", "PNG"))});
        QDragEnterEvent enter({400, 300}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QDropEvent drop(QPointF(400, 300), Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(driver.window().windowHandle(), &enter);
        QCoreApplication::sendEvent(driver.window().windowHandle(), &drop);
        QTRY_COMPARE(rows(driver), 5);
        VERIFY_CONTAINS(driver.bannerText("workBanner"),
                        QRegularExpression("3 games added.\n.*\n.*photo.png: this seems to be"));

        driver.choose("filter_game", "Director");
        QCOMPARE(rows(driver), 2);
        driver.choose("filter_condition", "Use oracle: yes");
        VERIFY_CONTAINS(driver.get<QLabel>("librarySummary").text(), "1 of 5 games");
        driver.choose("filter_condition", "Any");
        driver.choose("filter_game", "Any");
        driver.fill("search", "two lines");
        QTRY_COMPARE(rows(driver), 1);
        clickRow(driver, 0);
        QCOMPARE(driver.session().position(), 3U);
        QVERIFY(!driver.shows("board"));
        QVERIFY(driver.dialogue().filter("<img src=x").size() == 1);
    }

    void aReplayJumpsLooksFromASeatAndShowsItsPrompts()
    {
        Driver driver;
        const auto script = [&](const char* name, const char* lines) {
            return PlayerSpec::parse("script:" + driver.scratch().write(name, lines).toStdString());
        };
        const QString path =
            playOut(
                {.settings = {{"turns", "2"}},
                 .scenarios = {driver.goalFile(R"([["red",[0,0,2]], ["blue",[0,1,2]]])")},
                 .seed = Seed{1},
                 .seats = {{Seat::D1,
                            script(
                                "d.txt",
                                "Put a small red piece at my bottom right.\nPut a block at my bottom left.")},
                           {Seat::Builder, script("b.txt", "PLACE:rs:(2,0):0\nHm.\nPLACE:rs:(0,0):2")}}},
                driver.scratch().path("games"))
                ->opened()
                .path;
        driver.window().open(path);
        driver.click("toStart");
        const auto shown = [&]() -> const Step& {
            return driver.staged().history().steps().at(driver.session().position() - 1);
        };
        driver.press(Qt::Key_F);
        QCOMPARE(std::get<Utterance>(shown().event).text, "Put a block at my bottom left.");
        driver.press(Qt::Key_X);
        QCOMPARE(std::get<TurnEnded>(shown().event).outcome, Outcome::Failed);
        driver.click("inspect");
        VERIFY_CONTAINS(driver.get<QPlainTextEdit>("prompt").toPlainText(), "Your reply could not be used");
        driver.choose("call", "Call 1 of 2");
        QCOMPARE(driver.get<QPlainTextEdit>("reply").toPlainText(), "Hm.");
        driver.click("closeInspector");
        QVERIFY(driver.shows("goal"));
        driver.choose("eyes", "See as D3");
        QVERIFY(!driver.shows("goal"));
        QVERIFY(driver.session().view().stage.cards.size() == 1);
        QTRY_COMPARE(driver.get<ui::SceneView>("board").pose(), ui::Pose::fromSeat(Seat::D3));
    }

    void twoGamesAreSteppedSideBySide()
    {
        Driver driver;
        for (const char* goal : {R"([["red",[0,0,2]], ["blue",[0,1,2]]])", R"([["green",[0,0,2]]])"}) {
            playOut({.scenarios = {driver.goalFile(goal)}}, driver.scratch().path("games"));
        }
        driver.click("railLibrary");
        clickRow(driver, 0, Qt::ControlModifier);
        clickRow(driver, 1, Qt::ControlModifier);
        driver.click("compare");
        QCOMPARE(driver.colorOfCell("secondBoard", {0, 1, 2}), Color::Blue);
        driver.press(Qt::Key_Comma);
        QCOMPARE(driver.colorOfCell("secondBoard", {0, 1, 2}), std::nullopt);
        QCOMPARE(driver.colorOfCell("secondBoard", {0, 0, 2}), Color::Red);
        QCOMPARE(driver.colorOfCell("firstBoard", {0, 0, 2}), Color::Green);
    }

    void resultsCoverOnlyTheGamesThatAreShown()
    {
        Driver driver;
        {
            ParticipantSession session(StudyFolder(driver.scratch().path("games/study")), checkedSample(),
                                       Entrance{ParticipantKind::Real});
            goThrough(session);
        }
        playOut({.seed = Seed{1}}, driver.scratch().path("games"));
        const auto sectionsFor = [&](const QString& search) {
            driver.click("railLibrary");
            driver.fill("search", search);
            driver.settle();
            driver.click("results");
            driver.settle();
            QStringList titles;
            for (const QListWidgetItem* item :
                 driver.get<QListWidget>("sections").findItems("", Qt::MatchContains)) {
                titles << item->text();
            }
            return titles;
        };
        const QStringList loose = sectionsFor("piece");
        QVERIFY2(loose.contains("Director game"), qPrintable(loose.join(u'|')));
        QVERIFY2(!loose.contains("Study: Sample"), qPrintable(loose.join(u'|')));
        QVERIFY2(!loose.contains("Speaker game"), qPrintable(loose.join(u'|')));
        const QStringList study = sectionsFor("secret");
        QVERIFY(study.contains("Study: Sample"));
        QVERIFY(!study.contains("Director game"));
    }
};

TACIT_SUITE(LibraryTest)

} // namespace tacit::test

#include "library_test.moc"
