#include "studies/withdrawal.h"

#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "library/copies.h"
#include "library/library_index.h"
#include "record/file_names.h"
#include "record/withdrawal_mark.h"

#include <QDirIterator>

namespace tacit {
namespace {

QStringList filesUnder(const QString& path)
{
    QStringList files;
    for (QDirIterator entries(path, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         entries.hasNext();) {
        files.push_back(entries.next());
    }
    return files;
}

QString withoutTornSuffix(const QString& path)
{
    return path.endsWith(".torn") ? path.chopped(5) : path;
}

/// Whether the file is a transcript, a label file, the torn end of either, or an ELAN file of one of these
/// games.
bool belongsTo(const std::set<GameId>& games, const QString& path)
{
    return games.contains(gameOfLabelFile(path).original()) &&
           (recordKindOf(withoutTornSuffix(path)) != RecordKind::Other || path.endsWith(".eaf"));
}

/// Finds the transcripts among some files that belong to one participant: their own games, and forks of
/// those.
struct Ownership {
    std::set<GameId> games;
    QStringList transcripts;

    Ownership(const QStringList& files, const std::string& key)
    {
        std::map<QString, Header> others;
        for (const QString& path : files) {
            if (auto header =
                    recordKindOf(path) == RecordKind::Transcript ? peekAtHeader(path) : std::nullopt) {
                others.emplace(path, std::move(*header));
            }
        }
        // A fork may name only its parent, which may be a fork too, so the search repeats until it finds no
        // more.
        const auto take = [&](const auto& entry) {
            const Header& header = entry.second;
            const bool isTheirs = header.participantKey() == key ||
                                  (header.fork && games.contains(header.fork->parent.original()));
            if (isTheirs) {
                games.insert(header.id.original());
                transcripts << entry.first;
            }
            return isTheirs;
        };
        while (std::erase_if(others, take) > 0) {
        }
    }
};

std::optional<std::string> keyInRecord(const QString& path)
{
    std::vector<std::string> ignored;
    const auto read = recordKindOf(path) == RecordKind::Participant
                          ? readParticipants({path}, ignored, ignored)
                          : std::vector<Participant>();
    return read.empty() ? std::nullopt : std::optional(read.front().key);
}

} // namespace

QFileInfoList foldersIn(const QString& path)
{
    return QFileInfo(path).isSymbolicLink()
               ? QFileInfoList()
               : QDir(path).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks, QDir::Name);
}

void withdrawFrom(const QString& studyFolder, const Participant& participant, const QStringList& otherFolders)
{
    {
        // Taking the record's lock makes sure that the participant has no session open.
        const Journal unused(participant.path);
    }
    QStringList files;
    for (const QString& folder :
         QStringList{studyFolder, packetsFolder()} + foldersWithCopies() + otherFolders) {
        files += filesUnder(QFileInfo(folder).absoluteFilePath());
    }
    files.removeDuplicates();
    const Ownership owned(files, participant.key);
    // The mark holds a file, so that the count survives being copied by a program that skips empty folders.
    saveText(pathInside(studyFolder, withdrawalMarkOf(participant.key, participant.isRehearsal) + "/counted"),
             participant.screenedOutBy().empty() ? "" : screenedOutMark);
    LibraryIndex::removeAll();
    for (const QString& path : files) {
        if (!owned.transcripts.contains(path) &&
            (belongsTo(owned.games, path) || owned.transcripts.contains(withoutTornSuffix(path)))) {
            removePath(path);
        }
    }
    // Forks are deleted before their parents, so that after a crash the parents still lead to the remaining
    // forks.
    std::for_each(owned.transcripts.rbegin(), owned.transcripts.rend(), removePath);

    const QString own = QFileInfo(participant.path).absolutePath();
    bool isShared = false;
    for (const QString& path : files) {
        const auto key = keyInRecord(path);
        if (key == participant.key) {
            removePath(path + ".torn");
            removePath(path);
        } else if (path.startsWith(own + "/")) {
            const RecordKind kind = recordKindOf(path);
            isShared = isShared || QFileInfo(path).absolutePath() != own || kind == RecordKind::Participant ||
                       (kind == RecordKind::Transcript && peekAtHeader(path));
        }
    }
    // If nobody else has files in the participant's folder, all that remains in it is deleted, even what
    // cannot be read.
    if (!isShared) {
        removePath(own);
    }
}

void finishWithdrawals(const QString& studyFolder)
{
    for (const QFileInfo& gone : foldersIn(studyFolder + "/withdrawn")) {
        const QString mark = pathInside(gone.filePath(), "counted");
        QStringList files = filesUnder(gone.filePath());
        files.removeAll(mark);
        if (!files.isEmpty()) {
            LibraryIndex::removeAll();
            std::set<GameId> games;
            std::ranges::transform(files, std::inserter(games, games.end()), gameOfLabelFile);
            for (const QString& copy : filesUnder(packetsFolder())) {
                if (belongsTo(games, copy)) {
                    removePath(copy);
                }
            }
            std::ranges::for_each(files, removePath);
            saveText(mark, "");
        }
    }
}

} // namespace tacit
