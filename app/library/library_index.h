#pragma once

#include "library/game_folder.h"

#include <QSet>
#include <QSqlDatabase>

namespace tacit {

/// An SQLite index of one folder of games, which the game list uses to load and search the folder quickly.
/// Its file is in the settings folder. It holds nothing that the games' own files do not, and is rebuilt if
/// it is missing or damaged. An object must stay on one thread.
class LibraryIndex {
public:
    /// Throws StorageError.
    explicit LibraryIndex(const QString& folder);
    ~LibraryIndex();
    LibraryIndex(const LibraryIndex&) = delete;
    LibraryIndex& operator=(const LibraryIndex&) = delete;

    /// Reads the files that are new or have changed, and lists the folder. If it is stopped, what was read so
    /// far is kept and listed. Throws InputError or StorageError.
    GameFolder refresh(const KeepGoing& keepGoing = {});
    /// Returns the paths of the games whose dialogue, item or id holds every word of the query. The last word
    /// may be unfinished, and words in quotes must stand together. Throws StorageError.
    QSet<QString> search(const QString& query);

    /// Deletes the index of every folder, so that no trace stays of games that are gone. Throws StorageError.
    static void removeAll();
    const QString& file() const { return m_file; }

private:
    void open();
    void rebuild();
    GameFolder update(const KeepGoing& keepGoing);

    QString m_folder;
    QString m_file;
    QSqlDatabase m_database;
};

} // namespace tacit
