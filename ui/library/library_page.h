#pragma once

#include "exchange/tables.h"
#include "ui/library/folder_scan.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tacit::ui {

class Banner;
class GamesTable;

/// A folder's games, to replay or to export as tables.
class LibraryPage : public QWidget {
    Q_OBJECT
public:
    explicit LibraryPage(QString folder, QWidget* parent = nullptr);

    void setFolder(const QString& folder);
    bool isBusy() const { return m_scan.isRunning(); }

signals:
    void openWanted(const QString& path);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QPushButton* makeExportButton();
    void rescan();
    void showGames(const GameFolder& folder);
    void exportTable(Table table);

    QString m_folder;
    QStringList m_paths;
    FolderScan m_scan;
    QLabel* m_summary;
    Banner* m_banner;
    QWidget* m_progressRow;
    QProgressBar* m_progress;
    GamesTable* m_table;
    QLabel* m_empty;
};

} // namespace tacit::ui
