#include "labels/checker.h"
#include "language/grammar/english.h"
#include "language/grammar/instruction.h"
#include "language/realise/realiser.h"
#include "language/statements/readings.h"
#include "reading/grammar_reader.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <numeric>
#include <set>

namespace tacit::test {

class ReaderTest : public QObject {
    Q_OBJECT

    static Meaning parse(const std::string& text) { return parseInstruction(text, englishLexicon()); }
    static Readings onGrid(const std::string& text, const Board& board)
    {
        return readingsOf(readByGrammar({.text = text, .board = board}, englishLexicon()), board);
    }
    static Statements onWall(const std::string& text, Viewpoint view, const Board& board)
    {
        return readByGrammar({World::Walls, view.seat, SpeechAct::Message, text, board, view.frame},
                             englishLexicon());
    }
    static MaximLabels labelsOf(const Situation& situation)
    {
        return labelByGrammar(situation, englishLexicon()).labels;
    }

    /// The first reading's change, a piece as its color's initial and its cells: "-r404 g404".
    static QString changeIn(const Readings& read, const Board& before)
    {
        QStringList parts;
        const Board& after = read.readings.empty() ? before : read.readings.front().board;
        for (const bool removed : {true, false}) {
            for (const Piece& piece : removed ? piecesNotIn(before, after) : piecesNotIn(after, before)) {
                std::string part = fmt::format("{}{}", removed ? "-" : "", nameOf(piece.color()).front());
                std::ranges::for_each(piece.cells(), [&](Cell cell) {
                    part += fmt::format("{:x}{:x}{:x}", cell.x, cell.y, cell.z);
                });
                parts << QString::fromStdString(part);
            }
        }
        return parts.join(u' ');
    }

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const auto& [text, expected] : rows) {
            QTest::newRow(text) << text << expected;
        }
    }

private slots:
    void everySquareThatIsDescribedIsReadBack()
    {
        const Board empty(gridRules.size);
        for (const Column square : empty.columns()) {
            const std::string text = "Put a red block " + describeSquare(square) + ".";
            const Readings read = onGrid(text, empty);
            QVERIFY2(read.readings.size() == 1, text.c_str());
            QVERIFY2(read.readings.front().board.holds({Color::Red, cellAt(square, 0)}), text.c_str());
        }
    }

    void onTheSpeakersGrid_data()
    {
        addRows(
            {{"Could you maybe pop a yelow blcok behind the green tower?", "y202"},
             {"Two squares in front of the leftmost red one, set a blue brick.", "b306"},
             {"Cap each red block with a purple one.", "p314 p414 p514"},
             {"Put a blue cube at both ends of the row.", "b204 b604"},
             {"Lengthen the red line by two blue blocks to its right.", "b604 b704"},
             {"A yellow in every corner.", "y000 y800 y008 y808"},
             {"Make a blue tower of the same height behind the green one.", "b202 b212"},
             {"Swap the middle red block for a yellow one.", "-r404 y404"},
             {"Take away the top block of the green stack.", "-g213"},
             {"Put a blue block in the back left corner, no wait, purple.", "p000"},
             {"Put a blue block in the back left corner. Do the same with yellow in the front left corner.",
              "b000 y008"},
             {"Stack two blues in the front right corner and a yellow on the one you just built.",
              "b808 b818 y828"},
             {"Put a yellow block on the white square.", "y414"},
             {"Drop a green in the second column from the right, second row from the back.", "g701"},
             {"Behind the green tower build a blue one that is one block shorter.", "b202"},
             {"Pile greens on the green tower until it is four high.", "g223 g233"},
             {"Put a red block in the left corner furthest from you.", "r000"},
             {"Put a blue in each corner except the back left.", "b800 b008 b808"},
             {"Each corner gets a small tower, green at the bottom and yellow on top.",
              "g000 g800 g008 g808 y010 y810 y018 y818"},
             {"Two blue towers side by side, 2 high, from the front left corner going right.",
              "b008 b108 b018 b118"},
             {"Put a yellow on each of the four sides of the green tower.", "y202 y103 y303 y204"},
             {"A blue line of three, going right from the back left corner. Now a little yellow on top of "
              "its right end.",
              "b000 b100 b200 y210"},
             {"Put a blue behind the green tower, with one empty square between them.", "b201"},
             {"Build a copy of the green tower two squares behind it.", "g201 g211"},
             {"1 blue on green", "b223"},
             {"Don't put a red block in the corner.", ""},
             {"Put a red block behind the purple one.", ""}});
    }

    void onTheSpeakersGrid()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Board board = gridBoard(
            R"([["red",[3,0,4]], ["red",[4,0,4]], ["red",[5,0,4]], ["green",[2,0,3]], ["green",[2,1,3]]])");
        QCOMPARE(changeIn(onGrid(text.toStdString(), board), board), expected);
    }

    void inTheFreeWorld_data()
    {
        addRows({{"Facing east, put an orange block to the left of the blue one.", "o734"},
                 {"Hang two greens under the floating block.", "g715 g725"},
                 {"Add a row of two purple blocks north of the highest red block.", "p513 p514"},
                 {"Destroy all the red and blue blocks.", "-r505 -r515 -b735"},
                 {"Put a yellow block in the south-west corner.", "y00a"}});
    }

    void inTheFreeWorld()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Board board({11, 9, 11}, piecesOf(R"([["red",[5,0,5]], ["red",[5,1,5]], ["blue",[7,3,5]]])"));
        QCOMPARE(changeIn(onGrid(text.toStdString(), board), board), expected);
    }

    void onADirectorsWall_data()
    {
        addRows({{"A long yellow over my left and middle stacks would be nice.", "y211212"},
                 {"Replace the green with an orange one.", "-g201 o201"},
                 {"Move the green piece to my right stack.", "-g201 g200"},
                 {"My bottom right is empty, so it needs a blue.", "b200"},
                 {"I need a blue piece on the right. Let's start with that blue one.", "b200"},
                 {"D1 needs a yellow piece at the bottom right.", "y002"},
                 {"That red is wrong.", "-r202"},
                 {"The green in my middle is a mistake, so lift it off.", "-g201"},
                 {"The right end of my bottom row is a little blue, so drop one there.", "b200"},
                 {"A small blue on the second floor, in the middle.", "b211"},
                 {"lil yelow btm right", "y200"},
                 {"Lay a long orange so it covers the red and the green.", "o211212"},
                 {"Not on the red: put a blue on top of the green.", "b211"},
                 {"My lowest row is red, green, yellow.", "y200"}});
    }

    void onADirectorsWall()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Board board = wallBoard(R"([["red",[2,0,2]], ["green",[2,0,1]]])");
        QCOMPARE(changeIn(readingsOf(onWall(text.toStdString(), {Seat::D3}, board), board), board), expected);
    }

    void aMissingValueGivesSeveralReadingsWithTheContextualOneFirst()
    {
        const Board empty(gridRules.size);
        const Readings read =
            onGrid("Pile up two green blocks in the middle. Build a red tower behind them.", empty);
        QCOMPARE(read.readings.size(), 5U);
        QCOMPARE(changeIn(read, empty), "r403 g404 r413 g414");
        QCOMPARE(read.readings.front().gloss, "two red one square behind the middle square");
        QVERIFY(read.unclear);
        QVERIFY(read.hasContextualReading());
        QCOMPARE(std::accumulate(read.readings.begin(), read.readings.end(), 0.0,
                                 [](double sum, const Reading& one) { return sum + one.probability; }),
                 1.0);
    }

    void aLexiconWithoutSectionsServesBothGames()
    {
        const auto lexicon = Lexicon::parse("color red: rot\nside left: links\nside bottom: unten\n");
        const Board board(wallRules.size);
        const Statements read = readByGrammar(
            {World::Walls, Seat::D1, SpeechAct::Message, "rot unten links", board}, lexicon.value());
        QCOMPARE(changeIn(readingsOf(read, board), board), "r000");
        QCOMPARE(lexicon->wordsOf("rot").at(0).wordClass, WordClass::Color);
    }

    void aSectionGivesAPhraseAnotherMeaningOnItsBoardAlone()
    {
        const auto lexicon = Lexicon::parse("filler: flat\n[wall]\nsize large: flat\n");
        QCOMPARE(lexicon.value().wordsOf("flat").at(0).wordClass, WordClass::Filler);
        QCOMPARE(lexicon->wallWordsOf("flat").at(0).wordClass, WordClass::Size);
        QCOMPARE(Lexicon::parse("[wall]\nfiller: flat\nsize large: flat\n").error().line, 3);
    }

    void unreadWordsAreNamedAndTheRestIsStillRead()
    {
        const std::string text = "Put a snazzy red block in the middle. Then stack blocks behind it.";
        QCOMPARE(std::string(parse(text).skipped.at(0).of(text)), "snazzy");
        const MaximLabels labels = labelsOf({.text = text, .board = Board(gridRules.size)});
        QVERIFY(!onGrid(text, Board(gridRules.size)).readings.empty());
        QCOMPARE(labels[Maxim::Quantity].value, Verdict::Unsure);
        QCOMPARE(labels[Maxim::Manner].value, Verdict::Unsure);
    }

    void readingWhatIsRealisedGivesBackTheMeaning()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            Dice dice(Seed{seed}, Purpose::Sentences);
            const speaker::Stimulus stimulus =
                speaker::generateStimulus(speaker::TrialKind::Full, speaker::Omission::Nothing, dice);
            const Readings read = onGrid(stimulus.text, stimulus.start);
            QVERIFY2(parse(stimulus.text).isFullyRead(), stimulus.text.c_str());
            QVERIFY2(read.readings.size() == 1, stimulus.text.c_str());
            QVERIFY2(read.includes(stimulus.goal), stimulus.text.c_str());

            const Viewpoint view{dice.pick(directorSeats), dice.pick(allOf<Frame>())};
            const Board goal = director::generateGoal(director::Level::Hard, Seed{seed}).board;
            for (const Piece& piece : WallView(goal, view).apparentPieces()) {
                const std::string text = realise({clauseFor(MoveKind::Place, piece, view)}, dice);
                QVERIFY2(onWall(text, view, Board(wallRules.size)).wall.at(0).options == std::vector{piece},
                         text.c_str());
            }
        }
    }

    void eachFloutThatIsRealisedIsFoundAndNoOther()
    {
        std::set<Flout> realised;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Dice dice(Seed{seed}, Purpose::Flouts);
            const Viewpoint view{dice.pick(directorSeats), dice.pick(allOf<Frame>())};
            const Board goal = director::generateGoal(director::Level::Hard, Seed{seed}).board;
            const Board board = director::startingBoard(
                goal, seed % 2 == 0 ? director::Start::Empty : director::Start::Layer1, {});
            const WallView wall(goal, view);
            const auto pieces = wall.apparentPieces();
            const auto wanted = std::ranges::find_if(pieces, [&](const Piece& piece) {
                return checkMove(board, placing(piece), wallRules).has_value();
            });
            for (const Flout flout : allOf<Flout>()) {
                const bool asked = flout == Flout::IgnoresQuestion;
                const auto text = realiseFlout(
                    flout,
                    {wall, board, wanted == pieces.end() ? std::nullopt : std::optional(*wanted), asked},
                    dice);
                if (!text) {
                    continue;
                }
                realised.insert(flout);
                const MaximLabels labels =
                    labelsOf({.world = World::Walls,
                              .seat = view.seat,
                              .act = SpeechAct::Message,
                              .text = *text,
                              .board = board,
                              .walls = {wall},
                              .frame = view.frame,
                              .question = asked ? std::optional<std::string>("What should I do next?")
                                                : std::nullopt});
                std::vector<std::string> found;
                std::ranges::for_each(allOf<Maxim>(), [&](Maxim maxim) {
                    std::ranges::copy(labels[maxim].kinds, std::back_inserter(found));
                });
                QCOMPARE(*text + " " + listed(found), fmt::format("{} {}", *text, nameOf(flout)));
            }
        }
        QCOMPARE(realised.size(), allOf<Flout>().size());
    }

    void anyJumbleOfWordsGivesSoundReadings()
    {
        const auto words = split("put a the red blue two 0 999 block blocks stack row of on top left middle "
                                 "next to between each end it them and then , . ? "
                                 "remove replace with move facing north corner large my bottom layer wait "
                                 "same size 3x3 around under second from fill gap there D2 off gets until "
                                 "except copy diagonal other not if nothing is that *",
                                 ' ');
        Dice dice(Seed{3}, Purpose::Sentences);
        const auto pieces = piecesOf(R"([["red",[0,0,1]], ["blue",[0,1,1]], ["red",[2,0,1]]])");
        for (int round = 0; round < 600; ++round) {
            std::string text;
            for (int length = dice.between(1, 14); length > 0; --length) {
                text.append(dice.pick(words)).append(" ");
            }
            const BoardSize size =
                std::array{gridRules.size, BoardSize{11, 9, 11}, wallRules.size}.at(round % 3);
            const bool onWall = size == wallRules.size;
            const Situation situation{onWall ? World::Walls : World::Grid,
                                      onWall ? Seat::D1 : Seat::Speaker,
                                      SpeechAct::Message,
                                      text,
                                      Board(size, pieces),
                                      Board(size),
                                      onWall ? allWalls(Board(size, pieces), Frame::Physical)
                                             : std::vector<WallView>{}};
            const Readings read =
                readingsOf(readByGrammar(situation.hearing(), englishLexicon()), situation.board);
            QVERIFY2(read.readings.size() <= maxReadings, text.c_str());
            QVERIFY2(std::ranges::is_sorted(read.readings, std::greater{}, &Reading::probability),
                     text.c_str());
            const MaximLabels labels = labelsOf(situation);
            for (const Maxim maxim : allOf<Maxim>()) {
                QVERIFY2(labels[maxim].value == Verdict::Kept || !labels[maxim].evidence.empty(),
                         text.c_str());
            }
        }
    }
};

TACIT_SUITE(ReaderTest)

} // namespace tacit::test

#include "reader_test.moc"
