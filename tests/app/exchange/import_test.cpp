#include "base/text_file.h"
#include "exchange/import.h"
#include "match/history.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QStringEncoder>

namespace tacit::test {

class ImportTest : public QObject {
    Q_OBJECT

    static QString joined(const std::vector<std::string>& messages)
    {
        return toQString(fmt::format("{}", fmt::join(messages, "\n")));
    }

private slots:
    void aCraftLogKeepsEveryUtteranceAndItsRecordedBoards()
    {
        const Scratch scratch;
        const QString log = scratch.write("log.json", craftLog(20));
        const ImportResult result = importFiles({log}, scratch.path("games"));
        QCOMPARE(joined(result.errors), "");
        const QStringList texts = columnOf(exportedTable(scratch.path("games"), "utterances"), "text");
        QCOMPARE(texts.count("Again."), 38);
        QCOMPARE(texts.count("Third, not NaN."), 20);
        QCOMPARE(texts.count("Which?"), 19);
        const Transcript game = readTranscript(result.added.at(0));
        QCOMPARE(game.game.results().back().outcome, Outcome::Correct);
        QVERIFY(game.game.board().holds({Color::Green, {0, 0, 0}, {0, 0, 1}}));
        QVERIFY(game.game.board().holds(Piece::half(Color::Blue, {2, 0, 2})));
        // Four of the goal's five cells are right, and so are eight of the nine stacks.
        QCOMPARE(summarise(game.game).progress->overall(), (0.8 + 0.8 + 8.0 / 9) / 3);
        VERIFY_CONTAINS(joined(result.warnings), "the log gives progress 0.5000, and its board gives 0.8296");
        VERIFY_CONTAINS(joined(result.warnings), "Turn 20: the log has no snapshot");
        const History history(game);
        QVERIFY(!history.hasCallsFor(history.stepOfUtterance(2)));
        QCOMPARE(history.callsFor(history.stepOfUtterance(3)).at(0).messages.at(0).content, "Direct.");
        QCOMPARE(exportedTable(scratch.path("games"), "labels").size(), 4 * texts.size());

        const QString copy = scratch.write("copy.txt", "\xEF\xBB\xBF" + readBytes(log).replace("\n", "\r\n"));
        QCOMPARE(importFiles({copy}, scratch.path("games")).headline(),
                 "nothing added, 1 game already there");
    }

    void aBwimTranscriptGivesItsTrialsAndVerdicts()
    {
        const Scratch scratch;
        const ImportResult result =
            importFiles({scratch.write("run.txt", bwimTranscript())}, scratch.path("games"));
        QCOMPARE(joined(result.errors), "");
        const auto turns = exportedTable(scratch.path("games"), "turns");
        QCOMPARE(columnOf(turns, "outcome").join(u' '), "correct incorrect malformed");
        QCOMPARE(columnOf(turns, "points").join(u' '), "5 -10 -10");
        QCOMPARE(columnOf(exportedTable(scratch.path("games"), "games"), "status").join(u' '),
                 "finished aborted");
        const auto said = exportedTable(scratch.path("games"), "utterances");
        QCOMPARE(columnOf(said, "text").mid(1, 2), (QStringList{"Which color?", "Green"}));
        QCOMPARE(said.at(0)["time"], "2026-01-01T10:00:00.123Z");
        // Without a goal, Quality cannot be called flouted.
        const QStringList values = columnOf(exportedTable(scratch.path("games"), "labels"), "value");
        QCOMPARE(values.at(0), "flouted");
        QVERIFY(values.at(4 * 4 + 1) != "flouted");
    }

    void minecraftMovesFloatAndThoseOutsideAreNamed()
    {
        const Scratch scratch;
        const auto entry = [](const char* speaker, const char* text) {
            return Json{{"speaker", speaker}, {"text", text}};
        };
        const Json edus{
            entry("Architect", "place a red block"),
            entry("Builder", "place red -5 3 5, place blue 0 1 0, pick blue 0 1 0, place red 6 1 0"),
            entry("Builder", "so?")};
        const Json both{{{"id", "good"}, {"edus", edus}}, {{"id", "bad"}, {"edus", 3}}};
        const ImportResult result = importFiles(
            {scratch.write("m.json", QByteArray::fromStdString(dumpJson(both)))}, scratch.path("games"));
        VERIFY_CONTAINS(joined(result.errors), "m.json, at [1].edus: expected a list");
        VERIFY_CONTAINS(joined(result.warnings), "place red 6 1 0");
        const Transcript game = readTranscript(result.added.at(0));
        QVERIFY((game.game.board().pieces() == std::vector<Piece>{{Color::Red, {0, 2, 10}}}));
        QCOMPARE(columnOf(exportedTable(scratch.path("games"), "utterances"), "speaker").join(u' '),
                 "Architect Builder");
    }

    void exportedSituationsGetTheSameLabelsWhenImported()
    {
        const Scratch scratch;
        playOut({.game = &speaker::game(), .settings = {{"trials", "8"}}, .seed = Seed{2}},
                scratch.path("played"));
        QCOMPARE(runProgram("tacit-cli", {"export", scratch.path("played"), "--format", "jsonl", "--out",
                                          scratch.path("s.jsonl")})
                     .status,
                 0);
        QCOMPARE(runProgram("tacit-cli", {"import", scratch.path("s.jsonl"), "--out", scratch.path("games")})
                     .status,
                 0);
        const QStringList played = columnOf(exportedTable(scratch.path("played"), "labels"), "kinds");
        QVERIFY(played.contains("too-little"));
        QCOMPARE(columnOf(exportedTable(scratch.path("games"), "labels"), "kinds"), played);
    }

    void aTableAsPeopleSaveItIsTheSameDialogue()
    {
        const Scratch scratch;
        const QString clean = "speaker,text\nAnn,Déjà vu\nBo,\"Yes, it is\"\n";
        QCOMPARE(importFiles({scratch.write("a.csv", clean.toUtf8())}, scratch.path("games")).added.size(),
                 1);
        const QString messy = "Pilot 3\r\n\r\n Speaker ;TEXT\r\n Ann ;Déjà vu \r\n;\r\nBo;Yes, it is";
        const QByteArray utf16 = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(
            QString(messy).replace(u';', u'\t'));
        for (const QByteArray& bytes :
             {messy.toUtf8(), utf16, QByteArray("\xEF\xBB\xBF" + clean.toUtf8().replace('\n', '\r'))}) {
            QCOMPARE(importFiles({scratch.write("b.txt", bytes)}, scratch.path("games")).headline(),
                     "nothing added, 1 game already there");
        }
        QCOMPARE(columnOf(exportedTable(scratch.path("games"), "labels"), "value").count("unsure"), 8);
        const Finished run = runProgram(
            "tacit-cli", {"import", scratch.write("c.csv", "speaker,text\nAnn,Hi\n,Who?\nBo,Yes, no\n"),
                          "--out", scratch.path("games")});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, "c.csv, line 3, column speaker: the cell is empty");
        VERIFY_CONTAINS(run.err, "c.csv, line 4: the row has more cells than the header");
        VERIFY_CONTAINS(run.err, "1 game added");
    }

    void ourOwnTablesComeBackAsTheyWere()
    {
        const Scratch scratch;
        const Transcript game = readTranscript(importAwkwardDialogue(scratch, scratch.path("first")));
        const QString table =
            runProgram("tacit-cli", {"export", scratch.path("first"), "--table", "utterances"}).out;
        VERIFY_CONTAINS(table, ",'=1+1,");
        importFiles({scratch.write("u.csv", table.toUtf8())}, scratch.path("second"));
        QCOMPARE(columnOf(exportedTable(scratch.path("second"), "utterances"), "text"), awkwardTexts());

        const QByteArray id = QByteArray::fromStdString(game.header.id.utterance(2));
        const QString labels = scratch.write(
            "l.csv", "Utterance ID;Annotator;Maxim;Value;Kinds;Note\n" + id +
                         ";Ann/1;Manner;Flouted;obscure;'=why\n" + id + ";ann/1;quality;kept\n" + id +
                         ";Ann/1;quality;maybe\n" + id + "9;Ann/1;quality;kept\n");
        const ImportResult result = importFiles({labels}, scratch.path("first"));
        QCOMPARE(result.labels, 2);
        VERIFY_CONTAINS(joined(result.errors), "line 4: expected kept, flouted or unsure");
        VERIFY_CONTAINS(joined(result.errors), "line 5: the folder has no utterance");
        const auto before = exportedTable(scratch.path("first"), "labels");
        QVERIFY(columnOf(before, "evidence").contains("=why"));
        QVERIFY(columnOf(before, "annotator").count("Ann/1") == 2);
        const QString again = scratch.write(
            "again.csv",
            runProgram("tacit-cli", {"export", scratch.path("first"), "--table", "labels"}).out.toUtf8());
        QCOMPARE(importFiles({labels, again}, scratch.path("first")).labels, 0);
        importFiles({game.path}, scratch.path("third"));
        QCOMPARE(columnOf(exportedTable(scratch.path("third"), "labels"), "evidence"),
                 columnOf(before, "evidence"));
    }
};

TACIT_SUITE(ImportTest)

} // namespace tacit::test

#include "import_test.moc"
