#include "library/library_index.h"

#include "base/data_files.h"
#include "base/digest.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "library/tags.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QSqlError>
#include <QSqlQuery>
#include <QUuid>

namespace tacit {
namespace {

/// Raise this whenever the contents of a row change, so that old indexes are not used.
constexpr int indexVersion = 5;

/// Everything that the index knows of one file.
struct IndexRow {
    /// Changes when the transcript or one of its label files does.
    QByteArray stamp;
    /// The listing's id is empty if the file could not be read.
    GameListing game;
    QStringList errors;
    QStringList warnings;
    QString words;
};

/// Thrown when the index file is corrupt, so that `refresh` can rebuild it.
class DamagedIndex : public StorageError {
    using StorageError::StorageError;
};

QSqlQuery run(const QSqlDatabase& database, const QString& statement, const QVariantList& values = {})
{
    QSqlQuery query(database);
    query.setForwardOnly(true);
    const bool prepared = query.prepare(statement);
    std::ranges::for_each(values, [&](const QVariant& value) { query.addBindValue(value); });
    if (prepared && query.exec()) {
        return query;
    }
    // SQLite's codes for a missing table, a corrupt file, and one that is no database.
    if (QStringList{"1", "11", "26"}.contains(query.lastError().nativeErrorCode())) {
        throw DamagedIndex(database.databaseName(), query.lastError().text());
    }
    throw StorageError(database.databaseName(),
                       "the library's index cannot be used: " + query.lastError().text());
}

QByteArray stampOf(const QString& transcript, const QStringList& labelFiles)
{
    QByteArray stamp;
    for (const QString& path : QStringList{transcript} + labelFiles) {
        const QFileInfo file(path);
        stamp += QByteArray::number(file.size()) + ":" +
                 QByteArray::number(file.lastModified().toMSecsSinceEpoch()) + " ";
    }
    return stamp;
}

IndexRow rowFor(const QString& path, const GameFolder& folder)
{
    // The stamp is taken before reading, so that a file that grows meanwhile is read again.
    IndexRow row{stampOf(path, {}), {path}};
    std::vector<std::string> errors;
    std::vector<std::string> warnings;
    try {
        Transcript transcript = readTranscript(path);
        const QStringList files = folder.labelFilesOf(transcript.header.id);
        row.stamp += files.isEmpty() ? QByteArray() : stampOf(files.front(), files.mid(1));
        warnings = transcript.warnings;
        row.game = GameListing::of(transcript);
        row.game.tags = tagsOf(transcript, GameLabels::from(files, errors, warnings));
        std::string words = transcript.header.id.text + "\n" + transcript.game.item();
        for (const Entry& entry : transcript.entries) {
            if (const auto* said = entry.utterance()) {
                words += "\n" + said->text;
            }
        }
        row.words = toQString(words);
    } catch (const InputError& error) {
        (QFileInfo(path).size() == 0 ? warnings : errors).emplace_back(error.what());
    }
    std::ranges::transform(errors, std::back_inserter(row.errors), toQString);
    std::ranges::transform(warnings, std::back_inserter(row.warnings), toQString);
    return row;
}

/// Packs a row into one database value, since nothing is ever looked up by the parts of a listing.
QByteArray encoded(const IndexRow& row)
{
    const GameListing& game = row.game;
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    stream << row.stamp << row.errors << row.warnings << QByteArray::fromStdString(game.id.text)
           << game.started << game.index << game.game << game.turnName << game.status << game.hasPerson
           << game.entries << game.utterances << game.item << game.players << game.result << game.board
           << game.tags.join(u'\n').toUtf8() << game.participants.join(u' ').toUtf8();
    return bytes;
}

IndexRow decoded(const QString& path, const QByteArray& bytes)
{
    IndexRow row{.game = {path}};
    GameListing& game = row.game;
    QByteArray id;
    QByteArray tags;
    QByteArray participant;
    QDataStream stream(bytes);
    stream >> row.stamp >> row.errors >> row.warnings >> id >> game.started >> game.index >> game.game >>
        game.turnName >> game.status >> game.hasPerson >> game.entries >> game.utterances >> game.item >>
        game.players >> game.result >> game.board >> tags >> participant;
    game.participants = QString::fromUtf8(participant).split(u' ', Qt::SkipEmptyParts);
    game.id = {id.toStdString()};
    game.tags = QString::fromUtf8(tags).split(u'\n');
    return row;
}

void forget(const QSqlDatabase& database, const QString& path)
{
    run(database, "DELETE FROM words WHERE rowid = (SELECT number FROM files WHERE path = ?)", {path});
    run(database, "DELETE FROM files WHERE path = ?", {path});
}

void store(const QSqlDatabase& database, const IndexRow& row)
{
    forget(database, row.game.path);
    const QVariant number =
        run(database, "INSERT INTO files (path, listing) VALUES (?, ?)", {row.game.path, encoded(row)})
            .lastInsertId();
    run(database, "INSERT INTO words (rowid, text) VALUES (?, ?)", {number, row.words});
}

void list(IndexRow row, GameFolder& folder)
{
    std::ranges::transform(row.errors, std::back_inserter(folder.errors), &QString::toStdString);
    std::ranges::transform(row.warnings, std::back_inserter(folder.warnings), &QString::toStdString);
    if (!row.game.id.text.empty()) {
        folder.games.push_back(std::move(row.game));
    }
}

/// Every word goes in quotes, so that nothing a user types is taken for the query language.
QString matchFor(const QString& query)
{
    static const QRegularExpression term(R"re("([^"]*)"|([^\s"]+))re");
    static const QRegularExpression letter(R"([\p{L}\p{N}\p{So}])");
    QStringList terms;
    for (const auto& match : term.globalMatch(query)) {
        if (match.captured().contains(letter)) {
            const bool unfinished = match.hasCaptured(2) && match.capturedEnd() == query.size();
            terms << u'"' + match.captured(1) + match.captured(2) + (unfinished ? "\"*" : "\"");
        }
    }
    return terms.join(u' ');
}

} // namespace

LibraryIndex::LibraryIndex(const QString& folder)
    : m_folder(QFileInfo(folder).absoluteFilePath()),
      m_file(QString("%1/index/%2-%3.sqlite")
                 .arg(userDataFolder(), toQString(digestOf(m_folder.toStdString(), 16)))
                 .arg(indexVersion)),
      m_database(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString()))
{
    m_database.setDatabaseName(m_file);
    m_database.setConnectOptions("QSQLITE_BUSY_TIMEOUT=30000");
}

LibraryIndex::~LibraryIndex()
{
    const QString name = std::exchange(m_database, {}).connectionName();
    QSqlDatabase::removeDatabase(name);
}

void LibraryIndex::open()
{
    makeFolder(QFileInfo(m_file).path());
    if (!m_database.isOpen() && !m_database.open()) {
        throw StorageError(m_file, "the library's index cannot be opened: " + m_database.lastError().text());
    }
    run(m_database, "PRAGMA journal_mode = WAL");
    run(m_database, "PRAGMA synchronous = NORMAL");
    run(m_database,
        "CREATE TABLE IF NOT EXISTS files (number INTEGER PRIMARY KEY, path TEXT UNIQUE, listing BLOB)");
    run(m_database, "CREATE VIRTUAL TABLE IF NOT EXISTS words USING fts5(text, tokenize = \"unicode61 "
                    "categories 'L* N* So'\")");
}

void LibraryIndex::rebuild()
{
    m_database.close();
    for (const char* suffix : {"", "-wal", "-shm"}) {
        removePath(m_file + suffix);
    }
}

void LibraryIndex::removeAll()
{
    removePath(userDataFolder() + "/index");
}

GameFolder LibraryIndex::refresh(const KeepGoing& keepGoing)
{
    try {
        return update(keepGoing);
    } catch (const DamagedIndex&) {
        rebuild();
        return update(keepGoing);
    }
}

GameFolder LibraryIndex::update(const KeepGoing& keepGoing)
{
    open();
    GameFolder folder;
    const QStringList paths = findGameFiles(m_folder, folder);
    QHash<QString, QByteArray> known;
    for (QSqlQuery rows = run(m_database, "SELECT path, listing FROM files"); rows.next();) {
        known.insert(rows.value(0).toString(), rows.value(1).toByteArray());
    }
    QStringList changed;
    for (const QString& path : paths) {
        IndexRow row = decoded(path, known.take(path));
        if (row.stamp == stampOf(path, folder.labelFilesOf(row.game.id))) {
            list(std::move(row), folder);
        } else {
            changed.push_back(path);
        }
    }
    // Files are indexed in batches, so that stopping keeps the work done and another copy of Tacit gets its
    // turn.
    constexpr qsizetype batch = 200;
    QStringList gone = known.keys();
    for (qsizetype done = 0; done < changed.size() || !gone.isEmpty(); done += batch) {
        if (keepGoing && !keepGoing(static_cast<int>(done), static_cast<int>(changed.size()))) {
            break;
        }
        const QStringList some = changed.mid(done, batch);
        std::vector<IndexRow> rows(some.size());
        onEveryCore(rows.size(), [&](std::size_t place) {
            rows[place] = rowFor(some.at(static_cast<qsizetype>(place)), folder);
        });
        run(m_database, "BEGIN IMMEDIATE");
        for (const QString& path : std::exchange(gone, {})) {
            forget(m_database, path);
        }
        for (const IndexRow& row : rows) {
            store(m_database, row);
            list(row, folder);
        }
        run(m_database, "COMMIT");
    }
    folder.tidy();
    return folder;
}

QSet<QString> LibraryIndex::search(const QString& query)
{
    const QString match = matchFor(query);
    QSet<QString> paths;
    if (match.isEmpty()) {
        return paths;
    }
    open();
    // An index that was deleted meanwhile would find nothing.
    if (!run(m_database, "SELECT 1 FROM files LIMIT 1").next()) {
        refresh();
    }
    for (QSqlQuery rows =
             run(m_database, "SELECT path FROM words JOIN files ON number = words.rowid WHERE words MATCH ?",
                 {match});
         rows.next();) {
        paths.insert(rows.value(0).toString());
    }
    return paths;
}

} // namespace tacit
