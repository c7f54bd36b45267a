#include "base/text_file.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "support/import_samples.h"
#include "support/suite.h"

#include <QDir>
#include <QStandardPaths>
#include <QXmlStreamReader>

namespace tacit::test {

/// Against the programs that are to read the exports.
class ExportTest : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    QString exported(ExportFormat format)
    {
        GameFolder folder = scanFolder(m_scratch.path("games"));
        QString out = m_scratch.path("out." + toQString(nameOf(format)));
        exportGames(format, folder, out);
        return out;
    }

private slots:
    void initTestCase()
    {
        importAwkwardDialogue(m_scratch, m_scratch.path("games"));
        playOut({.seed = Seed{1}}, m_scratch.path("games"));
    }

    void tablesReachRWithTheirTextAndTypes()
    {
        const QString r = QStandardPaths::findExecutable("Rscript");
        if (r.isEmpty()) {
            QSKIP("This needs R.");
        }
        const QString script = m_scratch.write(
            "check.R",
            "setwd(commandArgs(TRUE)[1]); source('load.R'); t <- load_tacit('.')\n"
            "for (text in t$utterances$text[1:10]) cat(as.character(charToRaw(text)), '\\n', sep = '')\n"
            "cat(as.character(t$utterances$seat[1:2]), class(t$games$solved), class(t$turns$turn), "
            "class(t$turns$progress),\n"
            "    class(t$labels$value), t$games$solved, is.na(t$utterances$time[c(1, 11)]), "
            "nrow(t$participants))\n");
        const Finished run = runProgram(r, {script, exported(ExportFormat::Csv)});
        QStringList lines = run.out.split(u'\n');
        QCOMPARE(lines.takeLast() + run.err, "007 NA logical integer numeric factor NA TRUE TRUE FALSE 0");
        for (QString& line : lines) {
            line = QByteArray::fromHex(line.toLatin1());
        }
        QCOMPARE(lines, awkwardTexts());
    }

    void elanFilesAreWellFormedAndKeepTheText()
    {
        const QDir folder(exported(ExportFormat::Elan));
        QCOMPARE(folder.entryList({"*.eaf"}).size(), 2);
        QXmlStreamReader xml(readBytes(folder.filePath(folder.entryList({"dialogue*"}).at(0))));
        QStringList values;
        QStringList tiers;
        while (!xml.atEnd()) {
            if (xml.readNextStartElement() && xml.name() == u"ANNOTATION_VALUE") {
                values << xml.readElementText();
            } else if (xml.isStartElement() && xml.name() == u"TIER") {
                tiers << xml.attributes().value("TIER_ID").toString();
            }
        }
        QCOMPARE(values.size(), 5 * awkwardTexts().size());
        QVERIFY(tiers.contains("007"));
        QVERIFY(tiers.contains(toQString("NA / manner / rules " + LabelSource::rules().annotator)));
        for (QString text : awkwardTexts()) {
            QVERIFY2(values.contains(text.replace(u'\a', QChar::ReplacementCharacter)), qPrintable(text));
        }
    }

    void theReplayRunsInChromiumAndTextStaysText()
    {
        const QString chromium = QStandardPaths::findExecutable("chromium");
        if (chromium.isEmpty()) {
            QSKIP("This needs Chromium.");
        }
        const QByteArray page = readBytes(exported(ExportFormat::Html));
        QVERIFY(!page.contains("://"));
        const QString driven = m_scratch.write(
            "driven.html",
            page + "<script>"
                   "const said = [...document.querySelectorAll('li.speech .words')].map(e => e.textContent);"
                   "const images = document.images.length;"
                   "byId('games').selectedIndex = 1; byId('games').onchange();"
                   "const studs = () => document.querySelectorAll('#board ellipse').length; const first = "
                   "studs();"
                   "for (let i = 0; i < 500; i++) byId('forward').click();"
                   "document.body.textContent = 'RESULT' + encodeURIComponent(JSON.stringify({said, counts: "
                   "[images, first, studs()]}));"
                   "</script>");
        const Finished run =
            runProgram(chromium, {"--headless", "--no-sandbox", "--disable-gpu",
                                  "--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND",
                                  "--user-data-dir=" + m_scratch.path("profile"), "--dump-dom",
                                  QUrl::fromLocalFile(driven).toString(QUrl::FullyEncoded)});
        VERIFY_CONTAINS(run.out + run.err, "RESULT%7B");
        const Json result =
            Json::parse(QUrl::fromPercentEncoding(run.out.section("RESULT", 1).section(u'<', 0, 0).toUtf8())
                            .toStdString());
        QStringList said;
        std::ranges::transform(result["said"], std::back_inserter(said),
                               [](const Json& text) { return toQString(text.get<std::string>()); });
        QCOMPARE(said, awkwardTexts());
        std::size_t cells = 0;
        for (const Piece& piece :
             readTranscript(scanFolder(m_scratch.path("games")).games.at(1).path).game.goal().pieces()) {
            cells += piece.cells().size();
        }
        QCOMPARE(dumpJson(result["counts"]), fmt::format("[0,0,{}]", cells));
    }
};

TACIT_SUITE(ExportTest)

} // namespace tacit::test

#include "export_test.moc"
