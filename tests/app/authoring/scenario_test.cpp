#include "authoring/scenario.h"
#include "base/csv.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QStringEncoder>

namespace tacit::test {

class ScenarioTest : public QObject {
    Q_OBJECT

    static QString cleanList()
    {
        return "trialNumber,trialType,sentenceW,startStructure,targetStructure\n"
               "1,fully_spec,\"Put one red block in the café’s middle, please.\",,\"Red,0,50,0\"\n"
               "2a,number_under,Add blue blocks on "
               "it.,\"Red,0,50,0\",\"Red,0,50,0;Blue,0,150,0;Blue,0,250,0\"\n"
               "2b,number_under,Add blue blocks on it.,\"Red,0,50,0\",\"Red,0,50,0;Blue,0,150,0\"\n";
    }

    static std::vector<speaker::Stimulus> stimuliIn(const QByteArray& bytes)
    {
        const Scratch scratch;
        return std::get<speaker::StimulusList>(readScenario(scratch.write("list.csv", bytes))).stimuli;
    }

private slots:
    void aStimulusListIsRead()
    {
        const auto stimuli = stimuliIn(cleanList().toUtf8());
        QCOMPARE(stimuli.size(), 3U);
        QCOMPARE(stimuli[0].text, "Put one red block in the café’s middle, please.");
        QCOMPARE(stimuli[1].kind, speaker::TrialKind::Cancelled);
        QCOMPARE(stimuli[2].kind, speaker::TrialKind::Contextual);
        QCOMPARE(stimuli[1].start, gridBoard(R"([["red",[4,0,4]]])"));
        QCOMPARE(stimuli[1].unsaid, piecesOf(R"([["blue",[4,1,4]], ["blue",[4,2,4]]])"));
    }

    void aListAsPeopleSaveItReadsLikeACleanOne_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        const auto withDelimiter = [](QChar delimiter) {
            QString text = cleanList();
            bool quoted = false;
            for (QChar& character : text) {
                quoted = quoted != (character == u'"');
                character = character == u',' && !quoted ? delimiter : character;
            }
            return text.toUtf8();
        };
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + cleanList().toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(cleanList()));
        QTest::newRow("CRLF") << cleanList().replace("\n", "\r\n").toUtf8();
        QTest::newRow("CR") << cleanList().replace("\n", "\r").toUtf8();
        QTest::newRow("semicolons") << withDelimiter(u';');
        QTest::newRow("tabs") << withDelimiter(u'\t');
        QTest::newRow("title and blank rows")
            << ("List one\n\n" + cleanList().replace("\n2a", "\n,,,,\n2a") + "\n\n").toUtf8();
        QTest::newRow("case and spaces") << cleanList()
                                                .replace("trialType", " Trial Type ")
                                                .replace("2a,number_under", "2A, Number_Under ")
                                                .toUtf8();
        QTest::newRow("breaks in cells")
            << cleanList().replace(";Blue", " ;\n blue").replace(",,\"Red", ",NA,\"Red").toUtf8();
    }

    void aListAsPeopleSaveItReadsLikeACleanOne()
    {
        QFETCH(QByteArray, bytes);
        QCOMPARE(stimuliIn(bytes), stimuliIn(cleanList().toUtf8()));
    }

    void publishedStructuresAreRead()
    {
        const Scratch scratch;
        const auto goals = std::get<std::vector<director::Goal>>(readScenario(scratch.write(
            "s.json",
            R"json([{"id":"s1","structure":{"(0,1)":["rl","bs"],"(1, 1)":["rl"]},"spans":{"0":[["(1,1)","(0,1)"]]},"director_views":7}])json")));
        QCOMPARE(goals.at(0).board, wallBoard(R"([["red",[1,0,0],[1,0,1]], ["blue",[1,1,0]]])"));
        QVERIFY(!goals.at(0).hiddenCellsEmpty);
    }

    void aBrokenScenarioNamesFilePlaceAndCause_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const auto own = [](const QString& structure) {
            return R"({"format":"tacit-structures","version":1,"structures":[)" + structure + "]}";
        };
        const auto row = [](const char* title, const QString& name, const QString& text,
                            const QString& message) { QTest::newRow(title) << name << text << message; };
        row("empty", "a.json", "", ": the file is empty");
        row("syntax", "a.json", "[\n {\"id\": 1,,}]", ", line 2, column 11: not valid JSON");
        row("deep", "a.json", QString(100, u'['), ", line 1, column 65: nested deeper than the limit of 64");
        row("newer", "a.json", R"({"format":"tacit-structures","version":2})",
            ": this is tacit-structures version 2");
        row("other", "a.json", R"({"a":1})", ": this is not a scenario");
        row("color", "a.json", own(R"({"id":"x","goal":[["pink",[0,0,0]]]})"),
            ", at structures[0].goal[0][0]: expected red, blue");
        row("floating", "a.json", own(R"({"id":"x","goal":[["red",[0,0,0]],["red",[1,1,0]]]})"),
            ", at structures[0].goal[1]: a piece has nothing under it");
        row("off board", "a.json", own(R"({"id":"x","goal":[["red",[3,0,0]]]})"),
            ", at structures[0].goal[0]: a piece would lie off");
        row("fraction", "a.json", own(R"({"id":"x","goal":[["red",[0.5,0,0]]]})"),
            ", at structures[0].goal[0][1][0]: expected a whole number");
        row("no pieces", "a.json", own(R"({"id":"x","goal":[]})"),
            ", at structures[0]: the goal has no pieces");
        row("false promise", "a.json",
            own(R"({"id":"x","hidden_cells_empty":true,"goal":[["red",[1,0,1]]]})"),
            ", at structures[0].hidden_cells_empty: players would be told");
        row("twice", "a.json",
            own(R"({"id":"x","goal":[["red",[0,0,0]]]},{"id":"x","goal":[["red",[0,0,0]]]})"),
            ", at structures[1]: the id \"x\" is used twice");
        row("code", "a.json", R"json([{"id":"x","structure":{"(0,0)":["rs","qs"]}}])json",
            ", at [0].structure.(0,0)[1]: \"qs\" is not a piece code");
        row("half", "a.json", R"json([{"id":"x","structure":{"(0,0)":["rl"]}}])json",
            ", at [0].structure.(0,0)[0]: no span");
        row("column", "a.csv", cleanList().replace("targetStructure", "goal"),
            ", line 1: the header has no column targetStructure");
        row("block", "a.csv", cleanList().replace("0,250,0", "0,350,0"),
            ", line 3, column targetStructure: \"Blue,0,350,0\": a piece has nothing under it");
        row("type", "a.csv", cleanList().replace("fully_spec", "full"),
            ", line 2, column trialType: expected fully_spec");
        row("quote", "a.csv", cleanList() + "3,fully_spec,\"open",
            ", line 5: a quotation mark is never closed");
        row("long", "a.csv", cleanList().replace("please", QString(20'000, u'x')),
            ", line 2, column sentenceW: the text has 20041 characters, which is over the limit");
    }

    void aBrokenScenarioNamesFilePlaceAndCause()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, message);
        const Scratch scratch;
        const QString path = scratch.write(name, text.toUtf8());
        VERIFY_CONTAINS(inputErrorOf([&] { readScenario(path); }), path + message);
    }

    void aFileOverTheLimitIsRefusedUnread()
    {
        const Scratch scratch;
        const QString path = scratch.write("big.json", "[");
        QVERIFY(QFile::resize(path, qint64{513} * 1024 * 1024));
        VERIFY_CONTAINS(inputErrorOf([&] { readScenario(path); }), "over the limit of 512 MB");
    }

    void textStaysTextInASpreadsheet()
    {
        const std::array<std::string, 5> cells{inertText("=1+1"), inertText("'tis"), inertText("a, \"b\"\nc"),
                                               inertText("-x"), "-5"};
        QCOMPARE(csvLine(cells), "'=1+1,''tis,\"a, \"\"b\"\"\nc\",'-x,-5\n");
    }
};

TACIT_SUITE(ScenarioTest)

} // namespace tacit::test

#include "scenario_test.moc"
