#include "base/journal.h"
#include "base/text_file.h"
#include "support/import_samples.h"
#include "support/mock_service.h"
#include "support/suite.h"

namespace tacit::test {

class LimitsTest : public QObject {
    Q_OBJECT

    /// Less than a file at the limit would take.
    static constexpr Confinement capped{.memoryBytes = 400'000'000};

    static QByteArray sample(const QString& name)
    {
        return readBytes(sourcePath("tests/samples/v1/" + name));
    }

    static void requireRefusal(const QStringList& arguments, const QString& file, const QString& limit)
    {
        const Finished run = runProgram("tacit-cli", arguments, capped);
        QVERIFY2(run.status == 2, qPrintable(arguments.join(u' ') + ": " + run.err));
        VERIFY_CONTAINS(run.err, file);
        VERIFY_CONTAINS(run.err, limit);
    }

    /// Every command that reads a file of this name, where FILE and OUT stand for paths.
    static void requireRefusals(const QString& file, const QString& commands, const QString& limit)
    {
        for (const QString& command : (commands + "|check FILE").split(u'|', Qt::SkipEmptyParts)) {
            QStringList arguments = command.split(u' ');
            requireRefusal(arguments.replaceInStrings("OUT", "FILE.out").replaceInStrings("FILE", file), file,
                           limit);
        }
    }

private slots:
    void aFileOverTheLimitOfSizeOrNesting_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("commands");
        QTest::newRow("transcript")
            << "a.tacit.jsonl"
            << "report FILE|export FILE --table games|resume FILE|fork FILE --turn 1|import FILE --out OUT";
        QTest::newRow("situations") << "a.jsonl"
                                    << "read FILE|import FILE --out OUT";
        QTest::newRow("labels") << "a.labels.jsonl"
                                << "import FILE --out OUT";
        QTest::newRow("document") << "a.json"
                                  << "play director --scenario FILE --out OUT|run FILE --out OUT|study FILE "
                                     "--preview|import FILE --out OUT";
    }

    void aFileOverTheLimitOfSizeOrNesting()
    {
        QFETCH(QString, name);
        QFETCH(QString, commands);
        const Scratch scratch;
        const QString file =
            scratch.write(name, "{\"a\":" + QByteArray(64, '[') + QByteArray(64, ']') + "}\n");
        requireRefusals(file, commands, "limit of 64");
        QVERIFY(QFile::resize(file, maxFileBytes + 1));
        requireRefusals(file, commands, "limit of 512 MB");
    }

    void aFileThatIsTooLargeForTheMemoryIsNamed()
    {
        const Scratch scratch;
        const QString file = scratch.write("a.tacit.jsonl", "{");
        QVERIFY(QFile::resize(file, maxFileBytes));
        requireRefusal({"check", file}, file, "");
    }

    void contentOverALimit_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("content");
        QTest::addColumn<QString>("commands");
        QTest::addColumn<QString>("limit");
        const QByteArray words(20'001, 'a');
        const char* const reads = "read FILE|import FILE --out OUT";
        const char* const imports = "import FILE --out OUT";
        const char* const plays = "play speaker --scenario FILE --out OUT";
        QTest::newRow("a situation") << "a.jsonl"
                                     << sample("situations.jsonl").replace("A large green", words) << reads
                                     << "20,000";
        QTest::newRow("its history") << "a.jsonl" << sample("situations.jsonl").replace("Where?", words)
                                     << reads << "20,000";
        QTest::newRow("a table") << "a.csv"
                                 << "speaker,text\nA," + words << imports << "20,000";
        QTest::newRow("a CRAFT log") << "a.json" << craftLog(2).replace("Again.", words) << imports
                                     << "20,000";
        QTest::newRow("a BWIM transcript")
            << "a.txt" << bwimTranscript().replace("Put one block", words) << imports << "20,000";
        QTest::newRow("a transcript")
            << "a.tacit.jsonl" << sample("games/dialogue.tacit.jsonl").replace("Where?", words) << imports
            << "20,000";
        QTest::newRow("a stimulus") << "a.json" << sample("stimuli.json").replace("Put a red", words) << plays
                                    << "20,000";
        QTest::newRow("a script") << "a.txt" << QByteArray(4 * 1024 * 1024 + 1, 'a')
                                  << "play speaker --seat builder=script:FILE --out OUT"
                                  << "4 MB";
        QTest::newRow("a board") << "a.json" << sample("stimuli.json").replace("[4, 0, 4]", "[32, 16, 32]")
                                 << plays << "off the board";
        QTest::newRow("a free board")
            << "a.jsonl" << QByteArray(R"({"id":1,"text":"a","world":"free","board":[["red",[32,0,0]]]})")
            << reads << "11x9x11";
        QTest::newRow("a last line") << "a.tacit.jsonl"
                                     << sample("games/speaker.tacit.jsonl") + QByteArray(65, '[')
                                     << "report FILE"
                                     << "limit of 64";
        QTest::newRow("a setting") << "a.json"
                                   << sample("experiment.json")
                                          .replace("\"turns\": 1", "\"turns\": 10001")
                                          .replace("\"structures.json\"", "")
                                   << "run FILE --out OUT"
                                   << "10000";
        const QByteArray turn = R"({"speaker":"Builder","text":"place red 0 1 0"})";
        QTest::newRow("a dialogue's turns")
            << "a.json"
            << R"([{"id":1,"edus":[)" + QByteArrayList(10'001, turn).join(',') + "]}]" << imports
            << "10,000 turns";
    }

    void contentOverALimit()
    {
        QFETCH(QString, name);
        QFETCH(QByteArray, content);
        QFETCH(QString, commands);
        QFETCH(QString, limit);
        requireRefusals(Scratch().write(name, content), commands, limit);
    }

    void aReplyOverTheLimitNamesItsGame()
    {
        const Scratch scratch;
        const MockService service(
            [](const auto&) { return MockService::streamOf(std::string(4 * 1024 * 1024 + 1, 'a')); });
        const Finished run = runProgram("tacit-cli",
                                        {"play", "speaker", "--out", scratch.path(), "--seat",
                                         "builder=" + toQString(service.profile().playerText())},
                                        {.memoryBytes = 1'000'000'000});
        QCOMPARE(run.status, 2);
        VERIFY_CONTAINS(run.err, scratch.transcripts().at(0));
        VERIFY_CONTAINS(run.err, "limit of 4 MB");
    }

    void noFileIsWrittenThatCouldNotBeReadAgain()
    {
        const Scratch scratch;
        const QString file = scratch.write("a.labels.jsonl", "");
        QVERIFY_THROWS_EXCEPTION(
            StorageError, Journal(file).append(std::string(maxFileBytes + 1, 'a'), Durability::Flushed));
        QCOMPARE(QFile(file).size(), 0);
    }
};

TACIT_SUITE(LimitsTest)

} // namespace tacit::test

#include "limits_test.moc"
