#include "annotation/annotation_session.h"
#include "base/text_file.h"
#include "library/library_index.h"
#include "support/import_samples.h"
#include "support/suite.h"

namespace tacit::test {

class IndexTest : public QObject {
    Q_OBJECT
private slots:
    void itFollowsTheFolderAndReadsOnlyWhatChanged()
    {
        const Scratch scratch;
        const QString folder = scratch.path("games");
        const QString talk = importAwkwardDialogue(scratch, folder + "/imported");
        playOut({.seed = Seed{1}}, folder);
        scratch.write("games/bad.tacit.jsonl", "[]\n");
        LibraryIndex index(folder);
        int read = 0;
        const auto refresh = [&] {
            read = 0;
            return index.refresh([&](int, int total) {
                read = total;
                return true;
            });
        };
        const GameFolder first = refresh();
        QVERIFY(read == 3);
        QVERIFY(first.games.size() == 2);
        QVERIFY(first.errors.size() == 1);
        QVERIFY(first.games[1].tags.contains("outcome:Solved"));
        QVERIFY(first.games[1].tags.contains("condition:info = separate"));
        QVERIFY(boardIn(first.games[1].board) == readTranscript(first.games[1].path).game.board());
        const GameFolder second = refresh();
        QVERIFY(read == 0);
        QVERIFY(second.games == first.games);
        QVERIFY(second.errors == first.errors);

        AnnotationSession(queueFor(first, LabellingMode::Blind, "Ann")).commit();
        QVERIFY(refresh().games.at(0).tags.contains("labelling:Partly annotated"));
        QVERIFY(read == 1);
        QFile::remove(talk);
        QVERIFY(refresh().games.size() == 1);
        QVERIFY(index.search("007").isEmpty());
    }

    void whateverIsTypedIsSearchedForAsWords()
    {
        const Scratch scratch;
        const QSet talk{importAwkwardDialogue(scratch, scratch.path("games"))};
        playOut({.seed = Seed{1}}, scratch.path("games"));
        LibraryIndex index(scratch.path("games"));
        index.refresh();
        for (const char* query :
             {"NAIVE", "naï", "🧱", "lines 007", "\"two lines\"", "=1+1 (bell", "\"bell", "bell* -"}) {
            QVERIFY2(index.search(query) == talk, query);
        }
        for (const char* query : {"\"lines two\"", "bell OR piece", "'; DROP TABLE files; --", "*"}) {
            QVERIFY2(index.search(query).isEmpty(), query);
        }
    }

    void aDamagedIndexIsMadeAgain()
    {
        const Scratch scratch;
        playOut({.seed = Seed{1}}, scratch.path());
        const QString file = LibraryIndex(scratch.path()).file();
        saveText(file, std::string(5000, 'x'));
        QCOMPARE(LibraryIndex(scratch.path()).refresh().games.size(), 1U);
    }
};

TACIT_SUITE(IndexTest)

} // namespace tacit::test

#include "index_test.moc"
