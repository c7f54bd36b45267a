#include "ui/workspaces/library/library_page.h"

#include "base/text_file.h"
#include "exchange/import.h"
#include "library/examples.h"
#include "ui/kit/dialogs.h"
#include "ui/kit/games_table.h"
#include "ui/kit/widgets.h"
#include "ui/workspaces/library/filter_bar.h"
#include "ui/workspaces/library/judge_button.h"
#include "ui/workspaces/library/read_button.h"

#include "ui/workspaces/library/import_dialog.h"
#include <QDirIterator>
#include <QFileDialog>
#include <QMenu>

namespace tacit::ui {

LibraryPage::LibraryPage(const QString& folder, QWidget* parent)
    : QWidget(parent), m_ownFolder(folder), m_examples(new Banner("examplesBanner")),
      m_scanning(new Banner("scanBanner")), m_problems(new Banner("libraryBanner")),
      m_work(new Banner("workBanner")), m_gameList(m_scanning), m_job(m_work),
      m_summary(makeElidedLabel("muted")), m_table(new GamesTable("library")), m_empty(makeParagraph())
{
    auto* reading = new Banner("readBanner");
    auto* judging = new Banner("judgeBanner");
    m_summary->setObjectName("librarySummary");
    m_empty->setAlignment(Qt::AlignCenter);
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->setSortingEnabled(true);
    QFrame* card = makeFrame("card");
    QVBoxLayout* inside = columnIn(card, 8, 0);
    inside->addWidget(m_table);
    inside->addWidget(m_empty);
    QVBoxLayout* column = columnIn(this, 0, 10);
    column->setContentsMargins(32, 24, 32, 20);
    column->addLayout(makeHeader());
    column->addWidget(new FilterBar(m_gameList));
    for (Banner* banner : {m_examples, m_scanning, m_problems, m_work, reading, judging}) {
        column->addWidget(banner);
    }
    column->addWidget(card, 1);
    column->addLayout(makeActions(reading, judging));

    connect(m_table, &GamesTable::chosen, this,
            [this](const GameListing& game) { emit openWanted(game.path, m_gameList.query()); });
    connect(&m_gameList, &GameList::shownChanged, this, &LibraryPage::showGames);
    connect(&m_gameList, &GameList::listed, this, [this, hadProblems = false]() mutable {
        // A listing with nothing to say leaves the banner's other messages alone.
        const GameFolder& all = m_gameList.all();
        const bool hasProblems = !all.errors.empty() || !all.warnings.empty();
        if (std::exchange(hadProblems, hasProblems) || hasProblems) {
            postOutcome(*m_problems, {}, all.errors, all.warnings);
        }
    });
    m_gameList.setFolder(folder);
}

QLayout* LibraryPage::makeHeader()
{
    QPushButton* openFile = makeButton("openFile", tr("Open a transcript…"));
    QPushButton* openFolder = makeButton("openFolder", tr("Choose a folder…"), "folder2-open");
    QPushButton* add = makeButton("import", tr("Import…"), "upload");
    add->setToolTip(tr("Tables and workbooks, transcripts as text or subtitles, chat logs, other programs' "
                       "logs and labels, and returned packets. You can also drop files here."));
    connect(openFile, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a transcript"), m_gameList.folder(),
                                                          tr("Transcripts (*.tacit.jsonl);;All files (*)"));
        if (!path.isEmpty()) {
            emit openWanted(path, {});
        }
    });
    connect(openFolder, &QPushButton::clicked, this, [this] {
        if (const QString path =
                QFileDialog::getExistingDirectory(this, tr("Choose a folder of games"), m_gameList.folder());
            !path.isEmpty()) {
            setFolder(path);
        }
    });
    connect(add, &QPushButton::clicked, this,
            [this] { import(QFileDialog::getOpenFileNames(this, tr("Import into this folder"))); });
    QPushButton* examples = makeButton("examples", tr("Examples"));
    examples->setToolTip(tr("Recorded games of a strong model"));
    connect(examples, &QPushButton::clicked, this, [this] {
        m_followsGames = false;
        showExamples();
    });
    return rowOf({makeLabel(tr("Library"), "display"), nullptr, examples, openFile, openFolder, add});
}

QLayout* LibraryPage::makeActions(Banner* reading, Banner* judging)
{
    QPushButton* compare = makeButton("compare", tr("Compare two"), "layout-split");
    QPushButton* annotate = makePrimaryButton("annotate", tr("Annotate these"), "tags");
    QPushButton* results = makeButton("results", tr("Results"), "bar-chart-line");
    connect(results, &QPushButton::clicked, this, &LibraryPage::resultsWanted);
    connect(annotate, &QPushButton::clicked, this, &LibraryPage::annotateWanted);
    connect(compare, &QPushButton::clicked, this, [this] {
        if (const QStringList paths = m_table->selectedPaths(); paths.size() == 2) {
            m_work->dismiss();
            emit compareWanted(paths[0], paths[1]);
        } else {
            m_work->post(Banner::Tone::Info, tr("Hold Ctrl and click two games, then press Compare two."));
        }
    });
    QHBoxLayout* row =
        rowOf({m_summary, compare, new ReadButton([this] { return m_gameList.selection(); }, reading),
               new JudgeButton([this] { return m_gameList.selection().paths(); }, judging),
               makeExportButton(), results, annotate});
    row->setStretch(0, 1);
    return row;
}

QPushButton* LibraryPage::makeExportButton()
{
    QPushButton* button = makeButton("export", tr("Export these"), "download");
    const std::array titles{tr("Tables, with a dictionary and an R loader…"), tr("JSON Lines…"),
                            tr("ELAN files…"), tr("A replay for any browser…"),
                            tr("Prompts and replies with their rewards…")};
    button->setMenu(new QMenu(button));
    for (const ExportFormat format : allOf<ExportFormat>()) {
        button->menu()->addAction(titles.at(static_cast<std::size_t>(format)), this,
                                  [this, format] { exportAs(format); });
    }
    return button;
}

void LibraryPage::setFolder(const QString& folder)
{
    m_ownFolder = folder;
    m_followsGames = false;

    m_examples->dismiss();
    m_gameList.setFolder(m_ownFolder);
    if (isVisible()) {
        m_gameList.refresh();
    }
}

void LibraryPage::showExamples()
{
    if (!m_examples->attempt([this] { m_gameList.setFolder(unpackExamples()); })) {
        return;
    }
    m_gameList.refresh();
    m_examples->post(Banner::Tone::Info,
                     tr("These are examples: recorded games that Claude played and labelled, with its "
                        "prompts relayed through files. They are kept apart from your own games."),
                     {{"ownGames", tr("Show my games"), [this] { setFolder(m_ownFolder); }}});
}

void LibraryPage::showExamplesWhileEmpty(bool mayShow)
{
    if (!m_followsGames) {
        return;
    }
    if (QDirIterator(m_ownFolder, {"*" + transcriptSuffix}, QDir::Files, QDirIterator::Subdirectories)
            .hasNext()) {
        setFolder(m_ownFolder);
    } else if (mayShow) {
        showExamples();
    }
}

void LibraryPage::showEvent(QShowEvent* /*event*/)
{
    m_gameList.setWatching(true);
    m_gameList.refresh();
}

void LibraryPage::hideEvent(QHideEvent* /*event*/)
{
    m_gameList.setWatching(false);
}

void LibraryPage::showGames()
{
    m_table->setGames(m_gameList.shown());
    const bool any = m_table->model()->rowCount() > 0;
    m_table->setVisible(any);
    m_empty->setVisible(!any);
    m_empty->setText(m_gameList.all().games.empty() ? tr("This folder holds no games yet. Play one, choose "
                                                         "another folder, or drop files here to import them.")
                                                    : tr("No game fits the search and the filters."));
    m_summary->setText(m_gameList.description());
}

/// Returns false, and tells the user, while an import or export is running. Starting another would silently
/// stop that one half way.
bool LibraryPage::isFreeForWork()
{
    const bool isFree = !m_job.isRunning() && findChild<ImportDialog*>() == nullptr;
    if (!isFree) {
        m_problems->post(
            Banner::Tone::Info,
            tr("An import or an export is under way. Wait for it or stop it, and then try again."));
    }
    return isFree;
}

void LibraryPage::import(const QStringList& paths)
{
    if (paths.isEmpty() || !isFreeForWork()) {
        return;
    }
    setFolder(m_ownFolder);
    m_job.start(
        tr("Reading…"), [paths](const KeepGoing&) { return tablesAmong(paths); },
        [this, paths](std::vector<QStringList> tables) { previewTables(paths, std::move(tables), {}); });
}

void LibraryPage::previewTables(const QStringList& paths, std::vector<QStringList> tables,
                                const std::map<QString, ColumnChoice>& choices)
{
    if (!tables.empty()) {
        const QStringList alike = tables.back();
        tables.pop_back();
        auto* dialog = new ImportDialog(alike, this);
        connect(dialog, &QDialog::accepted, this, [=, this] {
            auto more = choices;
            std::ranges::for_each(alike, [&](const QString& path) { more[path] = dialog->choice(); });
            previewTables(paths, tables, more);
        });
        dialog->open();
        return;
    }
    m_job.start(
        tr("Importing…"),
        [paths, choices, folder = m_gameList.folder()](const KeepGoing& keepGoing) {
            return importFiles(paths, folder, keepGoing, choices);
        },
        [this](const ImportResult& result) {
            postOutcome(*m_work, toQString(capitalised(result.headline())) + ".", result.errors,
                        result.warnings);
            m_gameList.refresh();
        });
}

void LibraryPage::exportAs(ExportFormat format)
{
    if (!isFreeForWork()) {
        return;
    }
    QString out;
    if (format == ExportFormat::Csv) {
        out = askWhereToPutTables(this, m_gameList.folder());
    } else if (needsFolder(format)) {
        out = QFileDialog::getExistingDirectory(this, tr("Export into a folder"), m_gameList.folder());
    } else {
        out = askWhereToSave(this,
                             m_gameList.folder() + (format == ExportFormat::Rewards ? "/rewards" : "/games"),
                             format == ExportFormat::Html ? "html" : "jsonl");
    }
    if (out.isEmpty()) {
        return;
    }
    m_job.start(
        tr("Exporting…"),
        [format, out, selection = m_gameList.selection()](const KeepGoing& keepGoing) {
            GameFolder folder = selection;
            exportGames(format, folder, out, keepGoing);
            return folder;
        },
        [this, out](const GameFolder& folder) {
            postOutcome(
                *m_work,
                tr("Saved %1 in %2.")
                    .arg(toQString(counted(folder.games.size(), "game")), QDir::toNativeSeparators(out)),
                folder.errors, folder.warnings);
        });
}

} // namespace tacit::ui
