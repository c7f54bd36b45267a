#include "base/journal.h"

#include "base/storage.h"
#include "base/text.h"
#include "base/text_file.h"

#include <fmt/compile.h>
#include <fmt/format.h>

#include <QFileInfo>
#include <QtConcurrent/QtConcurrentRun>

#include <charconv>

#ifdef Q_OS_WIN
#include <io.h>
#include <windows.h>
#else
#include <cerrno>
#include <sys/file.h>
#include <unistd.h>
#endif

namespace tacit {
namespace {

#ifdef Q_OS_WIN
bool isLockedByAnother(int descriptor)
{
    // The lock covers one byte far past the end of the file, so that readers are not kept out.
    return LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), 0, MAXLONG, 1, 0) == 0;
}

int syncToDisk(int descriptor)
{
    return _commit(descriptor) == 0 ? 0 : static_cast<int>(GetLastError());
}
#else
bool isLockedByAnother(int descriptor)
{
    // Some network file systems have no locks, which is no reason to refuse to play.
    return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

/// Returns the system's error code, or 0 on success.
int syncToDisk(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL ? 0 : errno;
}
#endif

/// A power cut can leave zero bytes where the last line was to be.
constexpr std::string_view blanks{" \t\r\n\0", 5};

/// Quickly parses a time in exactly the form that `timeText` writes. Any other text gives an invalid time.
QDateTime timeAsWritten(std::string_view text)
{
    const auto fits = [](char byte, char form) {
        return form == '0' ? byte >= '0' && byte <= '9' : byte == form;
    };
    if (!std::ranges::equal(text, std::string_view("0000-00-00T00:00:00.000Z"), fits)) {
        return {};
    }
    const auto number = [text](std::size_t begin, std::size_t digits) {
        int value = 0;
        std::from_chars(&text[begin], &text[begin + digits], value);
        return value;
    };
    const QTime clock(number(11, 2), number(14, 2), number(17, 2), number(20, 3));
    return clock.isValid() ? QDateTime({number(0, 4), number(5, 2), number(8, 2)}, clock, Qt::UTC)
                           : QDateTime();
}

bool isWhole(std::string_view line)
{
    const auto json = parseJson(line);
    return json || json.error().isOverLimit;
}

/// Syncs have a thread pool of their own, so that a long report cannot delay the saving of a turn.
QThreadPool& syncers()
{
    static QThreadPool pool;
    return pool;
}

} // namespace

Journal::Journal(const QString& path) : m_file(path)
{
    makeFolder(QFileInfo(path).path());
    requireNoLink(path);
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        fail("cannot be written");
    }
    if (isLockedByAnother(m_file.handle())) {
        throw FileInUse(path, "another copy of Tacit is writing to this file");
    }
    m_size = m_file.size();
    requireRoomFor(0);
    if (m_size > 0) {
        mendLastLine();
    }
}

Journal::~Journal()
{
    for (auto& sync : m_syncs) {
        sync.waitForFinished();
    }
}

void Journal::fail(const QString& what) const
{
    throw StorageError(m_file.fileName(), what + ": " + m_file.errorString());
}

void Journal::mendLastLine()
{
    const QByteArray bytes = m_file.readAll();
    const std::string_view text(bytes.constData(), bytes.size());
    if (text.substr(0, 4).find('\0') != std::string_view::npos) {
        throw StorageError(m_file.fileName(), "it was saved again as UTF-16; save it as UTF-8 to add to it");
    }
    const std::size_t begin = text.find_last_of("\r\n", text.find_last_not_of(blanks)) + 1;
    const std::string_view last = text.substr(begin);
    if (last.find('\0') == std::string_view::npos && isWhole(last)) {
        append(last.ends_with('\n') ? "" : "\n", Durability::Flushed);
        return;
    }
    const std::size_t zeros = last.find('\0');
    const std::size_t keep =
        zeros != std::string_view::npos && parseJson(last.substr(0, zeros)) ? begin + zeros : begin;
    QFile torn(m_file.fileName() + ".torn");
    requireNoLink(torn.fileName());
    const QByteArray tail = bytes.mid(static_cast<qsizetype>(keep)) + '\n';
    if (!torn.open(QIODevice::Append | QIODevice::Unbuffered) || !writeWhole(torn, tail.toStdString())) {
        throw StorageError(torn.fileName(), "cannot be written: " + torn.errorString());
    }
    m_size = static_cast<qint64>(keep);
    if (!m_file.resize(m_size)) {
        fail("cannot be written");
    }
    append(keep == 0 || text[keep - 1] == '\n' ? "" : "\n", Durability::Flushed);
}

void Journal::requireRoomFor(qint64 bytes) const
{
    if (m_size + bytes > maxFileBytes) {
        throw StorageError(m_file.fileName(),
                           "it would be over the limit of 512 MB, and could not be read again");
    }
}

void Journal::takeOldestSync()
{
    if (const int error = m_syncs.takeFirst().result(); error != 0) {
        throw StorageError(m_file.fileName(),
                           "the disk did not confirm that a line was saved: " + qt_error_string(error));
    }
}

std::optional<QFuture<int>> Journal::pendingSync() const
{
    const auto sync = std::ranges::find_if_not(m_syncs, &QFuture<int>::isFinished);
    return sync == m_syncs.end() ? std::nullopt : std::optional(*sync);
}

void Journal::confirm()
{
    while (!m_syncs.isEmpty()) {
        takeOldestSync();
    }
}

void Journal::append(std::string_view lines, Durability durability)
{
    while (!m_syncs.isEmpty() && m_syncs.front().isFinished()) {
        takeOldestSync();
    }
    requireRoomFor(std::ssize(lines));
    if (!m_file.seek(m_size) || !writeWhole(m_file, lines)) {
        const QString cause = m_file.errorString();
        m_file.resize(m_size);
        throw StorageError(m_file.fileName(), "cannot be written: " + cause);
    }
    m_size += std::ssize(lines);
    if (durability == Durability::Synced) {
        m_syncs.append(QtConcurrent::run(&syncers(), syncToDisk, m_file.handle()));
    }
}

void appendForGood(const QString& path, std::string_view lines)
{
    Journal journal(path);
    journal.append(lines, Durability::Synced);
    journal.confirm();
}

void readJournal(const QString& path, std::vector<std::string>& warnings,
                 const std::function<void(const JsonNode&)>& visit)
{
    parseJournal(path, readText(path), warnings, visit);
}

void parseJournal(const QString& path, std::string_view text, std::vector<std::string>& warnings,
                  const std::function<void(const JsonNode&)>& visit)
{
    const auto lines = split(text.substr(0, text.find_last_not_of(blanks) + 1), '\n');
    bool anyRead = false;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (trimmed(lines[index]).empty()) {
            continue;
        }
        const auto json = parseJson(lines[index]);
        if (json) {
            anyRead = true;
            visit(JsonNode(*json, path, atLine(index + 1)));
        } else if (index + 1 == lines.size() && !json.error().isOverLimit &&
                   (anyRead || lines[index].starts_with("{\"format\""))) {
            warnings.push_back(fmt::format("{}, line {}: the last line is cut short and was set aside",
                                           path.toStdString(), index + 1));
        } else {
            throw InputError(path, fmt::format("line {}, column {}", index + 1, json.error().column),
                             json.error().cause);
        }
    }
}

std::string journalLine(const std::string& first, Json object)
{
    const std::string front = "{\"" + first + "\":" + dumpJson(object.at(first)) + ",";
    object.erase(first);
    std::string line = dumpJson(object);
    line.replace(0, 1, front).append("\n");
    return line;
}

std::string timeText(const QDateTime& time)
{
    // Times are formatted and parsed by hand, because Qt's functions would take a tenth of the running time
    // of a batch of rule players.
    const QDateTime utc = time.toUTC();
    const QDate day = utc.date();
    const QTime clock = utc.time();
    return day.year() < 1 || day.year() > 9999
               ? ""
               : fmt::format(FMT_COMPILE("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}.{:03}Z"), day.year(),
                             day.month(), day.day(), clock.hour(), clock.minute(), clock.second(),
                             clock.msec());
}

QDateTime timeFrom(const JsonNode& node)
{
    QDateTime time = timeAsWritten(node.text());
    time = time.isValid() ? time : QDateTime::fromString(toQString(node.text()), Qt::ISODateWithMs);
    if (!time.isValid()) {
        node.fail("expected a time such as 2026-01-31T09:30:00.000Z");
    }
    return time;
}

} // namespace tacit
