#include "ui/library/library_page.h"

#include "formats/text_file.h"
#include "ui/library/games_table.h"
#include "ui/library/judge_button.h"
#include "ui/style/background.h"
#include "ui/style/banner.h"
#include "ui/style/widgets.h"

#include <QFileDialog>
#include <QMenu>
#include <QProgressBar>

namespace tacit::ui {

LibraryPage::LibraryPage(QString folder, QWidget* parent)
    : QWidget(parent), m_folder(std::move(folder)), m_summary(makeParagraph()),
      m_banner(new Banner("libraryBanner")), m_progressRow(new QWidget), m_progress(new QProgressBar),
      m_table(new GamesTable("library")),
      m_empty(makeLabel(tr("This folder holds no games yet. Play one, or choose another folder."), "muted"))
{
    QPushButton* openFile = makeButton("openFile", tr("Open a transcript…"));
    QPushButton* openFolder = makeButton("openFolder", tr("Choose a folder…"), "folder2-open");
    auto* judging = new Banner("judgeBanner");
    auto* judge = new JudgeButton([this] { return m_paths; }, judging);
    QPushButton* cancel = makeButton("cancelScan", tr("Cancel"));
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Reading games"));
    m_progressRow->setLayout(rowOf({m_progress, cancel}));
    m_progressRow->hide();
    m_empty->setAlignment(Qt::AlignCenter);
    m_empty->hide();
    QFrame* card = makeFrame("card");
    QVBoxLayout* inside = columnIn(card, 8, 0);
    inside->addWidget(m_table);
    inside->addWidget(m_empty);
    QVBoxLayout* column = columnIn(this, 0, 12);
    column->setContentsMargins(32, 24, 32, 24);
    column->addLayout(rowOf(
        {makeLabel(tr("Library"), "display"), nullptr, openFile, openFolder, judge, makeExportButton()}));
    column->addWidget(m_summary);
    column->addWidget(m_banner);
    column->addWidget(judging);
    column->addWidget(m_progressRow);
    column->addWidget(card, 1);

    connect(openFile, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a transcript"), m_folder,
                                                          tr("Transcripts (*.tacit.jsonl);;All files (*)"));
        if (!path.isEmpty()) {
            emit openWanted(path);
        }
    });
    connect(openFolder, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Choose a folder of games"), m_folder);
            !path.isEmpty()) {
            setFolder(path);
        }
    });
    connect(cancel, &QPushButton::clicked, &m_scan, &FolderScan::cancel);
    connect(m_table, &GamesTable::chosen, this,
            [this](const GameListing& game) { emit openWanted(game.path); });
    connect(&m_scan, &FolderScan::finished, this, &LibraryPage::showGames);
    connect(&m_scan, &FolderScan::cancelled, this, [this] {
        showGames({});
        m_empty->hide();
        m_summary->setText(tr("Reading %1 was cancelled.").arg(QDir::toNativeSeparators(m_folder)));
    });
    connect(&m_scan, &FolderScan::progressed, this, [this](int done, int total) {
        constexpr int worthShowing = 50;
        m_progressRow->setVisible(total > worthShowing);
        m_progress->setRange(0, total);
        m_progress->setValue(done);
    });
}

QPushButton* LibraryPage::makeExportButton()
{
    QPushButton* button = makeButton("export", tr("Export a table"), "download");
    auto* menu = new QMenu(button);
    for (const Table table : {Table::Games, Table::Turns, Table::Utterances, Table::Labels}) {
        menu->addAction(toQString(capitalised(nameOf(table))) + "…", this,
                        [this, table] { exportTable(table); });
    }
    button->setMenu(menu);
    return button;
}

void LibraryPage::setFolder(const QString& folder)
{
    m_folder = folder;
    m_table->setGames({});
    m_paths.clear();
    if (isVisible()) {
        rescan();
    }
}

void LibraryPage::showEvent(QShowEvent* /*event*/)
{
    rescan();
}

void LibraryPage::rescan()
{
    m_summary->setText(tr("Reading %1…").arg(QDir::toNativeSeparators(m_folder)));
    m_scan.start(m_folder);
}

void LibraryPage::showGames(const GameFolder& folder)
{
    m_progressRow->hide();
    m_table->setGames(folder.games);
    m_paths = folder.paths();
    m_table->setVisible(!folder.games.empty());
    m_empty->setVisible(folder.games.empty());
    m_summary->setText(
        tr("%1 in %2")
            .arg(toQString(counted(folder.games.size(), "game")), QDir::toNativeSeparators(m_folder)));
    m_banner->dismiss();
    if (!folder.errors.empty()) {
        m_banner->post(
            Banner::Tone::Error,
            tr("These files could not be read, and are not listed:\n%1").arg(digestOf(folder.errors)));
    } else if (!folder.warnings.empty()) {
        m_banner->post(Banner::Tone::Warning, digestOf(folder.warnings));
    }
}

void LibraryPage::exportTable(Table table)
{
    const QString path = QFileDialog::getSaveFileName(
        this, tr("Export a table"), m_folder + "/" + toQString(nameOf(table)) + ".csv", tr("CSV (*.csv)"));
    if (path.isEmpty()) {
        return;
    }
    m_banner->post(Banner::Tone::Info, tr("Exporting…"));
    inBackground(
        this,
        [table, path, source = m_folder] {
            GameFolder folder = scanFolder(source);
            std::string csv;
            writeTable(table, folder, [&](std::string_view line) { csv += line; });
            saveText(path, csv);
            folder.errors.insert(folder.errors.end(), folder.warnings.begin(), folder.warnings.end());
            return folder.errors;
        },
        [this, path](const auto& problems) {
            if (!problems) {
                m_banner->post(Banner::Tone::Error, problems.error());
            } else if (problems->empty()) {
                m_banner->post(Banner::Tone::Good, tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
            } else {
                m_banner->post(Banner::Tone::Warning,
                               tr("Saved %1, but not everything could be read:\n%2")
                                   .arg(QDir::toNativeSeparators(path), digestOf(*problems)));
            }
        });
}

} // namespace tacit::ui
