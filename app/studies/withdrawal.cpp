#include "studies/withdrawal.h"

#include "base/data_files.h"
#include "base/storage.h"
#include "base/text_file.h"
#include "library/copies.h"
#include "library/library_index.h"
#include "record/file_names.h"
#include "record/withdrawal_mark.h"
#include "studies/recruiter_ids.h"
#include "studies/redaction.h"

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
    /// The games in which other participants' words have to stay. They are not among `games`.
    std::map<GameId, Transcript> shared;

    Ownership(const QStringList& files, const std::string& key)
    {
        std::map<QString, Header> others;
        for (const QString& path : files) {
            if (auto header =
                    recordKindOf(path) == RecordKind::Transcript ? peekAtHeader(path) : std::nullopt) {
                others.emplace(path, std::move(*header));
            }
        }
        std::erase_if(others, [&](const auto& entry) {
            const auto members =
                entry.second.study ? entry.second.study->members : std::vector<SeatedParticipant>();
            const bool isShared = std::ranges::count(members, key, &SeatedParticipant::key) > 0 &&
                                  std::ranges::any_of(members, [&](const SeatedParticipant& own) {
                                      return !own.key.empty() && own.key != key;
                                  });
            if (isShared) {
                shared.emplace(entry.second.id.original(), readTranscript(entry.first));
            }
            return isShared;
        });
        // A fork may name only its parent, which may be a fork too, so the search repeats until it finds no
        // more.
        const auto take = [&](const auto& entry) {
            const Header& header = entry.second;
            const GameId parent = header.fork ? header.fork->parent.original() : GameId{};
            const bool isTheirs =
                !shared.contains(header.id.original()) &&
                (header.participantKey() == key || games.contains(parent) || shared.contains(parent));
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

/// Returns the new contents of each file of the shared games, or nothing for a file that has to go. The
/// transcripts come last, so that after a crash they still lead to the rest. Throws StorageError while one of
/// the games is being played.
std::vector<std::pair<QString, std::optional<std::string>>>
redactionsOf(const Ownership& owned, const QStringList& files, const std::string& key)
{
    std::multimap<int, std::pair<QString, std::optional<std::string>>> byRank;
    for (const QString& path : files) {
        const RecordKind kind = recordKindOf(path);
        const auto header = kind == RecordKind::Transcript ? peekAtHeader(path) : std::nullopt;
        const auto game = owned.shared.find((header ? header->id : gameOfLabelFile(path)).original());
        if (game == owned.shared.end()) {
            continue;
        }
        if (kind == RecordKind::Other) {
            if (belongsTo({game->first}, path)) {
                byRank.insert({0, {path, std::nullopt}});
            }
            continue;
        }
        const Journal unused(path);
        byRank.insert(
            {header ? 1 + static_cast<int>(header->study.has_value()) : 0,
             {path, header ? redactedTranscript(readTranscript(path), *game->second.header.study, key)
                           : redactedLabels(path, game->second, key)}});
    }
    std::vector<std::pair<QString, std::optional<std::string>>> redactions;
    std::ranges::transform(byRank, std::back_inserter(redactions),
                           [](const auto& entry) { return entry.second; });
    return redactions;
}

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
    const auto redactions = redactionsOf(owned, files, participant.key);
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
    for (const auto& [path, text] : redactions) {
        text ? saveText(path, *text) : removePath(path);
    }
    RecruiterIds(studyFolder).forget(participant.key);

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
