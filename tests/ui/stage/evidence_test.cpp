#include "base/text_file.h"
#include "models/profiles.h"
#include "support/mock_service.h"
#include "ui/driver.h"

#include <QtWidgets>

namespace tacit::test {

class EvidenceTest : public QObject {
    Q_OBJECT
private slots:
    void theCoachShowsReadingsWhileTypingUnlessItIsOff()
    {
        Driver driver;
        driver.setUp(
            driver.trialFile("Unused.", R"([["red",[4,0,4]]])", R"([["red",[4,0,4]], ["blue",[5,0,4]]])"),
            {{"seat_speaker", "Person"}, {"setting_trials", "1"}});
        driver.waitForTurn();
        driver.fill("composer", "Put a blue block next to the red one");
        VERIFY_CONTAINS(driver.get<QLabel>("coachAdvice").text(), "fits more than one place");
        QCOMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 4U);
        driver.choose("readings", "2");
        QCOMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 1U);
        QTest::mouseClick(&driver.get("coach"), Qt::LeftButton, {}, {8, driver.get("coach").height() / 2});
        QVERIFY(!driver.shows("coachAdvice"));
        QVERIFY(!driver.shows("readings"));
        QVERIFY(driver.get<ui::SceneView>("board").ghosts().empty());
        QVERIFY(!ui::Preferences().coach());
    }

    void selectingAnUtteranceDrawsItsReadings()
    {
        Driver driver;
        const auto script = PlayerSpec::parse(
            "script:" + driver.scratch().write("s.txt", "Put a green piece in the corner.\n").toStdString());
        driver.window().open(
            playOut({.settings = {{"turns", "1"}}, .seed = Seed{1}, .seats = {{Seat::D3, script}}},
                    driver.scratch().path())
                ->opened()
                .path);
        auto& list = driver.get<QListView>("dialogue");
        driver.settle();
        const QModelIndex said =
            list.model()
                ->match(list.model()->index(0, 0), Qt::DisplayRole, "Put a green piece in the corner.")
                .at(0);
        list.scrollTo(said);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualRect(said).center());
        QCOMPARE(driver.get<QComboBox>("readings").currentText(), "All 2 readings");
        QVERIFY(driver.get<QComboBox>("readings").itemText(1).startsWith("50%"));
        const auto& ghosts = driver.get<ui::SceneView>("board").ghosts();
        QCOMPARE((std::vector{ghosts.at(0).piece, ghosts.at(1).piece}),
                 piecesOf(R"([["green",[2,0,2]], ["green",[2,0,0]]])"));
        VERIFY_CONTAINS(said.data(Qt::AccessibleDescriptionRole).toString(), "Manner: “in the corner”");
    }

    void aJudgeIsRunFromTheLibraryAndShownApart()
    {
        const MockService service([](const auto&) {
            return MockService::streamOf(
                R"({"quantity":"kept","quality":"kept","relation":"kept","manner":"unsure"})");
        });
        Driver driver;
        ModelProfile profile = service.profile();
        profile.name = "mock";
        Profiles{{profile}}.save();
        const QString path =
            playOut({.settings = {{"turns", "1"}}, .seed = Seed{1}}, driver.scratch().path("games"))
                ->opened()
                .path;
        driver.click("railLibrary");
        driver.settle();
        QMenu* menu = driver.get<QPushButton>("judge").menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().at(1)).center());
        QTRY_VERIFY(driver.bannerText("judgeBanner").contains("labelled 4 utterances"));
        driver.window().open(path);
        QCOMPARE(driver.dialogue()
                     .filter("judged by mock-model")
                     .filter("Also read by the grammar: all kept")
                     .filter("Manner unsure")
                     .size(),
                 4);
    }
};

TACIT_SUITE(EvidenceTest)

} // namespace tacit::test

#include "evidence_test.moc"
