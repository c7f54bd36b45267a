#include "studies/dry_run.h"

namespace tacit {

DryRun::DryRun(StudyFolder folder, CheckedStudy checked, int participants, std::shared_ptr<ModelRun> run)
    : m_folder(std::move(folder)), m_checked(std::move(checked)), m_left(participants), m_run(std::move(run)),
      m_roster(m_folder.rosterAfterTidying())
{
    QTimer::singleShot(0, this, &DryRun::beginNext);
}

void DryRun::beginNext()
{
    if (m_left <= 0) {
        emit ended({});
        return;
    }
    m_schedule = &m_roster.nextCell(m_checked, ParticipantKind::DryRun);
    for (std::size_t member = 0; member < m_schedule->groupSize(); ++member) {
        const auto& session = m_sessions.emplace_back(std::make_unique<ParticipantSession>(
            m_folder, m_checked, Entrance{ParticipantKind::DryRun, m_schedule->cell}));
        session->setModelRun(m_run);
        // Queued, because going on deletes the sessions.
        connect(session.get(), &ParticipantSession::stepChanged, this, &DryRun::follow, Qt::QueuedConnection);
        connect(session.get(), &ParticipantSession::troubleChanged, this, &DryRun::follow,
                Qt::QueuedConnection);
        session->start();
    }
}

void DryRun::follow()
{
    if (m_sessions.empty()) {
        return;
    }
    if (const auto troubled =
            std::ranges::find_if(m_sessions, [](const auto& own) { return own->trouble().has_value(); });
        troubled != m_sessions.end()) {
        const std::string cause = (*troubled)->trouble()->cause;
        m_sessions.clear();
        emit ended(cause);
    } else if (std::ranges::all_of(m_sessions, &ParticipantSession::isInLobby)) {
        Roster waiting = m_roster;
        std::vector<std::string> keys;
        keys.reserve(m_sessions.size());
        for (const auto& session : m_sessions) {
            keys.push_back(waiting.participants.emplace_back(*session->participant()).key);
        }
        const auto group = Group::form(m_folder, *m_schedule, keys, waiting);
        std::ranges::for_each(m_sessions, [&](const auto& session) { session->join(group); });
    } else if (std::ranges::all_of(m_sessions, [](const auto& own) {
                   return own->phase() == ParticipantSession::Phase::Over;
               })) {
        for (const auto& session : std::exchange(m_sessions, {})) {
            --m_left;
            emit completed(m_roster.participants.emplace_back(*session->participant()));
        }
        beginNext();
    }
}

} // namespace tacit
