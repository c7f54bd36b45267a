#include "base/storage.h"
#include "base/text_file.h"
#include "library/library_index.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QDir>
#include <QDirIterator>
#include <QProcess>

namespace tacit::test {

class HardshipsTest : public QObject {
    Q_OBJECT

    /// Each command that writes, into the folder OUT, with the samples in the folder IN.
    static void addCommands()
    {
        QTest::addColumn<QString>("command");
        for (const char* command :
             {"play director --out OUT --seed 1", "run IN/experiment.json --out OUT",
              "import IN/situations.jsonl --out OUT", "study IN/study/study.json --dry-run 1 --out OUT",
              "fork IN/games/speaker.tacit.jsonl --turn 2 --out OUT",
              "sample IN/games --annotators A --size 2 --out OUT", "export IN/games --format csv --out OUT",
              "export IN/games --format html --out OUT/earlier.html",
              "report IN/games --html OUT/earlier.html"}) {
            QTest::newRow(command) << command;
        }
    }

    static Finished runInto(const QString& out, const Confinement& confinement = {})
    {
        QFETCH(QString, command);
        QStringList arguments = command.split(u' ');
        for (QString& argument : arguments) {
            if (argument.startsWith("IN/") || argument.startsWith("OUT")) {
                argument.replace(0, 3, argument.startsWith("OUT") ? out : sourcePath("tests/samples/v1/"));
            }
        }
        return runProgram("tacit-cli", arguments, confinement);
    }

private slots:
    void aFullDiskIsNamedAndHarmsNothing_data() { addCommands(); }

    void aFullDiskIsNamedAndHarmsNothing()
    {
        const Scratch scratch;
        const QString earlier = scratch.write("earlier.html", "An earlier page");
        const Finished full = runInto(scratch.path(), {.fileBytes = 600});
        QCOMPARE(full.status, 1);
        VERIFY_CONTAINS(full.err, scratch.path());
        VERIFY_CONTAINS(full.err, "File too large");
        QCOMPARE(readBytes(earlier), "An earlier page");
        QCOMPARE(runInto(scratch.path()).status, 0);
        GameFolder folder = scanFolder(scratch.path());
        folder.participants();
        QCOMPARE(listed(folder.errors), "");
    }

    void aFileIsNeverReplacedByAPartOfAnother()
    {
        const Scratch scratch;
        const QString path = scratch.write("models.json", "whole");
        // Below the size of Qt's buffer and above it, since each fails in its own way.
        for (const std::size_t size : {2000, 20'000}) {
            QVERIFY(withFilesLimitedTo(100, [&] {
                QVERIFY_THROWS_EXCEPTION(StorageError, saveText(path, std::string(size, 'x')));
            }));
            QCOMPARE(readBytes(path), "whole");
        }
    }

    void aReadOnlyFolderIsNamed_data() { addCommands(); }

    void aReadOnlyFolderIsNamed()
    {
        const Scratch scratch;
        makeFolder(scratch.path());
        QFile::setPermissions(scratch.path(), QFile::ReadOwner | QFile::ExeOwner);
        if (runProgram("/usr/bin/touch", {scratch.path("probe")}, {.obeysPermissions = true}).status == 0) {
            QSKIP("this user cannot be kept from writing");
        }
        const Finished refused = runInto(scratch.path(), {.obeysPermissions = true});
        QCOMPARE(refused.status, 1);
        VERIFY_CONTAINS(refused.err, scratch.path());
        VERIFY_CONTAINS(refused.err, "Permission denied");
    }

    void twoCopiesShareAFolder_data() { addCommands(); }

    void twoCopiesShareAFolder()
    {
        QFETCH(QString, command);
        const Scratch scratch;
        Finished second;
        QTimer::singleShot(0, this, [&] { second = runInto(scratch.path()); });
        const Finished first = runInto(scratch.path());
        QVERIFY2(first.status == 0 || second.status == 0, qPrintable(first.err + second.err));
        for (const Finished& copy : {first, second}) {
            QVERIFY2(copy.status == 0 || copy.err.contains("another copy of Tacit"), qPrintable(copy.err));
        }
        GameFolder folder = scanFolder(scratch.path());
        const std::map<QString, std::size_t> games{
            {"play", 2}, {"run", 2}, {"import", 1}, {"study", 2}, {"fork", 2}};
        const auto expected = games.find(command.section(u' ', 0, 0));
        QCOMPARE(folder.games.size(), expected == games.end() ? 0 : expected->second);
        QCOMPARE(folder.participants().size(), command.startsWith("study") ? 2U : 0U);
        QCOMPARE(listed(folder.errors) + listed(folder.warnings), "");
    }

    void anIndexThatIsDeletedWhileInUseComesBack()
    {
        const Scratch scratch;
        const QString folder = scratch.copyOf("tests/samples/v1/games");
        LibraryIndex open(folder);
        const GameFolder before = open.refresh();
        LibraryIndex::removeAll();
        QCOMPARE(before.games.size(), 5U);
        QVERIFY(open.refresh().games == before.games);
        QVERIFY(LibraryIndex(folder).refresh().games == before.games);
        LibraryIndex::removeAll();
        QCOMPARE(LibraryIndex(folder).search("rouge"), QSet<QString>{folder + "/dialogue.tacit.jsonl"});
    }
};

TACIT_SUITE(HardshipsTest)

} // namespace tacit::test

#include "hardships_test.moc"
