// How a participant's session finds, runs and times their games, alone or with their group.

#include "match/live_reading.h"
#include "studies/participant_session.h"
#include <QFileInfo>

namespace tacit {
namespace {

std::chrono::milliseconds timeTakenBy(Seat seat, const Entry& entry)
{
    return std::chrono::milliseconds(
        entry.timing && entry.timing->seat == seat ? entry.timing->thinkingMs + entry.timing->typingMs : 0);
}

/// The participant's game for this step, if it was begun.
std::optional<Transcript> begunGame(const Participant& participant)
{
    for (const GameListing& game : gamesOf(participant)) {
        if (game.index == participant.nextStep()) {
            return game.read();
        }
    }
    return std::nullopt;
}

} // namespace

PlannedGame ParticipantSession::planGame(const StudyGame& game) const
{
    PlannedGame planned =
        game.planned(m_entrance.kind == ParticipantKind::DryRun ? std::optional(PlayerSpec{}) : std::nullopt);
    planned.header.index = m_participant->nextStep();
    planned.header.study = {m_participant->study,
                            m_participant->version,
                            m_participant->id,
                            m_participant->key,
                            m_participant->nextStep(),
                            step().block,
                            game.role,
                            game.isPractice,
                            step().levels,
                            m_participant->group()};
    return planned;
}

Group::Meeting ParticipantSession::findGame(const StudyGame& game)
{
    PlannedGame planned = planGame(game);
    if (!game.groupSeats.empty()) {
        if (!m_group) {
            throw InputError(m_participant->path, "",
                             "this participant plays in a group, so they go on in their browser");
        }
        return m_group->meet(*m_participant, game, std::move(planned), m_models);
    }
    const auto begun = begunGame(*m_participant);
    if (begun && begun->game.ending()) {
        return {Group::Meeting::State::Played};
    }
    return {Group::Meeting::State::Playing,
            begun ? Match::resume(begun->path, planned.seating, m_models)
                  : Match::start(std::move(planned), QFileInfo(m_participant->path).path(), m_models),
            true};
}

void ParticipantSession::playIn(const Group::Meeting& meeting, const StudyGame& game)
{
    if (meeting.match == m_match) {
        return;
    }
    if (const auto earlier = std::exchange(m_match, meeting.match)) {
        earlier->disconnect(this);
    }
    m_hasStandIn = meeting.hasStandIn;
    if (meeting.isNew && m_entrance.kind != ParticipantKind::DryRun) {
        std::vector<Seat> seats;
        std::ranges::copy_if(allOf<Seat>(), std::back_inserter(seats), [this](Seat own) {
            return m_match->opened().header.study->hasParticipantIn(own);
        });
        m_match->seatParticipants(seats, m_checked.study.replyDelay);
        if (m_checked.reader) {
            if (!m_reader) {
                m_reader = std::make_unique<GameReader>(*m_checked.reader, m_models,
                                                        ModelReader::usualJobs(*m_checked.reader));
            }
            m_reader->retry();
            readAlong(*m_reader, *m_match);
        }
    }
    if (game.groupSeats.empty()) {
        m_match->setClockStopped(m_isClockStopped);
    }
    std::ranges::for_each(m_match->opened().entries,
                          [&](const Entry& entry) { m_used += timeTakenBy(seat(), entry); });
    connect(m_match.get(), &Match::saved, this, [this, role = seat()](const SavedEntry& saved) {
        m_used += timeTakenBy(role, saved.entry);
        m_quietRetries = std::holds_alternative<Event>(saved.entry.content) ? 0 : m_quietRetries;
    });
    connect(m_match.get(), &Match::phaseChanged, this, &ParticipantSession::followMatch);
    emit stepChanged();
    m_match->begin();
    followMatch();
}

std::unique_ptr<SeatSession> ParticipantSession::takeSeat() const
{
    m_match->paceForPeople();
    return std::make_unique<SeatSession>(m_match, seat(), SeatUser::Participant, nullptr,
                                         m_checked.study.audience);
}

std::unique_ptr<LocalGame> ParticipantSession::takeHandPlayedSeats() const
{
    const auto* game = m_phase == Phase::Underway ? std::get_if<StudyGame>(&step().content) : nullptr;
    return game != nullptr && !game->handPlayedSeats().empty()
               ? std::make_unique<LocalGame>(m_match, game->handPlayedSeats())
               : nullptr;
}

void ParticipantSession::followClock()
{
    using namespace std::chrono;
    const auto& game = std::get<StudyGame>(step().content);
    if (m_match->phase() != Match::Phase::AwaitingPerson || m_match->busySeat() != seat()) {
        m_deadline.stop();
        m_stoppedAt.reset();
    } else if (!m_deadline.isActive() && !m_isClockStopped &&
               (game.turnSeconds > 0 || game.gameMinutes > 0)) {
        const milliseconds ofGame = std::max<milliseconds>(minutes(game.gameMinutes) - m_used, {});
        m_deadlineEndsGame =
            game.gameMinutes > 0 && (game.turnSeconds == 0 || ofGame <= seconds(game.turnSeconds));
        m_deadline.start(m_deadlineEndsGame ? ofGame : seconds(game.turnSeconds));
    }
}

void ParticipantSession::followMatch()
{
    constexpr int mostQuietRetries = 2;
    followClock();
    if (m_match->phase() == Match::Phase::Ended) {
        standIn();
    } else if (m_match->phase() != Match::Phase::Interrupted) {
        setTrouble(m_failedWork ? m_trouble : std::nullopt);
    } else if (m_match->interruptionIsItsOwn() && m_quietRetries++ < mostQuietRetries) {
        // A reply that was cut off is asked for again before the experimenter is troubled.
        QTimer::singleShot(0, m_match.get(), &Match::proceed);
    } else {
        setTrouble(Trouble{m_match->interruption(), m_match->hasUnsaved()});
    }
}

std::optional<std::chrono::milliseconds> ParticipantSession::timeLeft() const
{
    return m_deadline.isActive() ? std::optional(m_deadline.remainingTimeAsDuration()) : std::nullopt;
}

void ParticipantSession::setClockStopped(bool stopped)
{
    if (std::exchange(m_isClockStopped, stopped) == stopped || !m_match || m_phase != Phase::Underway) {
        return;
    }
    if (std::get<StudyGame>(step().content).groupSeats.empty()) {
        m_match->setClockStopped(stopped);
    }
    if (stopped) {
        m_stoppedAt = timeLeft();
        m_deadline.stop();
    } else if (m_stoppedAt) {
        m_deadline.start(*std::exchange(m_stoppedAt, std::nullopt));
    } else {
        followClock();
    }
}

void ParticipantSession::join(std::shared_ptr<Group> group)
{
    m_group = std::move(group);
    // Queued, because one member's step must be done before another's follows from it.
    connect(m_group.get(), &Group::changed, this, &ParticipantSession::followGroup, Qt::QueuedConnection);
    attempt([this] {
        if (!m_participant->grouping) {
            Grouping grouping = m_group->grouping();
            const auto own = std::ranges::find(m_checked.schedules, grouping.cell, &Schedule::cell);
            grouping.role = own == m_checked.schedules.end() ? grouping.role : own->roleAt(place());
            record(grouping);
            takeCell();
        }
        if (m_phase == Phase::Underway) {
            openStep();
        }
    });
}

void ParticipantSession::followGroup()
{
    const auto* game = m_phase == Phase::Underway ? std::get_if<StudyGame>(&step().content) : nullptr;
    const auto ending = m_match ? m_match->game().ending() : std::nullopt;
    if (game == nullptr || game->groupSeats.empty() || m_failedWork ||
        (ending && ending != Ending::Aborted)) {
        return;
    }
    attempt([this, game] {
        if (const Group::Meeting meeting = findGame(*game); meeting.state == Group::Meeting::State::Playing) {
            playIn(meeting, *game);
        } else if (meeting.state != Group::Meeting::State::Waiting) {
            openStep();
        }
    });
}

bool ParticipantSession::keepsOthersWaiting() const
{
    if (m_phase != Phase::Underway || !m_group || m_trouble || m_group->membersUnderWay() < 2) {
        return false;
    }
    const auto* game = std::get_if<StudyGame>(&step().content);
    if (game == nullptr || game->groupSeats.empty() || !m_match || m_match->game().ending()) {
        return m_group->waitsFor(*m_participant);
    }
    const std::set<Seat>& wentOn = m_match->seatsThatWentOn();
    return m_match->openRequestOf(seat()) || m_match->seatOutOfTime() == seat() ||
           (!wentOn.empty() && !wentOn.contains(seat()));
}

} // namespace tacit
