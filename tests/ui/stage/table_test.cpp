#include "base/text_file.h"
#include "games/director/goals.h"
#include "ui/driver.h"
#include "ui/scene/seat_tags.h"
#include "ui/stage/marks.h"
#include "ui/stage/table_look.h"
#include <QtWidgets>

namespace tacit::test {

class TableTest : public QObject {
    Q_OBJECT

    static const ui::Overlay& overlayAt(Driver& driver, const QString& game, std::size_t position)
    {
        driver.window().open(sourcePath("scenarios/" + game + ".tacit.jsonl"));
        driver.settle();
        driver.staged().spectator()->seek(position);
        driver.settle();
        return driver.get<ui::SceneView>("board").overlay();
    }

private slots:
    void speechAndItsFloutStandAtTheSeat()
    {
        Driver driver;
        const ui::SeatMarker seat = overlayAt(driver, "games/director-1-flouting-teammate", 9).seats.at(1);
        QVERIFY(seat.active);
        QCOMPARE(seat.speech, "I need a small blue piece on the right of my bottom layer.");
        QCOMPARE(seat.flouts.at(0).first, "Quality: untrue of the goal");
        VERIFY_CONTAINS(driver.get<QLabel>("players").text(), "D2: rule player that flouts Quality");
        const auto cards = [&] {
            return std::ranges::count_if(driver.get<ui::SceneView>("board").scene().seats,
                                         [](const ui::SceneSeat& own) { return own.card.has_value(); });
        };
        QCOMPARE(cards(), 3);
        driver.click("cards");
        QCOMPARE(cards(), 0);
    }

    void noBubbleCoversTheBoardOfSomeoneWhoBuilds()
    {
        Driver driver;
        driver.click("beSpeakerBuilder");
        driver.waitForTurn();
        const auto& seats = driver.get<ui::SceneView>("board").overlay().seats;
        QCOMPARE(std::ranges::count(seats, QString(), &ui::SeatMarker::speech), 2);
    }

    void aSeatedPersonSeesNoOtherCardAndNoMistake()
    {
        Driver driver;
        driver.click("beDirector");
        driver.waitForTurn();
        for (const ui::SeatMarker& seat : driver.get<ui::SceneView>("board").overlay().seats) {
            QCOMPARE(seat.card.has_value(), seat.seat == Seat::D1);
        }
        const History vague(readTranscript(sourcePath("scenarios/tours/games/vague.tacit.jsonl")));
        QVERIFY(viewAt(vague, 8, std::nullopt).mistake);
        QVERIFY(!viewAt(vague, 8, Seat::D2).mistake);
        QVERIFY(!viewAt(vague, 8, Seat::Builder).mistake);
    }

    void failuresAreSeenOnTheBoard()
    {
        Driver driver;
        VERIFY_CONTAINS(overlayAt(driver, "tours/games/false", 8).marks.at(0).text, "Refused");
        QCOMPARE(driver.get<ui::SceneView>("board").ghosts().size(), 1U);
        QCOMPARE(overlayAt(driver, "tours/games/vague", 8).marks.at(0).text,
                 "Legal, but wrong\nThe goal has a small green piece here.");
        QCOMPARE(driver.get<ui::SceneView>("goal").overlay().marks.size(), 1U);
        QVERIFY(overlayAt(driver, "tours/games/clear", 8).marks.empty());
    }

    void theOpeningCameraShowsEveryStackAndNoNameCoversABrick()
    {
        ui::Theme::instance().prepare(false);
        constexpr QSize viewport(520, 440);
        int hiddenAtFirst = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            const Board goal =
                director::generateGoal(allOf<director::Level>().at(seed % 4), Seed{seed}).board;
            const ui::Pose pose = ui::Pose::revealing(goal);
            hiddenAtFirst += ui::hiddenStacksOf(goal, ui::Pose::overview(goal.size()));
            QCOMPARE(ui::hiddenStacksOf(goal, pose), 0);
            const ui::Overlay overlay =
                ui::tableOverlay({.stage = {.world = World::Walls, .board = goal}}, std::nullopt, false);
            ui::Scene scene = ui::sceneOf(goal);
            scene.seats = ui::pawnsOf(overlay, pose);
            const ui::Camera camera(pose, scene, viewport);
            for (const ui::Tag& tag : ui::tagsOf(overlay, scene, camera, viewport)) {
                QVERIFY(QRectF({0, 0}, viewport).contains(tag.rect));
                for (const QPointF point : {tag.rect.center(), tag.rect.topLeft(), tag.rect.topRight(),
                                            tag.rect.bottomLeft(), tag.rect.bottomRight()}) {
                    QVERIFY(!ui::pickColumn(scene, camera, point));
                }
            }
        }
        QVERIFY(hiddenAtFirst > 0);
    }

    void theNewestLineIsOfferedWhileAnOlderOneIsRead()
    {
        Driver driver;
        driver.click("beDirector");
        for (int turn = 0; turn < 3; ++turn) {
            driver.say("My wall is not finished.");
        }
        driver.waitForTurn();
        auto& list = driver.get<QListView>("dialogue");
        QVERIFY(!driver.shows("newestLine"));
        list.setCurrentIndex(list.model()->index(1, 0));
        driver.click("newestLine");
        QTRY_COMPARE(list.verticalScrollBar()->value(), list.verticalScrollBar()->maximum());
        list.setCurrentIndex(list.model()->index(2, 0));
        driver.say("Still not.");
        driver.waitForTurn();
        QTRY_COMPARE(list.verticalScrollBar()->value(), list.verticalScrollBar()->maximum());
        QVERIFY(!driver.shows("newestLine"));
    }
};

TACIT_SUITE(TableTest)

} // namespace tacit::test

#include "table_test.moc"
