#include "base/text_file.h"
#include "exchange/import.h"
#include "record/file_names.h"
#include "support/import_samples.h"
#include "support/reports.h"
#include "support/suite.h"

namespace tacit::test {

/// One game can reach a folder twice: cut short, whole, or played on differently on two computers.
class CopiesTest : public QObject {
    Q_OBJECT

    static Transcript whole()
    {
        return readTranscript(sourcePath("tests/samples/v1/games/speaker.tacit.jsonl"));
    }

    static QByteArray textOf(std::size_t entries, const std::string& words = {})
    {
        Transcript game = whole();
        game.entries.resize(std::min(entries, game.entries.size()));
        if (!words.empty()) {
            std::get<Utterance>(std::get<Event>(game.entries.at(1).content)).text = words;
        }
        return QByteArray::fromStdString(game.text());
    }

private slots:
    void theFinishedCopyTakesThePlaceOfItsBeginning()
    {
        const Scratch scratch;
        const QString held = scratch.write("games/renamed.tacit.jsonl", textOf(2));
        const QString finished = scratch.write("in/a.tacit.jsonl", textOf(99));
        QCOMPARE(importFiles({finished}, scratch.path("games")).headline(),
                 "nothing added, 1 game brought up to date");
        QCOMPARE(readBytes(held), textOf(99));
        QCOMPARE(exportedTable(scratch.path("games"), "labels").size(), 4 * whole().game.utteranceCount());
        QCOMPARE(
            importFiles({scratch.write("in/b.tacit.jsonl", textOf(2))}, scratch.path("games")).known.size(),
            1);
        QCOMPARE(readBytes(held), textOf(99));
    }

    void anImportThatWentOnDifferentlyIsKeptBesideTheOther()
    {
        const Scratch scratch;
        const QString held = scratch.write("games/a.tacit.jsonl", textOf(2, "Only here."));
        const QStringList other{scratch.write("in/a.tacit.jsonl", textOf(3))};
        VERIFY_CONTAINS(toQString(importFiles(other, scratch.path("games")).warnings.at(0)),
                        "went on differently");
        QCOMPARE(importFiles(other, scratch.path("games")).added.size(), 0);
        scratch.write("in/a.tacit.jsonl", textOf(99));
        QCOMPARE(importFiles(other, scratch.path("games")).extended.size(), 1);
        QCOMPARE(readBytes(held), textOf(2, "Only here."));
        QCOMPARE(exportedTable(scratch.path("games"), "games").size(), 2);
        QCOMPARE(reportOf(scratch.path("games")).json["games"]["total"].get<int>(), 1);
    }

    void theNamesThatSyncToolsGiveAreRead()
    {
        for (const char* name :
             {"a.tacit (Kim's conflicted copy 2026-03-01).jsonl", "a.tacit.sync-conflict-20260301-1-AB.jsonl",
              "a.tacit-LAB-PC.jsonl", "a.tacit 2.jsonl", "a.tacit(1).jsonl", "a.tacit.jsonl.conflict1",
              "a.tacit.jsonl (1)"}) {
            const Scratch scratch;
            scratch.write("a.tacit.jsonl", textOf(2));
            scratch.write(name, textOf(99));
            const GameFolder folder = scanFolder(scratch.path());
            QVERIFY2(folder.games.size() == 1, name);
            QVERIFY2(folder.games[0].status == Status::Finished, name);
            QVERIFY2(folder.errors.empty(), name);
        }
        QVERIFY(recordKindOf("g.tacit-1.w.labels (1).jsonl") == RecordKind::Labels);
        QVERIFY(recordKindOf("P001.participant 2.jsonl") == RecordKind::Participant);
        for (const char* name :
             {"a.tacit.jsonl.torn", "a.tacit.jsonl.Xy12Zq", "my.tacitly.jsonl", "a.tacit/b.jsonl"}) {
            QVERIFY2(recordKindOf(name) == RecordKind::Other, name);
        }
    }

    void copiesInOneFolderThatDifferAreBothExportedAndNamed()
    {
        const Scratch scratch;
        scratch.write("a.tacit.jsonl", textOf(99));
        scratch.write("a.tacit 2.jsonl", textOf(2, "Only here."));
        scratch.write("old/a.tacit.jsonl", textOf(1));
        const Finished run = runProgram("tacit-cli", {"export", scratch.path(), "--table", "utterances"});
        QCOMPARE(run.status, 0);
        VERIFY_CONTAINS(run.err, QRegularExpression("a.tacit 2.jsonl: this and .*a.tacit.jsonl are copies"));
        const auto rows = exportedTable(scratch.path(), "utterances");
        QStringList ids = columnOf(rows, "utterance_id");
        QVERIFY(columnOf(rows, "text").contains("Only here."));
        QVERIFY(ids.removeDuplicates() == 0);
        QCOMPARE(rows.size(), whole().game.utteranceCount() + 1);
        const Json games = reportOf(scratch.path()).json["games"];
        QVERIFY(games["finished"] == 1);
        QVERIFY(games["total"] == 1);
        QVERIFY(games["set_aside"] == 1);
    }
};

TACIT_SUITE(CopiesTest)

} // namespace tacit::test

#include "copies_test.moc"
