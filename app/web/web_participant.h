#pragma once

#include "web/study_pages.h"
#include "web/visitor.h"
#include <QPointer>

namespace tacit {

/// How one participant of a hosted study is doing, for the experimenter.
struct Whereabouts {
    std::string key;
    std::string code;
    std::string group;
    /// The step that they are at, in words.
    std::string where;
    /// Why they are stuck. It is empty if they are not.
    std::string trouble;
    std::chrono::seconds onStep{0};
};

/// A study's participant in a browser. It shows them their `ParticipantSession`, and keeps the study's limits
/// on waiting. Once they are out, it holds only their last page.
class WebParticipant : public Visitor {
    Q_OBJECT
public:
    /// The session must have a participant, or get one before the event loop goes on.
    WebParticipant(std::unique_ptr<ParticipantSession> session, StudyPages& pages);
    /// For someone whose session is over.
    WebParticipant(Phrases phrases, Json lastPage, StudyPages& pages);

    const Phrases& phrases() const override { return m_phrases; }
    /// Returns null once they are out.
    ParticipantSession* session() const { return m_lastPage.is_null() ? m_session.get() : nullptr; }
    /// Whether they wait in the lobby with a browser that is there, so that a group can count on them.
    bool isReadyForGroup() const;
    /// Whether they have kept their group waiting for longer than the study allows.
    bool isOverdue() const;
    std::chrono::milliseconds onStep() const { return std::chrono::milliseconds(m_onStep.elapsed()); }
    Whereabouts whereabouts() const;
    /// Applies the limits on waiting, and now and then tries again what has failed. The host calls it a few
    /// times a second.
    void tick();
    /// Tells them who in their group is overdue. Leaving is then the fault of those, and not theirs.
    void setOverduePartners(QList<QPointer<WebParticipant>> partners);

signals:
    /// Their record has grown.
    void progressed(const tacit::Participant& participant);
    void troubled(const std::string& cause);

protected:
    Json page() const override;
    Json clocks() const override;
    SeatSession* seat() const override { return m_seat.get(); }
    Json perform(const std::string& name, const JsonNode& deed) override;
    void noteActivity() override;
    std::chrono::milliseconds holdingTime() const override;

private:
    void followStep();
    const GroupRules& rules() const { return m_session->checked().study.groupRules; }
    std::chrono::milliseconds idleTime() const { return std::chrono::milliseconds(m_idle.elapsed()); }

    StudyPages& m_pages;
    Phrases m_phrases;
    std::unique_ptr<ParticipantSession> m_session;
    std::unique_ptr<SeatSession> m_seat;
    Json m_stepPage;
    Json m_lastPage;
    QElapsedTimer m_onStep;
    /// It runs from their last deed, or from when others began to wait for them if that was later.
    QElapsedTimer m_idle;
    QElapsedTimer m_sinceRetry;
    bool m_isNudged = false;
    QList<QPointer<WebParticipant>> m_overduePartners;
};

} // namespace tacit
