#pragma once

#include "exchange/export.h"
#include "ui/kit/game_list.h"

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
    /// Imports the files into the folder that is shown.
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
    bool isFreeForWork();
    void exportAs(ExportFormat format);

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
