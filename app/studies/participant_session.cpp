#include "studies/participant_session.h"

#include "base/digest.h"
#include "base/text_file.h"
#include "match/live_reading.h"

#include <QDir>

namespace tacit {
namespace {

std::chrono::milliseconds timeTakenBy(Seat seat, const Entry& entry)
{
    return std::chrono::milliseconds(
        entry.timing && entry.timing->seat == seat ? entry.timing->thinkingMs + entry.timing->typingMs : 0);
}

Seed seedNamed(const std::string& name)
{
    return Seed{std::stoull(digestOf(name, 12), nullptr, 16)};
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

std::optional<std::chrono::milliseconds> ParticipantSession::timeLeft() const
{
    return m_deadline.isActive() ? std::optional(m_deadline.remainingTimeAsDuration()) : std::nullopt;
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
