#pragma once

#include "base/json.h"

#include <QDateTime>
#include <QFile>
#include <QFuture>

#include <functional>

/// A journal is an append-only JSON Lines file. Transcripts, label files and participant records are
/// journals.
namespace tacit {

enum class Durability : std::uint8_t {
    /// The lines are handed to the operating system, so they survive a crash of the program.
    Flushed,
    /// The lines are also synced to the disk, in the background, so they survive a power cut.
    Synced,
};

/// Thrown when a journal cannot be opened because another writer holds its lock.
class FileInUse : public StorageError {
    using StorageError::StorageError;
};

/// Appends lines to a journal, and locks the file so that it has only one writer. The lock is the operating
/// system's, so a crash cannot leave it stuck. Failures throw StorageError.
class Journal {
public:
    /// Creates the file and its folder if need be. A last line that a crash left incomplete ("torn") is moved
    /// to a file ending in ".torn".
    explicit Journal(const QString& path);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    QString path() const { return m_file.fileName(); }
    bool isEmpty() const { return m_size == 0; }
    /// Appends text, which must consist of whole lines. After a failure the file is as it was, so the call
    /// can be repeated.
    void append(std::string_view lines, Durability durability);
    /// Returns a sync that has not finished yet, if there is one. If there is none, `confirm` does not block.
    std::optional<QFuture<int>> pendingSync() const;
    /// Waits until the disk has every synced line.
    void confirm();

private:
    void mendLastLine();
    void requireRoomFor(qint64 bytes) const;
    void takeOldestSync();
    [[noreturn]] void fail(const QString& what) const;

    QFile m_file;
    qint64 m_size = 0;
    QList<QFuture<int>> m_syncs;
};

/// Appends lines to the journal at `path`, and returns once they are on the disk. Throws StorageError.
void appendForGood(const QString& path, std::string_view lines);

/// Calls `visit` for each line that is not blank. A torn last line is skipped with a warning; any other
/// broken line throws InputError.
void readJournal(const QString& path, std::vector<std::string>& warnings,
                 const std::function<void(const JsonNode&)>& visit);

/// Like `readJournal`, for text that is already in memory. `path` names the file in messages.
void parseJournal(const QString& path, std::string_view text, std::vector<std::string>& warnings,
                  const std::function<void(const JsonNode&)>& visit);

/// Formats an object as one journal line, with the field `first` in front so that the file can be skimmed.
std::string journalLine(const std::string& first, Json object);
std::string timeText(const QDateTime& time);
QDateTime timeFrom(const JsonNode& node);

} // namespace tacit
