#include "base/text_file.h"
#include "exchange/export.h"
#include "exchange/import.h"
#include "support/browser.h"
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
        if (!Browser::isInstalled()) {
            QSKIP("This needs Chromium and its driver.");
        }
        Browser browser;
        browser.open(QUrl::fromLocalFile(exported(ExportFormat::Html)));
        QStringList said;
        std::ranges::transform(
            browser.run("return [...document.querySelectorAll('li.speech .words')].map(e => e.textContent)"),
            std::back_inserter(said), [](const Json& text) { return toQString(text.get<std::string>()); });
        QCOMPARE(said, awkwardTexts());
        browser.click("#games option:nth-child(2)");
        QCOMPARE(browser.redPixelsOf("board"), 0);
        browser.click("#lines li:last-child");
        QVERIFY(browser.redPixelsOf("board") > 100);
        QCOMPARE(browser.redPixelsOf("goal") > 100, true);
        browser.look("replay");
        QCOMPARE(dumpJson(browser.run(
                     "return [document.images.length, performance.getEntriesByType('resource').length, "
                     "document.getElementById('board').dataset.drawn]")),
                 R"([0,0,"solid"])");
        QCOMPARE(browser.errors(), "");
    }
};

TACIT_SUITE(ExportTest)

} // namespace tacit::test

#include "export_test.moc"
