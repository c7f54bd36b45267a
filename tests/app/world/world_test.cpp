#include "games/director/craft.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class WorldTest : public QObject {
    Q_OBJECT
private slots:
    void movesAreRefusedWithTheirReason_data()
    {
        QTest::addColumn<QString>("move");
        QTest::addColumn<QString>("refusal");
        for (const auto& [move, refusal] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"PLACE:rs:(2,0):0", ""},
                 {"PLACE:rs:(2,0):0:(9,9)", ""},
                 {"PLACE:rl:(2,0):0:(2,1)", ""},
                 {"PLACE:rs:(3,0):0", "off-board"},
                 {"PLACE:rl:(2,0):0:(3,0)", "off-board"},
                 {"PLACE:ps:(2,0):0", "wrong-color"},
                 {"PLACE:rs:(2,0):1", "wrong-layer"},
                 {"PLACE:rs:(0,1):0", "wrong-layer"},
                 {"PLACE:rs:(2,2):3", "stack-full"},
                 {"PLACE:rl:(2,0):0", "missing-partner"},
                 {"PLACE:rl:(2,0):0:(1,1)", "wrong-partner"},
                 {"PLACE:rl:(1,0):0:(0,0)", "uneven-stacks"},
                 {"REMOVE:(0,0):1", ""},
                 {"REMOVE:(0,0):1:(2,2)", ""},
                 {"REMOVE:(2,0):0", "stack-empty"},
                 {"REMOVE:(0,0):0:(0,1)", "wrong-layer"},
                 {"REMOVE:(0,1):0", "missing-partner"},
                 {"REMOVE:(0,1):0:(0,2)", "wrong-partner"},
                 {"REMOVE:(0,1):0:(0,0)", "partner-covered"}}) {
            QTest::newRow(move) << move << refusal;
        }
    }

    void movesAreRefusedWithTheirReason()
    {
        QFETCH(QString, move);
        QFETCH(QString, refusal);
        const Board before = wallBoard(
            R"([["blue",[0,0,0],[1,0,0]], ["red",[0,1,0]], ["green",[2,0,2]], ["green",[2,1,2]], ["green",[2,2,2]]])");
        Board board = before;
        const auto made = makeMove(
            board, std::get<MakeMove>(craft::parseBuilderReply(move.toStdString()).value()).move, wallRules);
        QCOMPARE(std::string(made ? "" : nameOf(made.error())), refusal.toStdString());
        QCOMPARE(board == before, !made);
    }

    void hiddenSpansCanBeForbidden()
    {
        const BuildRules rules = director::Settings::of(director::Preset::Craft).buildRules();
        const Board empty(rules.size);
        QCOMPARE(checkMove(empty, placing({Color::Red, {1, 0, 0}, {1, 0, 1}}), rules).error(),
                 Refusal::HiddenSpan);
        QVERIFY(checkMove(empty, placing({Color::Red, {1, 0, 1}}), rules));
    }

    void wallsRunLeftToRightInEachFrame()
    {
        const auto cells = [](Seat seat, Frame frame) {
            const Viewpoint view{seat, frame};
            return cellName(view.column(0)) + cellName(view.column(1)) + cellName(view.column(2));
        };
        QCOMPARE(cells(Seat::D1, Frame::Physical), "(0,0)(1,0)(2,0)");
        QCOMPARE(cells(Seat::D2, Frame::Physical), "(0,2)(0,1)(0,0)");
        QCOMPARE(cells(Seat::D3, Frame::Physical), "(2,2)(1,2)(0,2)");
        QCOMPARE(cells(Seat::D1, Frame::Craft), "(0,0)(1,0)(2,0)");
        QCOMPARE(cells(Seat::D2, Frame::Craft), "(0,0)(0,1)(0,2)");
        QCOMPARE(cells(Seat::D3, Frame::Craft), "(0,2)(1,2)(2,2)");
    }

    void aPieceLooksLargeOnlyInsideOneWall()
    {
        const Board board = wallBoard(R"([["blue",[0,0,0],[1,0,0]], ["red",[0,0,1],[1,0,1]]])");
        QCOMPARE(WallView(board, {Seat::D1}).apparentPieces(),
                 piecesOf(R"([["blue",[0,0,0]], ["red",[0,0,1]]])"));
        QCOMPARE(WallView(board, {Seat::D2}).apparentPieces(), piecesOf(R"([["blue",[0,0,0],[1,0,0]]])"));
    }

    void progressComparesSetsOfCodes()
    {
        const Board goal = wallBoard(R"([["red",[0,0,0]], ["blue",[0,1,0]], ["green",[2,0,0],[2,0,1]]])");
        const Progress upsideDown =
            measureProgress(wallBoard(R"([["blue",[0,0,0]], ["red",[0,1,0]], ["green",[2,0,0]]])"), goal);
        QCOMPARE(upsideDown.iou, 2.0 / 5);
        QCOMPARE(upsideDown.completion, 0.0);
        QCOMPARE(upsideDown.positionAccuracy, 7.0 / 9);
        QCOMPARE(upsideDown.piecesInPlace, 0.0);
        QCOMPARE(upsideDown.wallMatch, 21.0 / 27);
        QCOMPARE(measureProgress(goal, goal).overall(), 1.0);
    }

    void theViewsCeilingLeavesOutWhatNoWallShows()
    {
        // The walls lead to a small red piece where the goal has a large one.
        const Board goal = wallBoard(R"([["red",[0,0,1],[1,0,1]], ["blue",[2,0,2]]])");
        QCOMPARE(viewsCeiling(goal), (1.0 / 4 + 1.0 / 3 + 7.0 / 9) / 3);
    }

    void removingIsCorrectOnlyAboveAWrongPiece()
    {
        const Board goal =
            wallBoard(R"([["red",[0,0,0]], ["red",[1,0,0]], ["blue",[0,1,0],[1,1,0]], ["green",[0,2,0]]])");
        const Piece top(Color::Green, {0, 2, 0});
        QVERIFY(!isCorrect(MoveKind::Remove, top, goal, goal));
        const Board wrongBelow = wallBoard(
            R"([["red",[0,0,0]], ["yellow",[1,0,0]], ["blue",[0,1,0],[1,1,0]], ["green",[0,2,0]]])");
        QCOMPARE(correctMoves(wrongBelow, goal, wallRules), std::vector{removing(top)});
    }

    void theCorrectMovesAreThoseThatAreLegalAndCorrect()
    {
        Dice dice(Seed{1}, Purpose::Sample);
        int removalsOfRightPieces = 0;
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Board goal = director::generateGoal(director::Level::Published, Seed{seed}).board;
            Board board(goal.size());
            for (Piece piece : goal.pieces()) {
                if (dice.chance(20)) {
                    piece = Piece(Color::Red, piece.first(), piece.last());
                }
                if (board.supports(piece) && dice.chance(85)) {
                    board.add(piece);
                }
            }
            std::vector<Move> expected;
            for (const Piece& piece : board.pieces()) {
                if (checkMove(board, removing(piece), wallRules) &&
                    isCorrect(MoveKind::Remove, piece, board, goal)) {
                    expected.push_back(removing(piece));
                    removalsOfRightPieces += static_cast<int>(goal.holds(piece));
                }
            }
            for (const Piece& piece : goal.pieces()) {
                if (checkMove(board, placing(piece), wallRules)) {
                    expected.push_back(placing(piece));
                }
            }
            QCOMPARE(correctMoves(board, goal, wallRules), expected);
        }
        QVERIFY(removalsOfRightPieces > 50);
    }

    void diceGiveTheSameDrawsEverywhere()
    {
        Dice dice(Seed{7}, Purpose::Goal);
        std::vector<int> draws(6);
        std::ranges::generate(draws, [&] { return dice.between(0, 999); });
        QCOMPARE(fmt::format("{}", fmt::join(draws, " ")), "375 103 573 636 682 497");
    }
};

TACIT_SUITE(WorldTest)

} // namespace tacit::test

#include "world_test.moc"
