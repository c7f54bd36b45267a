#include "formats/data_files.h"
#include "labels/checker.h"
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
        return {.game = GameKind::Director,
                .seat = Seat::D1,
                .act = SpeechAct::Message,
                .text = text.toStdString(),
                .board = wallBoard(R"([["red",[0,0,1]]])"),
                .walls = {{goal, {Seat::D1}}}};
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
