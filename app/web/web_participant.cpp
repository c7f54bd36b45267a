#include "web/web_participant.h"

#include "base/text.h"

namespace tacit {

using namespace std::chrono_literals;

WebParticipant::WebParticipant(std::unique_ptr<ParticipantSession> session, StudyPages& pages)
    : m_pages(pages), m_phrases(session->checked().study.phrases()), m_session(std::move(session))
{
    for (QElapsedTimer* timer : {&m_onStep, &m_idle, &m_sinceRetry}) {
        timer->start();
    }
    // A turn's time must not run out on someone whose browser has not found the host again.
    m_session->setClockStopped(true);
    connect(this, &Visitor::heard, m_session.get(), [this] { m_session->setClockStopped(false); });
    connect(m_session.get(), &ParticipantSession::stepChanged, this, &WebParticipant::followStep);
    connect(m_session.get(), &ParticipantSession::troubleChanged, this, [this] {
        if (const auto& trouble = m_session->trouble()) {
            m_sinceRetry.start();
            emit troubled(trouble->cause);
        }
        update();
    });
}

WebParticipant::WebParticipant(Phrases phrases, Json lastPage, StudyPages& pages)
    : m_pages(pages), m_phrases(std::move(phrases)), m_lastPage(std::move(lastPage))
{
}

void WebParticipant::followStep()
{
    const Participant& own = *m_session->participant();
    m_phrases = m_session->checked().study.phrases();
    m_seat.reset();
    m_onStep.start();
    emit progressed(own);
    update();
    if (m_session->phase() != ParticipantSession::Phase::Underway) {
        m_lastPage = m_pages.ending(m_session->checked().study, own, m_session->earnings());
        return;
    }
    m_stepPage = m_pages.step(*m_session);
    if (m_session->match()) {
        m_seat = m_session->takeSeat();
        connect(m_seat.get(), &Session::changed, this, &WebParticipant::update);
    }
}

Json WebParticipant::page() const
{
    if (!m_lastPage.is_null()) {
        return m_lastPage;
    }
    const auto& trouble = m_session->trouble();
    if (m_stepPage.is_null() || (trouble && !m_seat)) {
        return {{"kind", "wait"},
                {"id", "trouble"},
                {"title", m_phrases.text("game.waiting")},
                {"note", m_phrases.text("web.trouble")}};
    }
    Json shown = m_stepPage;
    // The browser reports activity often enough that nobody who is active can seem idle, and a draft often
    // enough that little of it is missing if the time runs out.
    const auto reportEvery = m_session->timeLeft() ? 1000ms : std::chrono::milliseconds(5s);
    shown.update(
        {{"trouble", trouble.has_value()},
         {"nudge", m_isNudged},
         {"may_leave", true},
         {"let_down", !m_overduePartners.isEmpty()},
         {"report_ms", std::min(reportEvery, std::chrono::milliseconds(rules().idleLimit) / 5).count()}});
    return shown;
}

Json WebParticipant::clocks() const
{
    Json json = Json::object();
    if (const auto left = session() != nullptr ? m_session->timeLeft() : std::nullopt) {
        json["turn"] = left->count();
    }
    if (session() != nullptr && m_session->isInLobby()) {
        json["lobby"] = (rules().lobbyLimit - onStep()).count();
    }
    return json;
}

std::chrono::milliseconds WebParticipant::holdingTime() const
{
    // A proxy may hide that a tab has closed, so those in the lobby show often that they are still there.
    return session() != nullptr && m_session->isInLobby() ? 2s : Visitor::holdingTime();
}

bool WebParticipant::isReadyForGroup() const
{
    return session() != nullptr && m_session->isInLobby() && !m_session->trouble() && !m_session->group() &&
           onStep() < rules().lobbyLimit && isConnected() && sinceHeard() < 4s;
}

bool WebParticipant::isOverdue() const
{
    return session() != nullptr && m_session->keepsOthersWaiting() && idleTime() >= rules().idleLimit;
}

void WebParticipant::setOverduePartners(QList<QPointer<WebParticipant>> partners)
{
    if (std::exchange(m_overduePartners, std::move(partners)).isEmpty() != m_overduePartners.isEmpty()) {
        update();
    }
}

void WebParticipant::noteActivity()
{
    m_idle.start();
}

Json WebParticipant::perform(const std::string& name, const JsonNode& deed)
{
    if (session() == nullptr) {
        return Json::object();
    }
    if (name == "leave") {
        // Someone who gives up on a partner that does not answer is paid like someone whose partner has left.
        const auto overdue = std::exchange(m_overduePartners, {});
        m_session->dropOut(!overdue.isEmpty() || m_session->trouble() ? std::optional(WayOut::PartnerLeft)
                                                                      : std::nullopt);
        for (const QPointer<WebParticipant>& partner : overdue) {
            if (!partner.isNull() && partner->session() != nullptr) {
                partner->session()->dropOut();
            }
        }
    } else if (name == "continue" && m_session->phase() == ParticipantSession::Phase::Underway) {
        std::vector<std::string> values;
        std::ranges::transform(deed.itemsOr("values"), std::back_inserter(values), &JsonNode::text);
        const std::chrono::milliseconds shown(deed["ms"].wholeNumber(0, maxSeed));
        if (const auto* questionnaire = std::get_if<Questionnaire>(&m_session->step().content)) {
            if (Json faults = faultsIn(*questionnaire, m_session->pageOrder(), values, m_phrases);
                !faults.empty()) {
                return {{"faults", std::move(faults)}};
            }
        }
        m_session->finishStep(values, shown);
    }
    return Json::object();
}

void WebParticipant::tick()
{
    if (session() == nullptr) {
        // A reader may still be at work on their last game.
        if (m_session && !m_session->checked().reader) {
            m_session.reset();
        }
        return;
    }
    if (m_session->trouble()) {
        if (m_sinceRetry.hasExpired(std::chrono::milliseconds(20s).count()) && isConnected()) {
            m_sinceRetry.start();
            m_session->retry();
        }
        m_idle.start();
        return;
    }
    if (!m_session->keepsOthersWaiting()) {
        m_idle.start();
    }
    const bool isSentAway = rules().onLeaving != OnLeaving::Wait;
    const auto warning =
        std::min<std::chrono::milliseconds>(60s, std::chrono::milliseconds(rules().idleLimit) / 2);
    if (const bool isNudged = idleTime() >= rules().idleLimit - warning;
        std::exchange(m_isNudged, isNudged) != isNudged) {
        update();
    }
    if (m_session->isInLobby() && onStep() >= rules().lobbyLimit) {
        // Only those who are still there have waited in vain.
        m_session->dropOut(isConnected() ||
                                   sinceHeard() < std::min<std::chrono::milliseconds>(
                                                      90s, std::chrono::milliseconds(rules().lobbyLimit) / 2)
                               ? std::optional(WayOut::NoPartner)
                               : std::nullopt);
    } else if (isSentAway && isOverdue()) {
        m_session->dropOut();
    }
}

Whereabouts WebParticipant::whereabouts() const
{
    const Participant& own = *m_session->participant();
    Whereabouts found{own.key, own.code(), own.group(),
                      {},      {},         std::chrono::duration_cast<std::chrono::seconds>(onStep())};
    if (m_session->phase() == ParticipantSession::Phase::Underway) {
        found.where = m_session->isInLobby() ? "In the lobby" : m_session->step().title;
        if (m_seat) {
            const Game& game = m_session->match()->game();
            found.where =
                fmt::format("{}, {} {} of {}", capitalised(nameOf(*m_seat->viewer())),
                            game.type().info().turnName, std::max(1, game.turn()), game.turnLimit());
        } else if (std::holds_alternative<StudyGame>(m_session->step().content)) {
            found.where += ", waiting for the group";
        }
    }
    const auto since = [](std::chrono::milliseconds time) {
        return fmt::format("{}:{:02}", time / 1min, time / 1s % 60);
    };
    if (m_session->trouble()) {
        found.trouble = capitalised(m_session->trouble()->cause);
    } else if (!isConnected() && sinceHeard() > 5s) {
        found.trouble = "Not connected for " + since(sinceHeard());
    } else if (m_session->keepsOthersWaiting() && idleTime() * 2 >= rules().idleLimit) {
        found.trouble = "Has kept the group waiting for " + since(idleTime());
    }
    return found;
}

} // namespace tacit
