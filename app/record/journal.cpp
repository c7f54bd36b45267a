#include "record/journal.h"

#include "formats/text_file.h"
#include "language/text.h"

#include <fmt/format.h>

#include <QDir>
#include <QtConcurrent/QtConcurrentRun>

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
    // A byte far past the end, so that readers are not kept out.
    return LockFile(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), 0, MAXLONG, 1, 0) == 0;
}

bool syncToDisk(int descriptor)
{
    return _commit(descriptor) == 0;
}
#else
bool isLockedByAnother(int descriptor)
{
    // Some network file systems have no locks, which is no reason to refuse to play.
    return flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
}

bool syncToDisk(int descriptor)
{
    return fsync(descriptor) == 0 || errno == EINVAL;
}
#endif

/// A power cut can leave zero bytes where the last line was to be.
constexpr std::string_view blanks{" \t\r\n\0", 5};

} // namespace

Journal::Journal(const QString& path) : m_file(path)
{
    const QString folder = QFileInfo(path).path();
    if (!QDir().mkpath(folder)) {
        throw StorageError(folder, "the folder cannot be created");
    }
    if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered)) {
        fail("cannot be written");
    }
    if (isLockedByAnother(m_file.handle())) {
        throw StorageError(path, "another copy of Tacit is writing to this file");
    }
    m_size = m_file.size();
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
    if (last.find('\0') == std::string_view::npos && parseJson(last)) {
        append(last.ends_with('\n') ? "" : "\n", Durability::Flushed);
        return;
    }
    const std::size_t zeros = last.find('\0');
    const std::size_t keep =
        zeros != std::string_view::npos && parseJson(last.substr(0, zeros)) ? begin + zeros : begin;
    QFile torn(m_file.fileName() + ".torn");
    const QByteArray tail = bytes.mid(static_cast<qsizetype>(keep)) + '\n';
    if (!torn.open(QIODevice::Append | QIODevice::Unbuffered) || torn.write(tail) != tail.size()) {
        throw StorageError(torn.fileName(), "cannot be written: " + torn.errorString());
    }
    m_size = static_cast<qint64>(keep);
    if (!m_file.resize(m_size)) {
        fail("cannot be written");
    }
    append(keep == 0 || text[keep - 1] == '\n' ? "" : "\n", Durability::Flushed);
}

void Journal::append(std::string_view lines, Durability durability)
{
    while (!m_syncs.isEmpty() && m_syncs.front().isFinished()) {
        if (!m_syncs.takeFirst().result()) {
            throw StorageError(m_file.fileName(), "the disk did not confirm that an earlier line was saved");
        }
    }
    if (!m_file.seek(m_size) || m_file.write(lines.data(), std::ssize(lines)) != std::ssize(lines)) {
        const QString cause = m_file.error() == QFile::NoError ? "the disk is full" : m_file.errorString();
        m_file.resize(m_size);
        throw StorageError(m_file.fileName(), "cannot be written: " + cause);
    }
    m_size += std::ssize(lines);
    if (durability == Durability::Synced) {
        m_syncs.append(QtConcurrent::run(syncToDisk, m_file.handle()));
    }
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
        } else if (index + 1 == lines.size() && (anyRead || lines[index].starts_with("{\"format\""))) {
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
    const std::string front = fmt::format("{{\"{}\":{},", first, dumpJson(object.at(first)));
    object.erase(first);
    return front + dumpJson(object).substr(1) + "\n";
}

std::string timeText(const QDateTime& time)
{
    return time.toUTC().toString(Qt::ISODateWithMs).toStdString();
}

QDateTime timeFrom(const JsonNode& node)
{
    QDateTime time = QDateTime::fromString(toQString(node.text()), Qt::ISODateWithMs);
    if (!time.isValid()) {
        node.fail("expected a time such as 2026-01-31T09:30:00.000Z");
    }
    return time;
}

} // namespace tacit
