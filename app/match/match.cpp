#include "match/match.h"

#include "models/reply_ending.h"
#include "players/person_player.h"
#include "record/seat_record.h"

namespace tacit {
namespace {

void requireEverySeat(const Transcript& transcript)
{
    std::vector<Seat> needed = transcript.game.state().seats();
    if (const auto awaited = transcript.game.awaitedSeat()) {
        needed.push_back(*awaited);
    }
    for (const Seat seat : needed) {
        if (!transcript.header.seats.contains(seat)) {
            throw InputError(transcript.path, atLine(1),
                             fmt::format("nobody sits in the seat {}", nameOf(seat)));
        }
    }
}

/// The first release left out a setting that a model refused. Such a game goes on without it.
void leaveOutWhatWasDropped(const Transcript& transcript, Seating& seating)
{
    for (const auto& [seat, record] : seatRecordsOf(transcript)) {
        if (const auto spec = seating.find(seat); spec != seating.end() && !record.effort.empty()) {
            ModelProfile& profile = spec->second.profile;
            profile.temperature = record.temperature == "default" ? std::nullopt : profile.temperature;
            profile.effort = record.effort == "default" ? Effort::Default : profile.effort;
            profile.tools = record.tools == "off" ? ToolUse::Off : profile.tools;
        }
    }
}

} // namespace

std::unique_ptr<Player> Match::PlayerFactory::makePlayer(const Header& header, Seat seat)
{
    return seating.at(seat).makePlayer(
        {playable(header.game()), seat, header.seed(), header.seats.at(seat).persona, earlierCalls[seat]},
        run);
}

Match::Players Match::PlayerFactory::makePlayers(const Header& header)
{
    Players players;
    for (const auto& [seat, spec] : seating) {
        players[seat] = makePlayer(header, seat);
    }
    return players;
}

void Match::PlayerFactory::recallParentOf(const Header& header)
{
    const Fork fork = header.fork.value_or(Fork{});
    for (const auto& [seat, replies] : fork.repliesUsed) {
        earlierCalls[seat].replies = replies;
    }
}

std::unique_ptr<Match> Match::start(PlannedGame game, const QString& folder, std::shared_ptr<ModelRun> run)
{
    PlayerFactory factory{std::move(game.seating), std::move(run)};
    factory.recallParentOf(game.header);
    // The players are made first, so that a broken script or prompt leaves no empty transcript behind.
    Players players = factory.makePlayers(game.header);
    return std::unique_ptr<Match>(
        new Match(std::make_unique<Recorder>(std::move(game.header), folder, game.opening),
                  std::move(factory), std::move(players)));
}

std::unique_ptr<Match> Match::start(const GamePlan& plan, int index, const QString& folder,
                                    std::shared_ptr<ModelRun> run)
{
    return start({plan.headerFor(index), plan.seating()}, folder, std::move(run));
}

std::unique_ptr<Match> Match::resume(const QString& transcriptPath, std::shared_ptr<ModelRun> run,
                                     const ModelOptions& changes)
{
    return resume(std::make_unique<Recorder>(readTranscript(transcriptPath)), std::nullopt, std::move(run),
                  changes);
}

std::unique_ptr<Match> Match::resume(std::unique_ptr<Recorder> recorder, std::optional<History> history,
                                     std::shared_ptr<ModelRun> run, const ModelOptions& changes)
{
    PlayerFactory factory{{}, std::move(run)};
    for (const auto& [seat, occupant] : recorder->opened().header.seats) {
        PlayerSpec& spec = factory.seating[seat] = PlayerSpec::of(occupant);
        const ModelProfile began = spec.profile;
        spec.setOptions(changes);
        ModelProfile kept = spec.profile;
        kept.keepWayOfPlayingOf(began);
        // The transcript would go on naming the options that the game began with.
        if (spec.kind == PlayerKind::Model && kept != spec.profile) {
            throw InputError(recorder->opened().path, "",
                             "a game keeps the temperature, effort, tools and reply form that it began with. "
                             "Start a new game to change them");
        }
    }
    auto match = resume(std::move(recorder), std::move(factory));
    if (history) {
        match->m_feed = std::make_shared<HistoryFeed>(std::move(*history));
    }
    return match;
}

std::unique_ptr<Match> Match::resume(const QString& transcriptPath, Seating seating,
                                     std::shared_ptr<ModelRun> run)
{
    return resume(std::make_unique<Recorder>(readTranscript(transcriptPath)),
                  PlayerFactory{std::move(seating), std::move(run)});
}

std::unique_ptr<Match> Match::resume(std::unique_ptr<Recorder> recorder, PlayerFactory factory)
{
    const Transcript& transcript = recorder->opened();
    requireEverySeat(transcript);
    leaveOutWhatWasDropped(transcript, factory.seating);
    factory.recallParentOf(transcript.header);
    factory.run->setEarlierCost(transcript.header.id.text, 0);
    for (const Entry& entry : transcript.entries) {
        if (const auto* call = std::get_if<ModelCall>(&entry.content);
            call != nullptr && factory.seating.contains(call->seat)) {
            factory.earlierCalls[call->seat].add(*call);
            if (const PlayerSpec& spec = factory.seating[call->seat]; isCalled(spec.kind)) {
                factory.run->note(spec.profile, *call);
            }
        } else if (std::holds_alternative<Event>(entry.content)) {
            std::ranges::for_each(factory.earlierCalls, [](auto& held) { held.second.unused.clear(); });
        }
    }
    Players players = factory.makePlayers(transcript.header);
    recorder->queue(Resumption{.prompts = recordedHashes(transcript.game.type(), factory.seating)},
                    Durability::Flushed);
    recorder->save();
    return std::unique_ptr<Match>(new Match(std::move(recorder), std::move(factory), std::move(players)));
}

Match::Match(std::unique_ptr<Recorder> recorder, PlayerFactory factory, Players&& players)
    : m_recorder(std::move(recorder)), m_factory(std::move(factory))
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Match::advance);
    connect(&m_lastSync, &QFutureWatcherBase::finished, this, &Match::advance);
    for (auto& [place, player] : players) {
        m_lastMessages[place] = opened().lastMessagesOf(place);
        seat(place, std::move(player));
    }
}

std::shared_ptr<HistoryFeed> Match::feed()
{
    if (!m_feed) {
        m_feed = std::make_shared<HistoryFeed>(m_hasSaved ? History(readTranscript(opened().path))
                                                          : History(opened()));
    }
    return m_feed;
}

void Match::paceForPeople()
{
    // Someone who waits for their turn needs only to see that the others spoke in order.
    m_pace = std::chrono::milliseconds(300);
    m_pausesAfterTurns = game().type().info().showsFeedback;
}

void Match::seat(Seat seat, std::unique_ptr<Player> player)
{
    connect(player.get(), &Player::acted, this, &Match::takeAction);
    connect(player.get(), &Player::called, this, &Match::noteCall);
    connect(player.get(), &Player::failed, this, &Match::noteFailure);
    connect(player.get(), &Player::delayed, this, &Match::noteDelay);
    connect(player.get(), &Player::streamed, this, [this](Tag tag, const ModelReply& soFar) {
        noteDelay(tag, {});
        if (isCurrent(tag)) {
            emit streamed(*m_busySeat, soFar);
        }
    });
    m_players[seat] = std::move(player);
}

/// Makes a player again if its token cap, a limit or its key has been changed, under Models or for more room.
/// The model, its address and the options that decide how it plays never change.
void Match::pickUpMendedProfiles()
{
    for (const auto& [place, occupant] : opened().header.seats) {
        const PlayerSpec& seated = m_factory.seating.at(place);
        PlayerSpec spec = seated;
        if (const ModelProfile saved = PlayerSpec::of(occupant).profile; !saved.name.empty()) {
            spec.profile = saved;
            spec.profile.keepWayOfPlayingOf(seated.profile);
        }
        spec.setOptions(isCalled(spec.kind) ? m_raised[spec.profile.playerText()] : ModelOptions{});
        if (spec.profile != seated.profile && m_busySeat != place) {
            PlayerFactory mended = m_factory;
            mended.seating[place] = spec;
            seat(place, mended.makePlayer(opened().header, place));
            m_factory = std::move(mended);
        }
    }
}

bool Match::canSkipReply() const
{
    using enum FaultKind;
    return m_phase == Phase::Interrupted && m_fault &&
           std::ranges::count(std::array{TokenCap, ContextOverflow, Deadline, TooLarge, Stopped},
                              m_fault->kind) > 0;
}

ModelOptions Match::moreRoom() const
{
    return canSkipReply() ? optionsForMoreRoom(m_factory.seating.at(*game().awaitedSeat()).profile,
                                               m_fault->kind, m_lastReplyTokens)
                          : ModelOptions{};
}

void Match::proceedWithMoreRoom()
{
    for (const auto& option : moreRoom()) {
        m_raised[m_factory.seating.at(*game().awaitedSeat()).profile.playerText()].push_back(option);
    }
    proceed();
}

void Match::skipReply()
{
    if (canSkipReply()) {
        m_fault.reset();
        m_pauseWanted = false;
        m_busySeat = game().awaitedSeat();
        commit(Unreadable{}, std::nullopt);
    }
}

Durability Match::durabilityFor(Seat seat) const
{
    return isIrreplaceable(kindOf(seat)) ? Durability::Synced : Durability::Flushed;
}

void Match::setPhase(Phase phase)
{
    m_phase = phase;
    emit phaseChanged();
}

void Match::interrupt(const std::string& cause, std::optional<Fault> fault)
{
    m_timer.stop();
    m_fault = std::move(fault);
    m_interruption = cause;
    setPhase(Phase::Interrupted);
}

bool Match::save()
{
    if (!m_recorder->hasUnsaved()) {
        return true;
    }
    try {
        // The pointer is copied first: a feed that a slot makes during this loop reads all these entries from
        // the file, and must not be given them again.
        const auto feed = m_feed;
        for (const SavedEntry& entry : m_recorder->save()) {
            m_hasSaved = true;
            if (feed) {
                feed->add(entry);
            }
            emit saved(entry);
        }
        return true;
    } catch (const StorageError& error) {
        interrupt(error.what());
        return false;
    }
}

void Match::proceed()
{
    if (m_phase == Phase::Ended) {
        return;
    }
    try {
        if (m_phase == Phase::Interrupted) {
            pickUpMendedProfiles();
        }
    } catch (const InputError& error) {
        interrupt(error.what());
        return;
    }
    m_pauseWanted = m_seatOutOfTime.has_value();
    m_timer.start(0);
    setPhase(m_phase == Phase::AwaitingPerson ? m_phase : Phase::Running);
}

void Match::begin()
{
    const std::vector<Event> events = opened().events();
    const bool awaitsGoingOn = m_pausesAfterTurns && !events.empty() &&
                               std::holds_alternative<TurnEnded>(events.back()) &&
                               game().turn() < game().turnLimit();
    if (!std::exchange(m_hasBegun, true) && !awaitsGoingOn) {
        proceed();
    }
}

void Match::goOn(Seat seat)
{
    m_wentOn.insert(seat);
    if (std::ranges::all_of(m_participants, [this](Seat own) { return m_wentOn.contains(own); })) {
        proceed();
    } else {
        emit phaseChanged();
    }
}

void Match::pause()
{
    m_pauseWanted = true;
    m_stepWanted = false;
    if (m_phase == Phase::Running) {
        m_timer.start(0);
    }
    emit phaseChanged();
}

void Match::step()
{
    if (m_phase == Phase::Ended) {
        return;
    }
    proceed();
    m_pauseWanted = true;
    m_stepWanted = !m_busySeat;
    emit phaseChanged();
}

void Match::abort(Ending ending)
{
    m_timedOut = ending == Ending::TimeLimit;
    auto timing = m_phase == Phase::AwaitingPerson ? timingSoFar() : std::nullopt;
    if (timing) {
        timing->unsent = m_draft;
    }
    if (m_busySeat) {
        m_players.at(*std::exchange(m_busySeat, std::nullopt))->cancel();
    }
    m_timer.stop();
    m_delay.clear();
    if (!save()) {
        return;
    }
    if (!game().ending()) {
        m_recorder->queue(Event(GameEnded{ending}), Durability::Synced, timing);
    }
    advance();
}

void Match::noteInput()
{
    if (m_phase == Phase::AwaitingPerson && !m_firstInputMs) {
        m_firstInputMs = elapsedMs();
    }
}

void Match::setClockStopped(bool stopped)
{
    m_earlierMs = m_busySeat ? elapsedMs() : 0;
    m_isClockStopped = stopped;
    m_clock.start();
}

void Match::timeOut()
{
    if (m_phase == Phase::AwaitingPerson) {
        m_timedOut = true;
        m_seatOutOfTime = m_busySeat;
        m_pauseWanted = true;
        const Seat seat = *m_busySeat;
        offer(seat, *openRequestOf(seat),
              game().observe(seat).objectionTo(Pass{}) ? Action(Unreadable{}) : Pass{});
    }
}

void Match::acknowledgeTimeout()
{
    m_seatOutOfTime.reset();
    proceed();
}

std::optional<RequestId> Match::openRequestOf(Seat seat) const
{
    return m_phase == Phase::AwaitingPerson && m_busySeat == seat
               ? std::optional(RequestId{game().eventCount()})
               : std::nullopt;
}

std::optional<std::string> Match::offer(Seat seat, RequestId request, const Action& action,
                                        std::optional<ScreenTimes> times)
{
    if (const auto open = openRequestOf(seat); open != request) {
        return open ? "that turn is over" : "it is not your turn";
    }
    m_screenTimes = times;
    auto objection = static_cast<PersonPlayer&>(*m_players.at(seat)).offer(action);
    m_screenTimes.reset();
    return objection;
}

/// Ends the match once its last lines have reached the disk. No later write would reveal that they had failed
/// to.
void Match::finish()
{
    if (const auto sync = m_recorder->pendingSync()) {
        m_lastSync.setFuture(*sync);
        setPhase(Phase::Running);
        return;
    }
    try {
        m_recorder->confirm();
    } catch (const StorageError& error) {
        interrupt(error.what());
        return;
    }
    if (m_phase != Phase::Ended) {
        setPhase(Phase::Ended);
    }
}

void Match::advance()
{
    while (save() && !m_busySeat) {
        if (game().ending()) {
            finish();
            return;
        }
        const auto event = game().automaticEvent();
        const bool ends = event && std::holds_alternative<GameEnded>(*event);
        if (m_pauseWanted && !m_stepWanted && !ends) {
            setPhase(Phase::Paused);
            return;
        }
        if (event) {
            m_recorder->queue(*event, Durability::Flushed);
        } else {
            m_stepWanted = false;
            ask(*game().awaitedSeat());
        }
    }
}

void Match::ask(Seat seat)
{
    m_tag = Tag{static_cast<quint64>(m_tag) + 1};
    m_busySeat = seat;
    m_clock.start();
    m_earlierMs = 0;
    m_firstInputMs.reset();
    m_timedOut = false;
    m_draft.clear();
    m_players.at(seat)->request(m_tag, game().observe(seat));
    setPhase(kindOf(seat) == PlayerKind::Person ? Phase::AwaitingPerson : Phase::Running);
}

void Match::noteFailure(Tag tag, const Fault& fault)
{
    if (!isCurrent(tag)) {
        return;
    }
    noteDelay(tag, {});
    m_busySeat.reset();
    m_recorder->queue(Interruption{fault.message}, Durability::Flushed);
    if (save()) {
        interrupt(fault.message, fault);
    }
}

void Match::noteDelay(Tag tag, const std::string& reason)
{
    if (isCurrent(tag) && std::exchange(m_delay, reason) != reason) {
        emit phaseChanged();
    }
}

void Match::noteCall(Tag tag, const std::vector<ChatMessage>& messages, const ChatResult& result)
{
    if (!isCurrent(tag)) {
        return;
    }
    const Seat seat = *m_busySeat;
    ModelCall call =
        result.logged(game().turn(), seat, MessageDelta::between(m_lastMessages[seat], messages));
    m_factory.earlierCalls[seat].add(call);
    m_lastReplyTokens = call.reply.outputTokens;
    m_recorder->queue(std::move(call), durabilityFor(seat));
    m_lastMessages[seat] = messages;
    save();
    // What was streamed of this attempt is not part of the next.
    emit streamed(seat, {});
}

std::optional<Timing> Match::timingSoFar() const
{
    if (!m_busySeat || kindOf(*m_busySeat) != PlayerKind::Person) {
        return std::nullopt;
    }
    if (m_screenTimes) {
        return Timing{*m_busySeat, m_screenTimes->thinkingMs, m_screenTimes->typingMs};
    }
    const int elapsed = elapsedMs();
    const int thinking = m_firstInputMs.value_or(elapsed);
    return Timing{*m_busySeat, thinking, elapsed - thinking, m_timedOut, m_timedOut ? m_draft : ""};
}

void Match::takeAction(Tag tag, const Action& action)
{
    if (!isCurrent(tag)) {
        return;
    }
    const auto timing = timingSoFar();
    const auto wait = m_steadyDelay - std::chrono::milliseconds(elapsedMs());
    if (std::ranges::count(m_participants, m_busySeat) > 0 || wait.count() <= 0) {
        commit(action, timing);
        return;
    }
    QTimer::singleShot(wait, Qt::PreciseTimer, this, [=, this] {
        if (isCurrent(tag)) {
            commit(action, timing);
        }
    });
    if (m_phase == Phase::AwaitingPerson) {
        setPhase(Phase::Running);
    }
}

void Match::commit(const Action& action, std::optional<Timing> timing)
{
    const Seat seat = *std::exchange(m_busySeat, std::nullopt);
    m_delay.clear();
    m_factory.earlierCalls[seat].unused.clear();
    const auto events = game().eventsFor(action);
    if (!events) {
        interrupt(fmt::format("{} chose an action that is not allowed: {}", nameOf(seat), events.error()));
        return;
    }
    for (const Event& event : *events) {
        m_recorder->queue(event, durabilityFor(seat), std::exchange(timing, std::nullopt));
    }
    if (const auto* say = std::get_if<Say>(&action); say != nullptr && say->designed) {
        m_recorder->noteDesign(std::get<Utterance>(events->front()).number, *say->designed);
    }
    const bool endsTurn = std::holds_alternative<TurnEnded>(events->back());
    m_pauseWanted = m_pauseWanted || (endsTurn && m_pausesAfterTurns);
    m_wentOn.clear();
    if (save()) {
        m_timer.start(m_pauseWanted ? std::chrono::milliseconds(0) : m_pace * (endsTurn ? 2 : 1));
        setPhase(Phase::Running);
    }
}

} // namespace tacit
