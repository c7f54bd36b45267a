#pragma once

#include "base/json.h"

#include <QDateTime>
#include <QFile>
#include <QFuture>

#include <functional>

/// Append-only JSON Lines files, which both transcripts and label files are.
namespace tacit {

enum class Durability : std::uint8_t {
    /// Handed to the system, so that it outlives the program.
    Flushed,
    /// Also sent to the disk, so that it outlives a power cut.
    Synced,
};

class FileInUse : public StorageError {
    using StorageError::StorageError;
};

/// The one writer of a file. Its lock is the system's own, so a crash cannot leave it stuck.
/// Every member throws StorageError.
class Journal {
public:
    /// Creates the file and its folder if need be. A torn last line moves to a file ending in ".torn".
    explicit Journal(const QString& path);
    ~Journal();
    Journal(const Journal&) = delete;
    Journal& operator=(const Journal&) = delete;

    QString path() const { return m_file.fileName(); }
    bool isEmpty() const { return m_size == 0; }
    /// Whole lines. After a failure the file is as it was, so the call can be repeated.
    void append(std::string_view lines, Durability durability);
    /// A sync that the disk is still at. Once there is none, `confirm` does not wait.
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

/// Returns once the disk has the lines. Throws StorageError.
void appendForGood(const QString& path, std::string_view lines);

/// Calls `visit` for each line that is not blank. A torn last line is skipped with a warning; any other
/// broken line throws InputError.
void readJournal(const QString& path, std::vector<std::string>& warnings,
                 const std::function<void(const JsonNode&)>& visit);

/// The same for text that came inside the file at `path`.
void parseJournal(const QString& path, std::string_view text, std::vector<std::string>& warnings,
                  const std::function<void(const JsonNode&)>& visit);

/// One line, with the field `first` in front so that the file can be skimmed.
std::string journalLine(const std::string& first, Json object);
std::string timeText(const QDateTime& time);
QDateTime timeFrom(const JsonNode& node);

} // namespace tacit
