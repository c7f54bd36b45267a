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

ParticipantSession::ParticipantSession(StudyFolder folder, CheckedStudy checked, ParticipantKind kind,
                                       std::string cell)
    : m_folder(std::move(folder)), m_checked(std::move(checked)), m_kind(kind), m_cell(std::move(cell))
{
    m_deadline.setSingleShot(true);
    m_deadline.setTimerType(Qt::PreciseTimer);
    connect(&m_deadline, &QTimer::timeout, this,
            [this] { m_deadlineEndsGame ? m_match->abort(Ending::TimeLimit) : m_match->timeOut(); });
}

ParticipantSession::ParticipantSession(const StudyFolder& folder, const Participant& returning)
    : ParticipantSession(folder, folder.studyOf(returning),
                         returning.isRehearsal ? ParticipantKind::Rehearsal : ParticipantKind::Real)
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
    const auto schedule = std::ranges::find(m_checked.schedules, m_participant->cell, &Schedule::cell);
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
    } else if (m_kind == ParticipantKind::DryRun) {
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
    m_match->setClockStopped(stopped);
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
            m_participant = m_folder.enrol(m_checked, m_kind, m_cell, boxes);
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

void ParticipantSession::finishStep(const std::vector<std::string>& values)
{
    if (m_phase != Phase::Underway || m_trouble || (m_match && m_match->phase() != Match::Phase::Ended)) {
        return;
    }
    StepDone done{m_participant->nextStep(), step().title, step().block, step().levels,
                  m_stepClock.elapsed()};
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

std::string ParticipantSession::farewell() const
{
    const Phrases& phrases = m_checked.study.phrases();
    std::string code = phrases.text("page.code", {{"code", m_participant->code()}});
    if (!m_earnings.payment) {
        return code;
    }
    const Pay& pay = *m_participant->pay;
    const auto money = [&](double amount) {
        return phrases.locale().toString(amount, 'f', 2) + u'\u00a0' + toQString(pay.currency);
    };
    return phrases.text(pay.perPoint > 0 && m_participant->status == Status::Finished
                            ? "page.payment_with_bonus"
                            : "page.payment",
                        {{"total", money(*m_earnings.payment)},
                         {"base", money(pay.base)},
                         {"bonus", money(m_earnings.bonus.value_or(0))}}) +
           "\n\n" + code;
}

void ParticipantSession::end(Phase phase)
{
    if (m_participant->status == Status::Aborted) {
        m_earnings = Earnings::of(*m_participant, {});
    }
    m_phase = phase;
    m_journal.reset();
    emit stepChanged();
}

void ParticipantSession::openStep()
{
    if (m_match) {
        std::exchange(m_match, nullptr)->disconnect(this);
    }
    while (m_participant->nextStep() < std::ssize(m_schedule->steps)) {
        if (const auto* game = std::get_if<StudyGame>(&step().content); game == nullptr || openGame(*game)) {
            m_phase = Phase::Underway;
            m_stepClock.start();
            emit stepChanged();
            m_match ? m_match->proceed() : standIn();
            return;
        }
        record(StepDone{m_participant->nextStep(), step().title, step().block, step().levels});
    }
    if (m_participant->pay) {
        // The games are read before the end is recorded, so that a failure here can be tried again.
        Participant finished = *m_participant;
        finished.status = Status::Finished;
        m_earnings = earningsOf(finished);
    }
    record(Departure{Status::Finished});
    end(Phase::Over);
}

bool ParticipantSession::openGame(const StudyGame& game)
{
    PlannedGame planned =
        game.planned(m_kind == ParticipantKind::DryRun ? std::optional(PlayerSpec{}) : std::nullopt);
    const auto begun = begunGame(*m_participant);
    if (begun && begun->game.ending()) {
        return false;
    }
    planned.header.index = m_participant->nextStep();
    planned.header.study = {m_participant->study,
                            m_participant->version,
                            m_participant->id,
                            m_participant->key,
                            m_participant->nextStep(),
                            step().block,
                            game.role,
                            game.isPractice,
                            step().levels};
    if (m_checked.reader && !m_reader && m_kind != ParticipantKind::DryRun) {
        m_reader = std::make_unique<GameReader>(*m_checked.reader, m_models,
                                                ModelReader::usualJobs(*m_checked.reader));
    }
    m_match = begun ? Match::resume(begun->path, planned.seating, m_models)
                    : Match::start(std::move(planned), QFileInfo(m_participant->path).path(), m_models);
    if (m_kind != ParticipantKind::DryRun) {
        m_match->setSteadyDelay(m_checked.study.replyDelay, game.role);
    }
    if (m_reader) {
        m_reader->retry();
        readAlong(*m_reader, *m_match);
    }
    m_match->setClockStopped(m_isClockStopped);
    m_used = {};
    std::ranges::for_each(m_match->opened().entries,
                          [&](const Entry& entry) { m_used += timeTakenBy(game.role, entry); });
    connect(m_match.get(), &Match::saved, this, [this, role = game.role](const SavedEntry& saved) {
        m_used += timeTakenBy(role, saved.entry);
        m_quietRetries = std::holds_alternative<Event>(saved.entry.content) ? 0 : m_quietRetries;
    });
    connect(m_match.get(), &Match::phaseChanged, this, &ParticipantSession::followMatch);
    return true;
}

std::unique_ptr<SeatSession> ParticipantSession::takeSeat() const
{
    m_match->paceForPeople();
    return std::make_unique<SeatSession>(m_match, std::get<StudyGame>(step().content).role,
                                         SeatUser::Participant, nullptr, m_checked.study.audience);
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
    if (m_match->phase() != Match::Phase::AwaitingPerson || m_match->busySeat() != game.role) {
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
    if (m_kind != ParticipantKind::DryRun) {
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

void ParticipantSession::dropOut()
{
    if (!m_journal) {
        return;
    }
    setTrouble(std::nullopt);
    attempt([this] {
        if (m_match) {
            m_match->disconnect(this);
            m_match->abort();
        }
        m_deadline.stop();
        record(Departure{Status::Aborted});
        end(Phase::Over);
    });
}

} // namespace tacit
