#pragma once

#include "library/game_folder.h"
#include "record/earnings.h"
#include "studies/checked_study.h"

#include <QDir>

namespace tacit {

inline const QString studyFileName = "study.json";

/// A rehearsal is a person trying the study out. In a dry run, a rule player takes the participant's place.
enum class ParticipantKind : std::uint8_t { Real, Rehearsal, DryRun };

/// How a participant comes into a study.
struct Entrance {
    ParticipantKind kind = ParticipantKind::Real;
    /// Without a cell, they get the one with the fewest participants. In a study with groups they get none
    /// before the lobby.
    std::string cell;
    /// The hash of their browser's token, if they come by the web.
    std::string browser;
};

/// Who has taken part so far.
struct Roster {
    /// The participants are in the order of their pseudonyms.
    std::vector<Participant> participants;
    int withdrawn = 0;
    /// Records that cannot be read or disagree, and games without their participant.
    std::vector<std::string> errors;

    /// The versions that real participants have frozen, oldest first.
    std::vector<std::string> versions() const { return versionsTakenBy(participants); }
    /// Returns the schedule of this version's cell with the fewest participants. Of several, it takes one
    /// whose levels have the fewest, and the study's seed breaks any tie that is left. Real participants,
    /// rehearsals and dry runs are each counted separately, and a group counts as one.
    const Schedule& nextCell(const CheckedStudy& checked, ParticipantKind kind) const;
};

/// The folder that holds one study: its file, a frozen copy of each version that was run, and a folder for
/// each participant. Members that write throw StorageError.
class StudyFolder {
public:
    explicit StudyFolder(QString path) : m_path(std::move(path)) {}

    const QString& path() const { return m_path; }
    QString studyFile() const { return QDir(m_path).filePath(studyFileName); }
    void saveStudy(Json json) const;
    /// Saves a copy of the study in another file, with its pictures. It can also throw InputError.
    void copyStudyFrom(const QString& path) const;
    /// Returns the design of a frozen version, with the title, reader and number of participants that
    /// `present` has. Pictures that have gone from the folder are put back. It can also throw InputError.
    Json restored(const std::string& version, const Json& present) const;
    /// Reads who has taken part, and changes nothing on disk.
    Roster roster() const;
    /// Reads the roster, and also deletes what a withdrawal that crashed has left behind.
    Roster rosterAfterTidying() const;

    /// Returns the study with the version name that this folder already has for its design, if it has one.
    CheckedStudy recognised(CheckedStudy checked) const;
    /// Freezes a copy of this version, and records a new participant under the next pseudonym.
    Participant enrol(const CheckedStudy& checked, const Entrance& entrance,
                      const std::vector<ConsentBox>& boxes = {}) const;
    /// The study as that participant began it. Throws InputError.
    CheckedStudy studyOf(const Participant& participant) const;
    /// Appends an event to the record of a participant who has no session open.
    static void note(const Participant& participant, const ParticipantEvent& event);
    /// Records that a participant who has no session open has dropped out. A game that they had begun ends as
    /// aborted. It can also throw InputError.
    static void markDropout(const Participant& participant);
    /// Deletes the participant's record, games and labels, with the forks and copies of those games. It looks
    /// in this folder, in opened packets, wherever Tacit has put such a copy, and in `otherFolders`.
    void withdraw(const Participant& participant, const QStringList& otherFolders = {}) const;
    /// Returns the folder for the games that a group plays together.
    QString folderOfGroup(const std::string& group) const;
    /// Returns the folder for the games that a stand-in plays on the study's items.
    QString folderFor(const RunPlan& standIn) const;

private:
    QString versionFile(const std::string& version) const;
    void keepVersion(const CheckedStudy& checked) const;

    QString m_path;
};

/// Returns what a participant has earned so far. Throws InputError if one of their games cannot be read.
Earnings earningsOf(const Participant& participant);

/// The transcripts that a participant has played in, alone or with their group, each once. Throws InputError
/// if one cannot be read.
std::vector<GameListing> gamesOf(const Participant& participant);

} // namespace tacit
