#include "studies/participant_session.h"

#include "base/digest.h"
#include "base/text_file.h"

#include <QDir>

namespace tacit {
namespace {

Seed seedNamed(const std::string& name)
{
    return Seed{std::stoull(digestOf(name, 12), nullptr, 16)};
}

} // namespace

ParticipantSession::ParticipantSession(StudyFolder folder, CheckedStudy checked, Entrance entrance)
    : m_folder(std::move(folder)), m_checked(std::move(checked)), m_entrance(std::move(entrance))
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { m_deadlineEndsGame ? m_match->abort(Ending::TimeLimit) : m_match->timeOut(); });
}

ParticipantSession::ParticipantSession(const StudyFolder& folder, const Participant& returning)
    : ParticipantSession(folder, folder.studyOf(returning),
                         {returning.isRehearsal ? ParticipantKind::Rehearsal : ParticipantKind::Real})
{
    // The record is read again once it is locked, in case another copy of Tacit has added to it.
    std::vector<std::string> warnings;
    m_journal.emplace(returning.path);
    m_participant = Participant::read(returning.path, warnings);
    if (m_participant->status != Status::Interrupted || m_participant->isStandIn) {
        throw InputError(returning.path, "", "this participant cannot go on");
    }
    takeCell();
    record(Break{m_participant->nextStep()});
}

void ParticipantSession::takeCell()
{
    // Any schedule will do before the lobby.
    const auto schedule = m_participant->cell.empty()
                              ? m_checked.schedules.begin()
                              : std::ranges::find(m_checked.schedules, m_participant->cell, &Schedule::cell);
    if (schedule == m_checked.schedules.end()) {
        throw InputError(m_participant->path, atLine(1), "the study has no such cell");
    }
    m_schedule = &*schedule;
}

void ParticipantSession::start()
{
    if (m_phase != Phase::Consent) {
        return;
    }

    if (m_participant) {
        attempt([this] { openStep(); });
    } else if (m_entrance.kind == ParticipantKind::DryRun) {
        consent(true, std::vector(m_checked.study.consentBoxes.size(), true));
    } else {
        emit stepChanged();
    }
}

void ParticipantSession::attempt(const std::function<void()>& work)
{
    try {
        work();
    } catch (const std::runtime_error& error) {
        m_failedWork = work;
        setTrouble(Trouble{error.what(), dynamic_cast<const StorageError*>(&error) != nullptr});
    }
}

void ParticipantSession::setTrouble(std::optional<Trouble> trouble)
{
    if (trouble || m_trouble) {
        m_trouble = std::move(trouble);
        emit troubleChanged();
    }
}

void ParticipantSession::retry()
{
    setTrouble(std::nullopt);
    if (const auto work = std::exchange(m_failedWork, nullptr)) {
        attempt(work);
    } else if (m_match && m_match->phase() == Match::Phase::Interrupted) {
        m_match->proceed();
    }
}

void ParticipantSession::record(const ParticipantEvent& event)
{
    const QDateTime now = QDateTime::currentDateTimeUtc();
    m_journal->append(lineOf(event, now), Durability::Synced);
    m_participant->apply(event, now);
    if (m_group) {
        m_group->note(*m_participant);
    }
}

void ParticipantSession::consent(bool agrees, const std::vector<bool>& ticks)
{
    if (m_phase != Phase::Consent || m_trouble) {
        return;
    }
    if (!agrees) {
        m_phase = Phase::Declined;
        emit stepChanged();
        return;
    }
    std::vector<ConsentBox> boxes = m_checked.study.consentBoxes;
    for (std::size_t index = 0; index < boxes.size(); ++index) {
        boxes[index].isTicked = index < ticks.size() && ticks[index];
        if (!boxes[index].isTicked && !boxes[index].isOptional) {
            return;
        }
    }
    attempt([this, boxes] {
        if (!m_participant) {
            m_participant = m_folder.enrol(m_checked, m_entrance, boxes);
        }
        // The study is loaded from its frozen copy, so that an edit made meanwhile cannot reach this
        // participant.
        CheckedStudy frozen = m_folder.studyOf(*m_participant);
        if (!frozen.callsTheSameAs(m_checked)) {
            throw InputError(m_folder.path(), "",
                             "the kept copy of this version has other partners than the study");
        }
        m_checked = std::move(frozen);
        m_journal.emplace(m_participant->path);
        takeCell();
        attempt([this] { openStep(); });
    });
}

void ParticipantSession::finishStep(const std::vector<std::string>& values,
                                    std::optional<std::chrono::milliseconds> shown)
{
    if (m_phase != Phase::Underway || m_trouble || isInLobby() ||
        (std::holds_alternative<StudyGame>(step().content) &&
         (!m_match || m_match->phase() != Match::Phase::Ended))) {
        return;
    }
    StepDone done{.step = m_participant->nextStep(),
                  .title = step().title,
                  .block = step().block,
                  .levels = step().levels,
                  .milliseconds = shown ? shown->count() : m_stepClock.elapsed(),
                  .hadStandIn = m_match && m_hasStandIn};
    if (const auto* questionnaire = std::get_if<Questionnaire>(&step().content);
        questionnaire != nullptr &&
        !questionnaire->answer(done, values, pageOrder(), m_checked.study.phrases())) {
        return;
    }
    attempt([this, done] {
        record(done);
        done.screenedOutBy.empty() ? attempt([this] { openStep(); }) : end(Phase::ScreenedOut);
    });
}

PageOrder ParticipantSession::pageOrder() const
{
    const Seed seed = seedNamed(m_participant->key);
    return std::get<Questionnaire>(step().content)
        .orderFor({seed, Purpose::Assignment, m_participant->nextStep()});
}

void ParticipantSession::end(Phase phase)
{
    if (phase == Phase::ScreenedOut) {
        m_earnings = Earnings::of(*m_participant, {});
    }
    m_phase = phase;
    m_journal.reset();
    emit stepChanged();
}

void ParticipantSession::depart(Departure departure)
{
    if (m_match) {
        std::exchange(m_match, nullptr)->disconnect(this);
    }
    m_deadline.stop();
    if (m_participant->pay) {
        // The games are read before the end is recorded, so that a failure here can be tried again.
        Participant gone = *m_participant;
        gone.apply(departure, QDateTime::currentDateTimeUtc());
        m_earnings = gone.isDropout() ? Earnings::of(gone, {}) : earningsOf(gone);
    }
    record(departure);
    end(Phase::Over);
}

void ParticipantSession::openStep()
{
    using enum Group::Meeting::State;
    if (m_match) {
        std::exchange(m_match, nullptr)->disconnect(this);
    }
    m_used = {};
    while (m_participant->nextStep() < std::ssize(m_schedule->steps)) {
        const auto* game = std::get_if<StudyGame>(&step().content);
        const auto* page = std::get_if<StudyStep::Text>(&step().content);
        const Group::Meeting meeting = game != nullptr ? findGame(*game) : Group::Meeting{};
        if (meeting.state == BrokenUp) {
            depart({Status::Aborted, WayOut::PartnerLeft});
            return;
        }
        const bool isLobby = std::holds_alternative<StudyStep::Lobby>(step().content);
        if (meeting.state != Played && !(isLobby && m_group) &&
            (page == nullptr || !page->at(place()).empty())) {
            m_phase = Phase::Underway;
            m_stepClock.start();
            if (meeting.state == Playing) {
                playIn(meeting, *game);
            } else {
                emit stepChanged();
                standIn();
            }
            return;
        }
        const bool hasWaited = isLobby && m_phase == Phase::Underway;
        record(StepDone{.step = m_participant->nextStep(),
                        .title = step().title,
                        .block = step().block,
                        .levels = step().levels,
                        .milliseconds = hasWaited ? m_stepClock.elapsed() : 0,
                        .hadStandIn = meeting.hasStandIn});
    }
    depart({Status::Finished});
}

void ParticipantSession::standIn()
{
    if (m_entrance.kind != ParticipantKind::DryRun) {
        return;
    }
    std::vector<std::string> values;
    if (const auto* questionnaire = std::get_if<Questionnaire>(&step().content)) {
        const Seed seed = seedNamed(m_participant->id);
        values = questionnaire->madeUpValues({seed, Purpose::Assignment, m_participant->nextStep()},
                                             m_checked.study.phrases().locale());
    }
    QTimer::singleShot(0, this, [this, values, at = m_participant->nextStep()] {
        if (m_participant->nextStep() == at) {
            finishStep(values);
        }
    });
}

void ParticipantSession::dropOut(std::optional<WayOut> cause)
{
    if (!m_journal) {
        return;
    }
    setTrouble(std::nullopt);
    m_failedWork = nullptr;
    attempt([this, cause] {
        // The group decides what becomes of a game that it shares, and needs the match until then.
        const std::shared_ptr<Match> match = m_match;
        if (match && std::get<StudyGame>(step().content).groupSeats.empty()) {
            match->disconnect(this);
            match->abort();
        }
        depart({Status::Aborted, cause});
    });
}

std::string describePayment(const Participant& participant, const Earnings& earnings, const Phrases& phrases)
{
    if (!earnings.payment) {
        return {};
    }
    const Pay& pay = *participant.pay;
    const auto money = [&](double amount) {
        return phrases.locale().toString(amount, 'f', 2) + u'\u00a0' + toQString(pay.currency);
    };
    const bool hasBonus = pay.perPoint > 0 && (participant.status == Status::Finished ||
                                               participant.cause == WayOut::PartnerLeft);
    return phrases.text(hasBonus ? "page.payment_with_bonus" : "page.payment",
                        {{"total", money(*earnings.payment)},
                         {"base", money(pay.base)},
                         {"bonus", money(earnings.bonus.value_or(0))}});
}

} // namespace tacit
