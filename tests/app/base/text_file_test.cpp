#include "base/text_file.h"
#include "support/fixtures.h"
#include "support/suite.h"

#include <QStringEncoder>

namespace tacit::test {

class TextFileTest : public QObject {
    Q_OBJECT

private slots:
    void unicodeIsReadWithOrWithoutItsMark()
    {
        const Scratch scratch;
        const QString text = "Déjà vu\r\n\uFFFD 🧱";
        QList<QByteArray> files{text.toUtf8()};
        for (const auto encoding : {QStringEncoder::Utf8, QStringEncoder::Utf16LE, QStringEncoder::Utf16BE,
                                    QStringEncoder::Utf32LE}) {
            files << QStringEncoder(encoding, QStringEncoder::Flag::WriteBom)(text);
        }
        for (const QByteArray& bytes : files) {
            QCOMPARE(readText(scratch.write("a.txt", bytes)), "Déjà vu\n\uFFFD 🧱");
        }
    }

    void anyOtherEncodingIsRefusedWithItsLineAndTheCure()
    {
        const Scratch scratch;
        const QByteArray unmarked = QStringEncoder(QStringEncoder::Utf16LE)(QString("a,b\n"));
        for (const auto& [bytes, line] : {std::pair{QByteArray("é\r\nü\r\nit\x92s\r\n"), 3},
                                          {QByteArray("one\ncaf\xE9"), 2},
                                          {unmarked, 1}}) {
            VERIFY_CONTAINS(
                inputErrorOf([&, own = bytes] { readText(scratch.write("a.csv", own)); }),
                QRegularExpression(QString("a.csv, line %1: .*Save the file again as UTF-8").arg(line)));
        }
    }

    void aTranscriptWithAStrayByteIsNeitherGarbledNorPlayedOn()
    {
        const Scratch scratch;
        const QByteArray whole = readBytes(sourcePath("tests/samples/v1/games/speaker.tacit.jsonl"));
        const QByteArray start = whole.left(whole.lastIndexOf('\n', whole.indexOf("outcome")) + 1);
        const QByteArray stray = QByteArray(start).insert(start.lastIndexOf(" the "), "é\xE9");
        const QString path = scratch.write("stray.tacit.jsonl", stray);
        VERIFY_CONTAINS(inputErrorOf([&] { Match::resume(path); }), "line 3: this is not UTF-8");
        QCOMPARE(readBytes(path), stray);

        // A crash in the middle of a character is no such thing.
        const QByteArray torn = start + "{\"event\":\"utterance\",\"text\":\"caf\xC3";
        for (const QByteArray& bytes : {torn, torn + QByteArray(9, '\0'), start + QByteArray(9, '\0')}) {
            QCOMPARE(readTranscript(scratch.write("torn.tacit.jsonl", bytes)).game.utteranceCount(), 1);
        }
    }
};

TACIT_SUITE(TextFileTest)

} // namespace tacit::test

#include "text_file_test.moc"
