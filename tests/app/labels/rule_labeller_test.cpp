#include "labels/checker.h"
#include "language/grammar/english.h"
#include "language/statements/paraphrase.h"
#include "support/fixtures.h"
#include "support/suite.h"

namespace tacit::test {

class RuleLabellerTest : public QObject {
    Q_OBJECT

    /// The kinds of flout, and "?" with the name of each maxim that is unsure.
    static QString verdictsOn(const Situation& situation)
    {
        const MaximLabels labels = labelByGrammar(situation, englishLexicon()).labels;
        QStringList parts;
        for (const Maxim maxim : allOf<Maxim>()) {
            if (labels[maxim].value == Verdict::Unsure) {
                parts << QString::fromStdString(fmt::format("?{}", nameOf(maxim)));
            }
            std::ranges::transform(labels[maxim].kinds, std::back_inserter(parts), QString::fromStdString);
        }
        return parts.join(u' ').replace("?quantity ?quality ?relation ?manner", "?all");
    }

    static void addRows(std::initializer_list<std::pair<const char*, const char*>> rows)
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        for (const auto& [text, expected] : rows) {
            QTest::newRow(text) << text << expected;
        }
    }

    /// D1's wall, from the left: blue, red, green; over them yellow and a large orange.
    static Situation asD1(const QString& text)
    {
        const Board goal = wallBoard(
            R"([["blue",[0,0,0]], ["red",[0,0,1]], ["green",[0,0,2]], ["yellow",[0,1,0]], ["orange",[0,1,1],[0,1,2]]])");
        return {.world = World::Walls,
                .seat = Seat::D1,
                .act = SpeechAct::Message,
                .text = text.toStdString(),
                .board = wallBoard(R"([["red",[0,0,1]]])"),
                .walls = {{goal, {Seat::D1}}}};
    }

    /// The last of the utterances, which are parted by " | " and go back and forth with the Builder.
    static Situation after(Situation situation, const QString& talk)
    {
        const QStringList turns = talk.split(" | ");
        for (const QString& turn : turns.first(turns.size() - 1)) {
            situation.dialogue.push_back(
                {.seat = situation.dialogue.size() % 2 == 0 ? situation.seat : Seat::Builder,
                 .text = turn.toStdString()});
        }
        situation.text = turns.last().toStdString();
        if (situation.dialogue.back().text.ends_with('?')) {
            situation.question = situation.dialogue.back().text;
        }
        situation.turnBegins = situation.world == World::Walls ? situation.dialogue.size() : 0;
        return situation;
    }

    static QString readingOf(const Situation& situation)
    {
        return QString::fromStdString(readAs(labelByGrammar(situation, englishLexicon()).statements));
    }

private slots:
    void aDirector_data()
    {
        addRows({{"Put a small blue piece at my bottom left.", ""},
                 {"I need a green one to the right of the red block", ""},
                 {"Thanks! My bottom right should be green.", ""},
                 {"I see a yellow block on the left of my middle layer.", ""},
                 {"Put a block on the left.", "too-little"},
                 {"Add a blue one.", "too-little"},
                 {"Put blue on the left, green on the right and yellow on top of the blue one.", "too-much"},
                 {"Put a yellow piece at my bottom left.", "false-goal"},
                 {"Remove the red piece.", "false-goal"},
                 {"Remove the green piece.", "false-board"},
                 {"Put a yellow block on top of the blue one.", "false-board"},
                 {"Put a red piece in the middle of my bottom layer.", "already-done"},
                 {"Put a yellow piece on the left of my middle layer.", "not-yet"},
                 {"Put a blue piece in the corner.", "ambiguous"},
                 {"Put a green piece next to the red one.", "ambiguous"},
                 {"Two quick ones: blue at my bottom left, green at my bottom right.", ""},
                 {"Put a blue piece behind the red one.", "unsupported"},
                 {"Have you seen the new bakery that opened by the station?",
                  "?quantity ?quality off-task ?manner"},
                 {"The left end of my bottom row is a little blue, so drop one there.", ""},
                 {"The red in my middle is a mistake, so lift it off.", "false-goal"},
                 {"Put a small yellow on the left of the second floor.", "not-yet"},
                 {"It'd be a mistake to put a small blue at my bottom left.", "?all"},
                 {"If the red is wrong, take it off.", "?all"},
                 {"Put a blue away from the red one.", "?all"},
                 {"here's my wall. bottom row: blue, red, green. second row: yellow then a long orange", ""},
                 {"Later I will need a long orange on the second layer, middle and right.", ""},
                 {"On my card the lowest row is blue, red, yellow.", "false-goal"},
                 {"There is nothing in my bottom middle so far.", "false-board"},
                 {"My bottom row is finished.", "false-board"},
                 {"little red at bottom left *blue", "disorderly"},
                 {"Put a small blue in one of my bottom corners.", "ambiguous"},
                 {"Put a snazzy small blue at my bottom left.", ""},
                 {"Put a snazzy small yellow at my bottom left.", "?all"},
                 {"Leave the long green where it is. Add a small blue at my bottom left.", "?all"},
                 {"Nothing from me.", ""},
                 {"Zorp fnord wibble.", "?all"},
                 {"Pon un bloque azul a mi izquierda.", "?all"},
                 {"", "?all"}});
    }

    void aDirector()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(verdictsOn(asD1(text)), expected);
    }

    void aSpeaker_data()
    {
        addRows({{"Stack two blue blocks to the right of the red block.", ""},
                 {"Stack two blocks to the right of the red block.", "too-little"},
                 {"Build a blue tower to the right of it.", "too-little"},
                 {"Stack two blue blocks.", "too-little"},
                 {"Stack three blue blocks to the right of the red block.", "false-goal"},
                 {"Stack two blue blocks next to the red block.", "ambiguous"},
                 {"Stack two blue blocks behind the green block.", "false-board"},
                 {"To the right of the red block build a tower, two high, all blue.", ""},
                 {"The red stack is three high. Stack two blue blocks to the right of it.", "false-board"},
                 {"I'd like two blue blocks, one on top of the other, just right of the red one.", ""},
                 {"stack two green right of the red *blue", "disorderly"},
                 {"Stack two blues in one of the back corners.", "?quantity ?quality ?relation ambiguous"},
                 {"Stack two blues right of the red, away from the middle.", "?all"},
                 {"It would be a mistake to stack two blues to the right of the red block.", "?all"},
                 {"If there is a green block, stack two blues to the right of the red block.", "?all"},
                 {"Frobnicate the wug.", "?all"}});
    }

    void aSpeaker()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Situation situation{.text = text.toStdString(),
                                  .board = gridBoard(R"([["red",[4,0,4]]])"),
                                  .goal =
                                      gridBoard(R"([["red",[4,0,4]], ["blue",[5,0,4]], ["blue",[5,1,4]]])")};
        QCOMPARE(verdictsOn(situation), expected);
    }

    void aDirectorsAnswer_data()
    {
        addRows({{"Put a blue piece at my bottom left. | D1, small or long? | the little one", ""},
                 {"Put a small blue in the corner. | Which corner? | the left one", ""},
                 {"Put a small piece at my bottom left. | Which color? | blue please", ""},
                 {"Put a small piece at my bottom left. | Which color? | yellow", "false-goal"},
                 {"Put a small piece at my bottom left. | D1, what color is that? | a little green on the "
                  "bottom right",
                  "ignores-question"},
                 {"Hello. | D2, what color is your bottom left? | a little green on the bottom right", ""}});
    }

    void aDirectorsAnswer()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(verdictsOn(after(asD1({}), text)), expected);
    }

    void aSpeakersAnswer_data()
    {
        addRows(
            {{"Stack two blue blocks next to the red one. | Which side? | the right one", ""},
             {"Put two blue blocks right of the red one. | Flat or piled? | piled up, like a tower", ""},
             {"Build a tower right of the red one. | What color, and how tall? | blue", "too-little"},
             {"Stack two blocks right of the red one. | What color? | Two of them.", "ignores-question"}});
    }

    void aSpeakersAnswer()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        const Situation situation{.act = SpeechAct::Answer,
                                  .board = gridBoard(R"([["red",[4,0,4]]])"),
                                  .goal =
                                      gridBoard(R"([["red",[4,0,4]], ["blue",[5,0,4]], ["blue",[5,1,4]]])")};
        QCOMPARE(verdictsOn(after(situation, text)), expected);
    }

    void earlierTurnsGiveShortWordsTheirMeaning()
    {
        const QString before =
            "A small red in my bottom middle. | I placed a small red in your bottom middle. | ";
        VERIFY_CONTAINS(readingOf(after(asD1({}), before + "once more, same again on top")),
                        "a small red piece at D1's second-layer middle");
        VERIFY_CONTAINS(readingOf(after(asD1({}), before + "undo that")),
                        "take off the small red piece at D1's bottom middle");

        Situation cornered = asD1("nope, other side");
        cornered.board.add({Color::Green, {0, 0, 0}});
        cornered.lastMove = placing({Color::Green, {0, 0, 0}});
        VERIFY_CONTAINS(readingOf(cornered), "a small green piece at D1's bottom right");
        QCOMPARE(verdictsOn(cornered), "");
    }

    void aSignOfMisreadingWithholdsTheFlout()
    {
        for (const Situation& situation :
             {asD1("Nothing in my bottom middle for now. Blue on the left."),
              asD1("we still havent done my green in the bottom right corner"),
              asD1("Just one spot matters, the leftmost. I would fill it with a small blue block."),
              after(
                  asD1({}),
                  "Red in my bottom middle. | Done. | Carry on with that same stack, now with an orange.")}) {
            const MaximLabels labels = labelByGrammar(situation, englishLexicon()).labels;
            QVERIFY2(labels.count(Verdict::Flouted) == 0, situation.text.c_str());
        }
        QCOMPARE(verdictsOn(asD1("small green bottom right now")), "");
        QVERIFY(!verdictsOn(asD1("The red in my bottom middle has not been placed, but leave that. Put a "
                                 "blue at my bottom left."))
                     .isEmpty());
        QVERIFY(
            !verdictsOn(
                 asD1("my wall: bottom row is a long red then a small yellow, above that yellow and blue"))
                 .isEmpty());
    }

    void theEvidenceTellsEveryColorOfAPattern()
    {
        QCOMPARE(readingOf({.text = "Each corner gets a small tower, green at the bottom and yellow on top.",
                            .board = Board(gridRules.size)}),
                 "Read as: one green, then one yellow in each corner.");
    }

    void agreeingIsNoRequest()
    {
        Situation situation = asD1("I agree with D2.");
        situation.dialogue = {{.seat = Seat::D2, .text = "A small blue at my bottom right."}};
        QCOMPARE(labelByGrammar(situation, englishLexicon()).statements.wall.at(0).act, Act::Endorse);
        QCOMPARE(verdictsOn(situation), "");
    }

    void nothingInFreeBuildingIsSure()
    {
        for (const char* text :
             {"cool", "oops, sorry", "a block next to it", "put two behind the green one"}) {
            const Board board({11, 9, 11}, piecesOf(R"([["red",[5,0,5]]])"));
            QCOMPARE(verdictsOn({.text = text, .board = board}), "?all");
        }
    }

    void evidencePointsAtWordsByCodePoint()
    {
        const Label label = labelByGrammar(asD1("Let’s put a blue piece in the corner."), englishLexicon())
                                .labels[Maxim::Manner];
        QCOMPARE(label.words, (std::vector<CharacterSpan>{{23, 36}}));
        VERIFY_CONTAINS(QString::fromStdString(label.evidence), "“in the corner”");
    }

    void aConfirmationMustDescribeItsMove()
    {
        Situation situation = asD1("Placing a small blue piece on the left of D1's bottom layer.");
        situation.seat = Seat::Builder;
        situation.act = SpeechAct::Confirmation;
        situation.walls.clear();
        situation.move = placing({Color::Blue, {0, 0, 0}});
        QCOMPARE(verdictsOn(situation), "");
        situation.move = placing({Color::Blue, {0, 0, 2}});
        QCOMPARE(verdictsOn(situation), "false-board");
    }
};

TACIT_SUITE(RuleLabellerTest)

} // namespace tacit::test

#include "rule_labeller_test.moc"
