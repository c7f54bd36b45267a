#include "base/text_file.h"
#include "labels/checker.h"
#include "labels/reader_prompt.h"
#include "labels/reader_reply.h"
#include "labels/statements_json.h"
#include "language/statements/readings.h"
#include "support/fixtures.h"
#include "support/reader_fixtures.h"
#include "support/suite.h"

namespace tacit::test {

/// From a model's reply to labels, with no model.
class ReaderReplyTest : public QObject {
    Q_OBJECT

    /// D1's wall, from the left: blue, red, green; over them yellow and a large orange. The red is built.
    static Situation asD1()
    {
        const Board goal = wallBoard(
            R"([["blue",[0,0,0]], ["red",[0,0,1]], ["green",[0,0,2]], ["yellow",[0,1,0]], ["orange",[0,1,1],[0,1,2]]])");
        return {.world = World::Walls,
                .seat = Seat::D1,
                .act = SpeechAct::Message,
                .text = "Grüße! So geht’s  weiter.",
                .board = wallBoard(R"([["red",[0,0,1]]])"),
                .walls = {{goal, {Seat::D1}}}};
    }

    static Situation asSpeaker()
    {
        return {.text = "So geht es weiter.",
                .board = gridBoard(R"([["red",[4,0,4]]])"),
                .goal = gridBoard(R"([["red",[4,0,4]], ["blue",[5,0,4]], ["blue",[5,1,4]]])")};
    }

    /// Each is an act, a color, the options, and any further fields. An apostrophe stands for a quotation
    /// mark.
    static std::string wallReply(const QString& statements)
    {
        QStringList objects;
        for (const QString& statement : statements.split(u';', Qt::SkipEmptyParts)) {
            objects << QString("{'words':'weiter','act':'%1','color':'%2','options':%3}")
                           .arg(statement.section(u' ', 0, 0), statement.section(u' ', 1, 1),
                                statement.section(u' ', 2));
        }
        return readerReply(
            QString("'statements':[" + objects.join(u',') + "]").replace(u'\'', u'"').toStdString());
    }

    /// Readings, each of one step, and any further fields of the reply.
    static std::string gridReply(const QStringList& steps, const QString& more = {})
    {
        QStringList readings;
        for (const QString& step : steps) {
            readings << "{'steps':[{'words':'weiter'," + step + "}]}";
        }
        return readerReply(
            QString("'readings':[" + readings.join(u',') + "]" + more).replace(u'\'', u'"').toStdString());
    }

    /// The kinds of flout, "?" for each maxim that is unsure, or why the reply is refused.
    static QString verdictsOn(const std::string& reply, const Situation& situation)
    {
        const auto statements = statementsInReply(reply, situation.hearing());
        if (!statements) {
            return toQString(statements.error());
        }
        const Json stored = toJson(*statements);
        if (statementsFrom(JsonNode(stored, "stored")) != *statements) {
            return "changed by storing";
        }
        const MaximLabels labels = check(*statements, situation);
        QStringList parts;
        for (const Maxim maxim : allOf<Maxim>()) {
            parts << QStringList(labels[maxim].value == Verdict::Unsure ? 1 : 0, "?");
            std::ranges::transform(labels[maxim].kinds, std::back_inserter(parts), QString::fromStdString);
        }
        return parts.join(u' ');
    }

private slots:
    void aDirectorsStatements_data()
    {
        QTest::addColumn<QString>("statements");
        QTest::addColumn<QString>("expected");
        for (const auto& [statements, expected] : std::initializer_list<std::pair<const char*, const char*>>{
                 {"place blue [['D1 left bottom']]", ""},
                 {"place blue [['D2 right bottom']]", ""},
                 {"place blue [['D1 left bottom']];place yellow [['D1 left second']]", ""},
                 {"place green [['D1 left bottom']]", "false-goal"},
                 {"place unsaid [['D1 left bottom']]", "too-little"},
                 {"place blue [['D1 left bottom'],['D1 right bottom']],'problem':'ambiguous'", "ambiguous"},
                 {"place blue [['D1 left bottom'],['D1 right top']],'problem':'ambiguous'", ""},
                 {"place yellow [['D1 left second']]", "not-yet"},
                 {"place green [['D1 right top']]", "false-goal not-yet"},
                 {"place red [['D1 middle bottom']]", "already-done"},
                 {"place blue [['center bottom']]", "unsupported"},
                 {"place blue [['D3 left bottom']],'hearsay':true", ""},
                 {"endorse blue [['D3 left bottom']]", ""},
                 {"remove red [['D1 middle bottom']]", "false-goal"},
                 {"remove green [['D1 middle bottom']]", "false-board"},
                 {"place blue [['D1 left bottom']];place green [['D1 right bottom']];place yellow [['D1 left "
                  "second']]",
                  "too-much"},
                 {"describe blue [['D1 left bottom']];describe orange [['D1 right second']];describe yellow "
                  "[['D1 left second']]",
                  ""},
                 {"describe orange [['D1 right second']],'size':'small','about':'goal'", "false-goal"},
                 {"describe blue [['D1 left bottom']],'about':'board'", "false-board"},
                 {"deny green [['D1 left bottom']],'about':'goal'", ""},
                 {"deny blue [['D1 left bottom']],'about':'goal'", "false-goal"},
                 {"deny green [['D1 left second','D1 middle second','D1 right second']],'about':'goal'", ""},
                 {"place unsaid [['D1 left bottom']],'problem':'color-ambiguous'", "ambiguous"},
                 {"empty unsaid [['D1 left bottom']]", ""},
                 {"empty unsaid [['D1 middle bottom']],'about':'board'", "false-board"},
                 {"right unsaid [['D1 middle bottom']]", ""},
                 {"right unsaid [['D1 left bottom','D1 middle bottom']]", "false-board"},
                 {"wrong unsaid [['D1 middle bottom']]", "false-board"}}) {
            QTest::newRow(statements) << statements << expected;
        }
    }

    void aDirectorsStatements()
    {
        QFETCH(QString, statements);
        QFETCH(QString, expected);
        QCOMPARE(verdictsOn(wallReply(statements), asD1()), expected);
    }

    void aSpeakersReadings()
    {
        const QString right = "'act':'add','squares':[[6,5]],'color':'blue','count':2";
        const auto changed = [&](const char* from, const char* to) {
            return QString(right).replace(from, to);
        };
        const auto verdicts = [](const QStringList& steps, const QString& more = {}) {
            return verdictsOn(gridReply(steps, more), asSpeaker());
        };
        QCOMPARE(verdicts({right}), "");
        QCOMPARE(verdicts({changed(":2", ":3")}), "false-goal");
        QCOMPARE(verdicts({changed(":2", ":null")}), "too-little");
        QCOMPARE(verdicts({changed(":2", ":6")}), "not-yet");
        QCOMPARE(verdicts({changed("6,5", "4,5"), right}), "ambiguous");
        QCOMPARE(verdicts({changed("6,5", "1,1")}, ",'problems':[{'kind':'place-unsaid'}]"), "too-little");
        QCOMPARE(verdicts({changed("add", "remove")}), "false-board");
        QCOMPARE(verdicts({}), "? ? ? ?");

        const Situation situation = asSpeaker();
        const Statements open =
            statementsInReply(gridReply({changed("'blue'", "'unsaid','suggested_color':'red'")}),
                              situation.hearing())
                .value();
        QCOMPARE(open.builds.size(), 5U);
        QCOMPARE(open.builds.front().added.front().color(), Color::Red);
        QCOMPARE(check(open, situation)[Maxim::Quantity].context, "cancelled");
    }

    void aReplyThatCannotBeTrustedIsRefusedOrUnsure()
    {
        const std::string wrong = wallReply("place green [['D1 left bottom']]");
        const auto with = [&](const char* from, const char* to) {
            return verdictsOn(toQString(wrong).replace(from, to).toStdString(), asD1());
        };
        VERIFY_CONTAINS(with("weiter", "onward"),
                        "statements[0].words: these words are not in the utterance");
        VERIFY_CONTAINS(with("left bottom", "left cellar"), "no cell of the board");
        VERIFY_CONTAINS(verdictsOn("Sure!", asD1()), "no JSON object");
        VERIFY_CONTAINS(verdictsOn("{}", asD1()), "remarks");
        VERIFY_CONTAINS(
            verdictsOn(gridReply({"'act':'add','squares':[[10,5]],'color':'blue','count':2"}), asSpeaker()),
            "squares[0][0]");
        QCOMPARE(with(":false", ":true"), "? ? ? ?");
        QCOMPARE(with(R"("unread":[])", R"("unread":["Grüße"])"), "? ? ? ?");
    }

    void evidenceQuotesTheWordsAndSaysHowTheyWereRead()
    {
        const Situation situation = asD1();
        const std::string reply = toQString(wallReply("place green [['D1 left bottom']]"))
                                      .replace("weiter", "so geht's weiter")
                                      .toStdString();
        const Label label =
            check(statementsInReply(reply, situation.hearing()).value(), situation)[Maxim::Quality];
        QCOMPARE(label.words, (std::vector<CharacterSpan>{{7, 24}}));
        VERIFY_CONTAINS(toQString(label.evidence), "Read as: a small green piece at D1's bottom left.");
    }

    void aBuildersReportIsHeldAgainstItsMove()
    {
        Situation situation = asD1();
        situation.seat = Seat::Builder;
        situation.act = SpeechAct::Confirmation;
        situation.walls.clear();
        situation.move = placing({Color::Blue, {0, 0, 0}});
        QCOMPARE(verdictsOn(wallReply("place blue [['D2 right bottom']]"), situation), "");
        QCOMPARE(verdictsOn(wallReply("place blue [['D2 left bottom']]"), situation), "false-board");
    }

    void theReaderNeverSeesTheGoalAndTheCheckerNeverReadsWords()
    {
        const PromptBook book = PromptBook::named("reader.txt");
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Situation other = asD1();
            other.walls =
                allWalls(director::generateGoal(director::Level::Hard, Seed{seed}).board, Frame::Physical);
            other.move = placing({Color::Blue, {0, 0, 0}});
            QVERIFY(readerRequestFor(other.hearing(), book).messages ==
                    readerRequestFor(asD1().hearing(), book).messages);

            const Statements statements =
                statementsInReply(wallReply("place blue [['D1 left bottom']]"), other.hearing()).value();
            const MaximLabels labels = check(statements, other);
            other.text = "Never put anything anywhere, and especially not that.";
            for (const Maxim maxim : allOf<Maxim>()) {
                QCOMPARE(check(statements, other)[maxim].kinds, labels[maxim].kinds);
            }
        }
    }
};

TACIT_SUITE(ReaderReplyTest)

} // namespace tacit::test

#include "reader_reply_test.moc"
