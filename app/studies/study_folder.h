#pragma once

#include "library/game_folder.h"
#include "studies/checked_study.h"

#include <QDir>

namespace tacit {

inline const QString studyFileName = "study.json";

enum class ParticipantKind : std::uint8_t { Real, Rehearsal, DryRun };

/// Who has taken part so far.
struct Roster {
    /// In the order of their pseudonyms.
    std::vector<Participant> participants;
    int withdrawn = 0;
    /// Records that cannot be read or disagree, and games without their participant.
    std::vector<std::string> errors;

    /// The versions that real participants have frozen, oldest first.
    std::vector<std::string> versions() const;
    /// The emptiest cell of this version. Ties are broken by the seed. Rehearsals take turns among
    /// themselves.
    const Schedule& nextCell(const CheckedStudy& checked, ParticipantKind kind) const;
};

/// Everything of one study: its file, the versions that were run, and a folder for each participant.
/// Members that write throw StorageError.
class StudyFolder {
public:
    explicit StudyFolder(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    QString studyFile() const { return QDir(m_path).filePath(studyFileName); }
    void saveStudy(Json json) const;
    /// Only reads.
    Roster roster() const;
    /// Also deletes what a withdrawal that crashed has left behind.
    Roster rosterAfterTidying() const;

    /// The study under the name that this folder already has for its design, if it has one.
    CheckedStudy recognised(CheckedStudy checked) const;
    /// Keeps a copy of this version, and gives the next pseudonym a cell: the emptiest, unless one is named.
    Participant enrol(const CheckedStudy& checked, ParticipantKind kind, const std::string& cell = {}) const;
    /// The study as that participant began it. Throws InputError.
    CheckedStudy studyOf(const Participant& participant) const;
    /// For someone who is not sitting now.
    static void note(const Participant& participant, const ParticipantEvent& event);
    /// The same for a dropout. A game that they had begun ends as aborted. Throws InputError too.
    static void markDropout(const Participant& participant);
    /// Deletes their record, games and labels, with the forks and copies of those games. It looks in this
    /// folder, in opened packets, wherever Tacit has put such a copy, and in `otherFolders`.
    void withdraw(const Participant& participant, const QStringList& otherFolders = {}) const;
    /// Where a model's games on the same items go.
    QString folderFor(const RunPlan& standIn) const;

private:
    QString versionFile(const std::string& version) const;
    void keepVersion(const CheckedStudy& checked) const;

    QString m_path;
};

/// The transcripts that a participant has played in, each once. Throws InputError if one cannot be read.
std::vector<GameListing> gamesOf(const Participant& participant);

} // namespace tacit
