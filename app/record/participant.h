#pragma once

#include "game/summary.h"
#include "record/header.h"

#include <QStringList>

#include <set>

namespace tacit {

inline const QString participantSuffix = ".participant.jsonl";
/// The number of points on a rating scale that does not give its own.
inline constexpr int usualScalePoints = 7;

/// Returns the path, relative to a study's folder, of the frozen copy of one version of the study.
QString frozenStudyPath(const std::string& version);

enum class QuestionKind : std::uint8_t { Likert, Choice, Text, Number, Multiple, Matrix, Slider };
constexpr auto namesOf(QuestionKind /*tag*/)
{
    return nameList("likert", "choice", "text", "number", "multiple", "matrix", "slider");
}

/// A participant's answer to one question. Each row of a matrix, and each option of a question with several
/// choices, has an answer of its own.
struct Answer {
    std::string id;
    QuestionKind kind = QuestionKind::Text;
    std::string question;
    /// Empty where an optional question was skipped.
    std::string value;
    /// Whether an attention check was passed. It is absent for any other question.
    std::optional<bool> passed;
    /// The words of the row or the option.
    std::string part;
    /// A rating, a number, or 1 and 0 for an option that was ticked and one that was not.
    std::optional<double> number;
    /// The lowest and the highest number that could be given. The first release did not record them.
    std::optional<std::pair<double, double>> scale;
    /// Where the question stood on its page, and where the row or the chosen option stood within it, counted
    /// from 1.
    std::optional<int> position;
    std::optional<int> partPosition;
};

/// One statement on the consent page, with a box to tick.
struct ConsentBox {
    std::string text;
    bool isOptional = false;
    bool isTicked = false;
};

/// What a study pays: a base, and a bonus for each point of the score.
struct Pay {
    std::string currency;
    double base = 0;
    double perPoint = 0;
    std::optional<double> mostBonus;
    /// What someone gets in place of both, if they stop early or are screened out.
    std::optional<double> forDropouts;
    std::optional<double> forScreenedOut;
    /// What someone gets who waited in vain for a group. Without it they get the base.
    std::optional<double> forNoPartner;

    /// Throws InputError.
    static Pay from(const JsonNode& node);
    /// The bonus is never negative, and is rounded to a hundredth.
    double bonusFor(int score) const;
};

/// Records that a participant finished a step of their schedule, with the answers if it was a questionnaire.
struct StepDone {
    int step = 0;
    std::string title;
    /// The block that the step belongs to or follows, and that block's conditions.
    std::string block;
    Factors levels;
    /// How long the step was on screen since it was last opened.
    std::int64_t milliseconds = 0;
    std::vector<Answer> answers;
    /// The id of the question whose answer ended the study for this participant. It is empty if none did.
    std::string screenedOutBy;
    /// Whether it was a game in which a stand-in took a partner's seat.
    bool hadStandIn = false;
};

/// Records that the participant was put into a group, and with it into a cell.
struct Grouping {
    /// A name such as "G003-5b1e07", which is unique across computers.
    std::string group;
    std::string cell;
    Factors levels;
    /// Each member's `markOf`. Their order decides who has which seat.
    std::vector<std::string> members;
    /// The participant's seat in the first game that counts.
    Seat role = Seat::Speaker;
};

/// The ways in which a visit to a study can end. A recruiter may have a code for each.
enum class WayOut : std::uint8_t {
    Completed,
    NoConsent,
    ScreenedOut,
    FailedCheck,
    NoPartner,
    PartnerLeft,
    DroppedOut,
    Full
};

constexpr auto namesOf(WayOut /*tag*/)
{
    return nameList("completed", "no_consent", "screened_out", "failed_check", "no_partner", "partner_left",
                    "dropped_out", "full");
}

/// The participant came back after Tacit had stopped, or after the experimenter had left the study.
struct Break {
    int step = 0;
};

/// Records that a participant's session has ended for good.
struct Departure {
    /// Finished, or aborted for anyone who did not come to the end.
    Status status = Status::Finished;
    /// It is set if the participant had to stop for lack of a partner.
    std::optional<WayOut> cause;
};

/// Records that the experimenter excluded the participant. An empty reason cancels an earlier exclusion.
struct Exclusion {
    std::string reason;
};

using ParticipantEvent = std::variant<StepDone, Break, Departure, Exclusion, Grouping>;

/// Returns a hash by which a participant can be recognised, and which does not give their key away.
std::string markOf(const std::string& key);

std::string participantCode(const std::string& id, const std::string& key);

/// One person's progress through a study, as read from their append-only file. It does not hold their name.
struct Participant {
    QString path;
    /// A pseudonym, such as "P007".
    std::string id;
    /// A key that is unique across studies and computers, which the pseudonym is not.
    std::string key;
    std::string study;
    /// The hash of the study as they took it.
    std::string version;
    /// The cell of the study's design that the participant was assigned to.
    std::string cell;
    bool isRehearsal = false;
    /// A rule player sat in their place, and the answers are made up.
    bool isStandIn = false;
    /// How many attention checks the participant may fail without being excluded.
    int allowedFailures = 0;
    /// When the participant consented, and what they were told then about outside services.
    QDateTime consented;
    std::string notice;

    std::vector<ConsentBox> boxes;
    std::optional<Pay> pay;
    /// The levels of the conditions between participants.
    Factors levels;
    bool isFromFirstRelease = false;
    /// The hash of the token that their browser holds. It is empty if they sat at the experimenter's
    /// computer.
    std::string browser;
    /// In a study with groups, it and the cell are empty until the participant has left the lobby.
    std::optional<Grouping> grouping;
    /// How many steps they had done by then.
    int stepsAlone = 0;
    /// The cause and the time of their `Departure`.
    std::optional<WayOut> cause;
    QDateTime departed;
    std::vector<std::pair<StepDone, QDateTime>> done;
    /// When the participant came back after each break.
    std::vector<QDateTime> breaks;
    Status status = Status::Interrupted;
    /// The experimenter's reason for excluding the participant. It is empty if there is none.
    std::string ruling;

    /// Throws InputError.
    static Participant read(const QString& path, std::vector<std::string>& warnings);
    std::string firstLine() const;
    /// Returns the pseudonym with the start of the key, such as "P007-3fa91c", which tells apart people who
    /// got the same pseudonym on different computers.
    std::string code() const { return participantCode(id, key); }
    void apply(const ParticipantEvent& event, const QDateTime& time);

    int nextStep() const { return static_cast<int>(done.size()); }
    int failedChecks() const;
    /// Returns the id of the question that screened the participant out, or an empty string. Their status is
    /// then aborted.
    std::string screenedOutBy() const { return done.empty() ? "" : done.back().first.screenedOutBy; }
    /// Returns nothing while the participant may go on.
    std::optional<WayOut> wayOut() const;
    bool isDropout() const { return wayOut() == WayOut::DroppedOut; }
    std::string group() const { return grouping ? grouping->group : ""; }
    /// Returns their group as it was at this step, which is none before the lobby.
    std::string groupAt(const StepDone& step) const { return step.step < stepsAlone ? "" : group(); }
    /// Whether they had played with a stand-in before this step. Their answers are then about another
    /// partner.
    bool hadStandInBefore(const StepDone& step) const;
    /// Returns why the participant's data is excluded, or an empty string if it is not.
    std::string exclusion() const;
    /// Whether the participant still takes up a place in their cell. Dropouts and excluded people do not.
    bool holdsCell() const { return status != Status::Aborted && exclusion().empty(); }
    bool isComplete() const { return status == Status::Finished && exclusion().empty(); }
};

/// Reads these files, and returns each participant once. Of two copies of a record the longer is used, and it
/// is an error if the shorter is not its beginning. Files that cannot be read are named in `errors`.
std::vector<Participant> readParticipants(const QStringList& paths, std::vector<std::string>& errors,
                                          std::vector<std::string>& warnings);

/// Returns the participants whose data a report uses: real ones who finished and are not excluded. If there
/// are only rehearsals, they count instead, so that a dry run can try the analysis out.
std::vector<const Participant*> countedAmong(const std::vector<Participant>& participants);

/// Returns the versions of a study that real participants took, in the order in which they began.
std::vector<std::string> versionsTakenBy(const std::vector<Participant>& participants);

/// Chooses the name to show for each participant: the pseudonym, or the longer code if two people share it.
class ParticipantNames {
public:
    explicit ParticipantNames(const std::vector<Participant>& participants);
    std::string of(const std::string& id, const std::string& key) const;

private:
    std::map<std::string, std::set<std::string>> m_keys;
};

/// Returns the warning for a game whose participant's record is not in the folder.
std::string missingParticipantNotice(const QString& transcriptPath);

std::string lineOf(const ParticipantEvent& event, const QDateTime& time);

} // namespace tacit
