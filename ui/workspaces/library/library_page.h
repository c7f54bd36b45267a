#pragma once

#include "exchange/export.h"
#include "ui/kit/game_list.h"

#include "exchange/source_file.h"
#include <QWidget>

class QLabel;
class QPushButton;

namespace tacit::ui {

class GamesTable;

/// The Library workspace, which lists a folder's games so that the user can search, replay, compare, import
/// and export them. It owns the GameList that the Annotate workspace also uses.
class LibraryPage : public QWidget {
    Q_OBJECT
public:
    explicit LibraryPage(const QString& folder, QWidget* parent = nullptr);

    GameList& gameList() { return m_gameList; }
    void setFolder(const QString& folder);
    /// Once the user has games of their own, shows those. Until then it shows the examples, if `mayShow` is
    /// set. It does nothing after the user has chosen what to see.
    void showExamplesWhileEmpty(bool mayShow);
    /// Imports the files into the user's folder.
    void import(const QStringList& paths);
    bool isBusy() const { return m_gameList.isBusy() || m_job.isRunning(); }

signals:
    /// `words` is the text of the search that found the game, if there was one.
    void openWanted(const QString& path, const QString& words);
    void compareWanted(const QString& first, const QString& second);
    void annotateWanted();
    void resultsWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    QLayout* makeHeader();
    QLayout* makeActions(Banner* reading, Banner* judging);
    QPushButton* makeExportButton();
    void showGames();
    void showExamples();

    bool isFreeForWork();
    /// Shows a preview for each group of `tables` in turn, and then imports all the files.
    void previewTables(const QStringList& paths, std::vector<QStringList> tables,
                       const std::map<QString, ColumnChoice>& choices);
    void exportAs(ExportFormat format);

    /// The folder that is shown whenever the examples are not.
    QString m_ownFolder;
    /// Whether the user has yet to choose between their folder and the examples.
    bool m_followsGames = true;
    Banner* m_examples;
    Banner* m_scanning;
    Banner* m_problems;
    Banner* m_work;
    GameList m_gameList;
    Job m_job;
    QLabel* m_summary;
    GamesTable* m_table;
    QLabel* m_empty;
};

} // namespace tacit::ui
