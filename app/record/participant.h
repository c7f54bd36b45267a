#pragma once

#include "game/summary.h"
#include "record/header.h"

#include <QStringList>

#include <set>

namespace tacit {

inline const QString participantSuffix = ".participant.jsonl";
/// The points of a rating scale that does not say.
inline constexpr int usualScalePoints = 7;

/// Where a study's folder keeps the copy of one version.
QString frozenStudyPath(const std::string& version);

enum class QuestionKind : std::uint8_t { Likert, Choice, Text };
constexpr auto namesOf(QuestionKind /*tag*/)
{
    return nameList("likert", "choice", "text");
}

struct Answer {
    std::string id;
    QuestionKind kind = QuestionKind::Text;
    std::string question;
    /// Empty where an optional question was skipped.
    std::string value;
    /// For an attention check.
    std::optional<bool> passed;
};

/// A step of a participant's schedule is done. A questionnaire's has its answers.
struct StepDone {
    int step = 0;
    std::string title;
    /// The block that it belongs to or follows, and that block's conditions.
    std::string block;
    Factors levels;
    /// On screen, since it was last opened.
    std::int64_t milliseconds = 0;
    std::vector<Answer> answers;
};

/// The participant came back after Tacit had stopped, or after the experimenter had left the study.
struct Break {
    int step = 0;
};

struct Departure {
    /// Finished, or aborted for a dropout.
    Status status = Status::Finished;
};

/// The experimenter's ruling. An empty reason takes an earlier one back.
struct Exclusion {
    std::string reason;
};

using ParticipantEvent = std::variant<StepDone, Break, Departure, Exclusion>;

std::string participantCode(const std::string& id, const std::string& key);

/// One person's way through a study, as an append-only file. It holds no name.
struct Participant {
    QString path;
    /// A pseudonym, such as "P007".
    std::string id;
    /// Unique across studies and computers, which the pseudonym is not.
    std::string key;
    std::string study;
    /// The hash of the study as they took it.
    std::string version;
    std::string cell;
    bool isRehearsal = false;
    /// A rule player sat in their place, and the answers are made up.
    bool isStandIn = false;
    int allowedFailures = 0;
    /// When they agreed, and what they were told then of outside services.
    QDateTime consented;
    std::string notice;

    std::vector<std::pair<StepDone, QDateTime>> done;
    int breaks = 0;
    Status status = Status::Interrupted;
    std::string ruling;

    /// Throws InputError.
    static Participant read(const QString& path, std::vector<std::string>& warnings);
    std::string firstLine() const;
    /// The pseudonym with the start of the key, such as "P007-3fa91c". Two computers never give the same.
    std::string code() const { return participantCode(id, key); }
    void apply(const ParticipantEvent& event, const QDateTime& time);

    int nextStep() const { return static_cast<int>(done.size()); }
    int failedChecks() const;
    /// Why their data is not to be used. Empty if it is.
    std::string exclusion() const;
    /// A dropout's place is free again, and so is that of someone who is excluded.
    bool holdsCell() const { return status != Status::Aborted && exclusion().empty(); }
    bool isComplete() const { return status == Status::Finished && exclusion().empty(); }
};

/// Each participant once. Of two copies of a record the longer is taken, and it is an error if the other is
/// not its beginning. What cannot be read joins the errors.
std::vector<Participant> readParticipants(const QStringList& paths, std::vector<std::string>& errors,
                                          std::vector<std::string>& warnings);

/// What to call each participant among these: the pseudonym, or the code where that would name two people.
class ParticipantNames {
public:
    explicit ParticipantNames(const std::vector<Participant>& participants);
    std::string of(const std::string& id, const std::string& key) const;

private:
    std::map<std::string, std::set<std::string>> m_keys;
};

/// For a game whose participant's record is not in the folder.
std::string missingParticipantNotice(const QString& transcriptPath);

std::string lineOf(const ParticipantEvent& event, const QDateTime& time);

} // namespace tacit
