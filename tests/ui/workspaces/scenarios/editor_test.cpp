#include "authoring/scenario_draft.h"
#include "base/data_files.h"
#include "base/text_file.h"
#include "ui/driver.h"

#include <QtWidgets>

namespace tacit::test {

class EditorTest : public QObject {
    Q_OBJECT

private slots:
    void aGoalAndAStartAreBuiltUndoneSavedAndPlayed()
    {
        Driver driver;
        driver.click("railScenarios");
        driver.clickSquare({0, 0});
        driver.clickSquare({1, 2});
        VERIFY_CONTAINS(driver.bannerText("itemWarnings"), "do not determine");
        driver.press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.bannerText("itemWarnings"), "No fault found.");
        driver.choose("editedPart", "Building the start");
        driver.click("blue");
        driver.clickSquare({2, 2});
        driver.fill("turnLimit", "1");
        VERIFY_CONTAINS(driver.bannerText("itemWarnings"), "needs 2 moves");
        driver.answerDialog(driver.scratch().path("mine.json"));
        QDir().mkpath(driver.scratch().path());
        driver.click("playScenario");
        driver.click("start");
        QVERIFY(driver.game().goal() == wallBoard(R"([["red",[0,0,0]]])"));
        QVERIFY(driver.staged().history().gameAt(0).board() == wallBoard(R"([["blue",[2,0,2]]])"));
    }

    void anItemsReadingsAreShownAsItIsTyped()
    {
        Driver driver;
        driver.click("railScenarios");
        driver.click("newItems");
        driver.clickSquare({4, 4});
        driver.fill("itemText", "Put a block in the middle.");
        VERIFY_CONTAINS(driver.bannerText("itemWarnings"), "has 5 readings");
        QCOMPARE(driver.get<ui::SceneView>("itemReadings").ghosts().size(), 5U);
        driver.fill("itemText", "Put a red block in the middle.");
        QCOMPARE(driver.bannerText("itemWarnings"), "No fault found.");
        driver.click("generateItem");
        QCOMPARE(driver.get<QListWidget>("items").count(), 2);
        driver.answerDialog("Cancel");
        QVERIFY(!driver.window().close());
    }

    void shippedScenariosHaveNoWarningsAndSurviveSaving()
    {
        const Scratch scratch;
        for (const char* file : {"structures/graded.json", "stimuli/list-a.json", "stimuli/list-b.json"}) {
            ScenarioDraft draft(readScenario(shippedDataFolder() + "/scenarios/" + file));
            draft.save(scratch.path("copy.json"));
            ScenarioDraft copy(readScenario(scratch.path("copy.json")));
            for (std::size_t item = 0; item < draft.ids().size(); ++item) {
                draft.select(item);
                copy.select(item);
                QCOMPARE(fmt::format("{}", fmt::join(draft.warnings(20), " ")), "");
                QVERIFY(draft.board(ItemPart::Goal) == copy.board(ItemPart::Goal));
                QVERIFY(draft.board(ItemPart::Start) == copy.board(ItemPart::Start));
            }
            draft.addBlank();
            const QByteArray before = readBytes(scratch.path("copy.json"));
            QVERIFY(!inputErrorOf([&] { draft.save(scratch.path("copy.json")); }).isEmpty());
            QVERIFY(readBytes(scratch.path("copy.json")) == before);
        }
    }
};

TACIT_SUITE(EditorTest)

} // namespace tacit::test

#include "editor_test.moc"
