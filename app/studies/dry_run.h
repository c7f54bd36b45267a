#pragma once

#include "studies/participant_session.h"

namespace tacit {

/// Takes rule players through a study as rehearsals, one participant or one group at a time.
class DryRun : public QObject {
    Q_OBJECT
public:
    /// It begins on the event loop. The last group is filled even if that takes more than `participants`.
    DryRun(StudyFolder folder, CheckedStudy checked, int participants,
           std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>());

    int left() const { return m_left; }

signals:
    void completed(const tacit::Participant& participant);
    /// `failure` is empty if all came to the end.
    void ended(const std::string& failure);

private:
    void beginNext();
    void follow();

    StudyFolder m_folder;
    CheckedStudy m_checked;
    int m_left;
    std::shared_ptr<ModelRun> m_run;
    /// The folder is read once, and not again for each participant.
    Roster m_roster;
    const Schedule* m_schedule = nullptr;
    std::vector<std::unique_ptr<ParticipantSession>> m_sessions;
};

} // namespace tacit
