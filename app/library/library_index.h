#pragma once

#include "library/game_folder.h"

#include <QSet>
#include <QSqlDatabase>

namespace tacit {

/// A searchable index of one folder of games. It lives in the settings folder, holds nothing that the
/// transcripts do not, and is made again if it is missing or damaged. An object belongs to one thread.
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
    /// The paths of the games whose words, item or id hold all these words. The last may be unfinished, and
    /// words in quotes must stand together. Throws StorageError.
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
