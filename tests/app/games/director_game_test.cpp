#include "game/build_draft.h"
#include "game/summary.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <set>

namespace tacit::test {

class DirectorGameTest : public QObject {
    Q_OBJECT

    static Board goal()
    {
        return wallBoard(R"([["red",[0,0,1],[1,0,1]], ["blue",[0,0,0],[1,0,0]], ["green",[2,0,2]]])");
    }

    static TurnEnded outcomeOf(const Action& action, bool hiddenCellsEmpty = false)
    {
        director::Setup setup = directorSetup(goal(), {.info = director::Info::Solo});
        setup.goal.hiddenCellsEmpty = hiddenCellsEmpty;
        Game game(setup);
        return std::get<TurnEnded>(act(game, action));
    }

private slots:
    void eachActionHasItsOutcome()
    {
        QCOMPARE(outcomeOf(MakeMove{placing({Color::Green, {2, 0, 2}})}).outcome, Outcome::Correct);
        QCOMPARE(outcomeOf(MakeMove{placing({Color::Red, {2, 0, 2}})}).outcome, Outcome::Incorrect);
        QCOMPARE(outcomeOf(MakeMove{placing({Color::Green, {2, 1, 2}})}).outcome, Outcome::Failed);
        QCOMPARE(outcomeOf(Ask{"Where?"}).outcome, Outcome::Asked);
        QCOMPARE(outcomeOf(Unreadable{}).outcome, Outcome::Malformed);
    }

    void anErrorIsUnknowableOnlyIfEveryWallAgrees()
    {
        QVERIFY(outcomeOf(MakeMove{placing({Color::Red, {0, 0, 1}})}).unknowable);
        QVERIFY(!outcomeOf(MakeMove{placing({Color::Blue, {0, 0, 0}})}).unknowable);
        QVERIFY(outcomeOf(MakeMove{placing({Color::Blue, {1, 0, 2}})}).unknowable);
        QVERIFY(!outcomeOf(MakeMove{placing({Color::Blue, {1, 0, 2}})}, true).unknowable);
    }

    void theGameEndsWhenSolvedOrOutOfTurns()
    {
        Game solved(directorSetup(goal(), {.info = director::Info::Solo}));
        for (const Piece& piece : goal().pieces()) {
            act(solved, MakeMove{placing(piece)});
        }
        runToNextSeat(solved);
        QCOMPARE(solved.ending(), Ending::Solved);
        QCOMPARE(*summarise(solved).gain, 1 - 4.0 / 27);

        Game near(directorSetup(goal(), {.info = director::Info::Solo, .solvedAt = 0.5}));
        act(near, MakeMove{placing(goal().pieces().front())});
        runToNextSeat(near);
        QVERIFY(!near.ending());
        act(near, MakeMove{placing(goal().pieces().back())});
        runToNextSeat(near);
        QCOMPARE(near.ending(), Ending::Solved);

        Game late(directorSetup(goal(), {.info = director::Info::Solo, .turns = 2}));
        act(late, Ask{"?"});
        act(late, MakeMove{placing({Color::Green, {2, 2, 2}})});
        runToNextSeat(late);
        QCOMPARE(late.ending(), Ending::TurnLimit);
        QCOMPARE(summarise(late).solved, false);
    }

    void randomSpeakersAreDifferentAndIncludeEveryPerson()
    {
        std::set<std::size_t> counts;
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            director::Setup setup = directorSetup(goal(), director::Settings::of(director::Preset::Craft));
            setup.seed = Seed{seed};
            const auto drawn = std::get<TurnStarted>(*Game(setup).automaticEvent()).speakers;
            counts.insert(drawn.size());
            QCOMPARE(std::set(drawn.begin(), drawn.end()).size(), drawn.size());
            setup.alwaysHeard = {Seat::D2};
            QCOMPARE(
                std::ranges::count(std::get<TurnStarted>(*Game(setup).automaticEvent()).speakers, Seat::D2),
                1);
        }
        QCOMPARE(counts, (std::set<std::size_t>{1, 2, 3}));
    }

    void infoAndMemoryDecideWhatASeatKnows()
    {
        const auto walls = [](director::Info info, Seat seat) {
            return Game(directorSetup(goal(), {.info = info}))
                .observe(seat)
                .as<director::Observation>()
                .walls.size();
        };
        QCOMPARE(walls(director::Info::Separate, Seat::D2), 1U);
        QCOMPARE(walls(director::Info::Separate, Seat::Builder), 0U);
        QCOMPARE(walls(director::Info::Shared, Seat::D2), 3U);
        QCOMPARE(walls(director::Info::Shared, Seat::Builder), 0U);
        QCOMPARE(walls(director::Info::Solo, Seat::Builder), 3U);

        Game game(directorSetup(goal(), {.memory = director::Memory::Turn}));
        for (const Action& action : std::vector<Action>{Say{"a"}, Say{"b"}, Pass{}, Ask{"c"}, Say{"d"}}) {
            act(game, action);
        }
        QCOMPARE(game.observe(Seat::Builder).as<director::Observation>().history.size(), 1U);
        QCOMPARE(game.observe(Seat::D1).as<director::Observation>().history.size(), 5U);
        QVERIFY(!game.eventsFor(Done{}));
    }

    void generatedGoalsAreDeterminedByTheirWalls()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            for (const auto& [level, pieces] : {std::pair{director::Level::Easy, 6U},
                                                {director::Level::Medium, 10U},
                                                {director::Level::Hard, 15U}}) {
                const director::Goal made = director::generateGoal(level, Seed{seed});
                QCOMPARE(made.board.pieces().size(), pieces);
                QCOMPARE(buildFromWalls(allWalls(made.board, Frame::Craft)), made.board);
                QVERIFY(made.hiddenCellsEmpty);
                QVERIFY(assemble(made.board.pieces(), wallRules));
            }
            const Board full = director::generateGoal(director::Level::Published, Seed{seed}).board;
            for (const Column column : full.columns()) {
                QVERIFY(isHidden(column) ? full.heightOf(column) <= 2 : full.heightOf(column) == 3);
            }
        }
    }

    void everyStartIsAPartOfTheGoalThatStands()
    {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Board full = director::generateGoal(director::Level::Published, Seed{seed}).board;
            for (const director::Start start : allOf<director::Start>()) {
                const Board part = director::startingBoard(full, start, Seed{seed});
                QVERIFY(piecesNotIn(part, full).empty());
                QVERIFY(assemble(part.pieces(), wallRules));
            }
            QCOMPARE(WallView(director::startingBoard(full, director::Start::D2, {}), {Seat::D2}),
                     WallView(full, {Seat::D2}));
            const Board twoLayers = director::startingBoard(full, director::Start::Layer2, {});
            QVERIFY(std::ranges::all_of(full.pieces(), [&](const Piece& piece) {
                return twoLayers.holds(piece) == (piece.layer() < 2);
            }));
        }
    }

    void itSaysWhyAGoalCannotBeWon()
    {
        const auto obstacles = [](const Board& board, const director::Settings& settings) {
            return QString::fromStdString(
                listed(director::obstaclesToWinning({"", board}, Board(wallRules.size), settings)));
        };
        VERIFY_CONTAINS(obstacles(goal(), director::Settings::of(director::Preset::Craft)),
                        "refuse to place");
        VERIFY_CONTAINS(obstacles(goal(), {.turns = 2}), "needs 3 moves");
        QCOMPARE(obstacles(wallBoard(R"([["red",[0,0,0]]])"), {}), "");
    }

    void aDraftHoldsOneMoveThatCanBeUndone()
    {
        BuildDraft draft(*Game(directorSetup(goal())).observe(Seat::Builder).controls().building);
        QVERIFY(!draft.action());
        draft.use({.color = Color::Blue}, {1, 1});
        draft.use({.color = Color::Red, .size = PieceSize::Large}, {2, 2});
        QCOMPARE(draft.board().pieces(), piecesOf(R"([["red",[1,0,2],[2,0,2]]])"));
        QCOMPARE(draft.use({MoveKind::Remove}, {0, 0}).refusal, Refusal::StackEmpty);
        draft.undo();
        QVERIFY(draft.board().pieces().empty());
        QVERIFY(!draft.action());
    }
};

TACIT_SUITE(DirectorGameTest)

} // namespace tacit::test

#include "director_game_test.moc"
