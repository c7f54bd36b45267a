#pragma once

#include "match/game_plan.h"
#include "match/history_feed.h"
#include "match/recorder.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QTimer>

namespace tacit {

/// All that is needed to start a game.
struct PlannedGame {
    Header header;
    Seating seating;
    Opening opening;
};

/// Names one chance for a person to act, so that an action that is sent twice or too late is refused. Its
/// value is the number of events so far, so it stays valid after a restart.
enum class RequestId : int {};

/// How long a person took over an action, by the clock of their own screen.
struct ScreenTimes {
    int thinkingMs = 0;
    int typingMs = 0;
};

/// Runs one game on the event loop, and owns its players and its recorder. It asks each seat in turn, and
/// saves what happens before telling anyone.
class Match : public QObject {
    Q_OBJECT
public:
    enum class Phase : std::uint8_t {
        Running,
        AwaitingPerson,
        Paused,
        /// A service or the disk failed. `proceed` tries again.
        Interrupted,
        Ended,
    };

    /// `start` and `resume` may throw InputError or StorageError. The match is paused until `proceed`.
    static std::unique_ptr<Match> start(PlannedGame game, const QString& folder,
                                        std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>());
    static std::unique_ptr<Match> start(const GamePlan& plan, int index, const QString& folder,
                                        std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>());
    static std::unique_ptr<Match> resume(const QString& transcriptPath,
                                         std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>(),
                                         const ModelOptions& changes = {});
    /// Resumes from a recorder, which may have been opened on a worker thread. If `history` is given, the
    /// feed starts from it.
    static std::unique_ptr<Match> resume(std::unique_ptr<Recorder> recorder, std::optional<History> history,
                                         std::shared_ptr<ModelRun> run = std::make_shared<ModelRun>(),
                                         const ModelOptions& changes = {});
    /// Resumes with `seating` in place of the recorded players. They are the same players, but on a cluster
    /// their address may have changed.
    static std::unique_ptr<Match> resume(const QString& transcriptPath, Seating seating,
                                         std::shared_ptr<ModelRun> run);

    /// Returns the transcript as it was when the match was made.
    const Transcript& opened() const { return m_recorder->opened(); }
    const Game& game() const { return m_recorder->game(); }
    /// Returns the history that all screens of this game share. It is made on the first call.
    std::shared_ptr<HistoryFeed> feed();
    /// Returns the state that this match's model calls share. A reader that shares it too counts toward the
    /// same limits.
    const std::shared_ptr<ModelRun>& modelRun() const { return m_factory.run; }
    Phase phase() const { return m_phase; }
    const std::string& interruption() const { return m_interruption; }
    /// Whether the interruption concerns only one reply, so that other games are likely to be spared.
    bool interruptionIsItsOwn() const { return m_fault && m_fault->concernsOneReply(); }
    /// Whether the match was interrupted by a reply that was over a limit.
    bool metLimit() const { return m_fault && m_fault->kind == FaultKind::TooLarge; }
    /// The options with which the seat whose reply was cut short would have twice the room. There are none if
    /// more room would not help.
    ModelOptions moreRoom() const;
    /// Whether the interruption is a reply that was cut short, which `skipReply` can pass over.
    bool canSkipReply() const;
    /// Says why the awaited reply is delayed. It is empty if there is no delay.
    const std::string& delay() const { return m_delay; }
    /// Whether something that happened could not be saved yet, and would be lost with the match.
    bool hasUnsaved() const { return m_recorder->hasUnsaved(); }
    /// The seat whose reply is awaited right now.
    std::optional<Seat> busySeat() const { return m_busySeat; }
    bool pauseIsWanted() const { return m_pauseWanted; }

    /// Sets how long the match waits after an action before it asks the next seat, so that the action is
    /// seen.
    void setPace(std::chrono::milliseconds pace) { m_pace = pace; }
    /// Slows the game to a pace that a seated person can follow, and pauses it whenever it shows feedback.
    void paceForPeople();

    /// Holds back each action until this long after it was asked for, so that its speed does not tell a model
    /// from a person. The actions of the study's participants, who have these seats, are not held back. After
    /// feedback, the game waits until all of them go on.
    void seatParticipants(std::vector<Seat> seats, std::chrono::milliseconds steadyDelay)
    {
        m_participants = std::move(seats);
        m_steadyDelay = steadyDelay;
    }
    /// Proceeds on the first call, unless the game had stopped on feedback that people have yet to confirm.
    void begin();
    /// Notes that the person in this seat has seen the feedback.
    void goOn(Seat seat);
    const std::set<Seat>& seatsThatWentOn() const { return m_wentOn; }

    void proceed();
    /// Proceeds with the options of `moreRoom`, which last for the rest of this match.
    void proceedWithMoreRoom();
    /// Counts the reply that was cut short as unreadable, and proceeds.
    void skipReply();
    /// Pauses before the next seat is asked. A call under way still finishes and is saved.
    void pause();
    /// Lets one action happen, and then pauses.
    void step();
    /// Ends the game for good.
    void abort(Ending ending = Ending::Aborted);
    /// Notes that the awaited person has begun to type or build, which ends their thinking time.
    void noteInput();
    /// While the clock is stopped, no time counts toward a person's thinking or typing.
    void setClockStopped(bool stopped);
    /// Notes what the awaited person has typed so far. It is logged if their time runs out or the game is
    /// aborted.
    void noteDraft(std::string text) { m_draft = std::move(text); }
    /// The awaited person's time is up, so they pass if they may, and otherwise lose the turn. The game then
    /// waits for `acknowledgeTimeout`, so that the rest of a sentence cannot land in the next turn.
    void timeOut();
    std::optional<Seat> seatOutOfTime() const { return m_seatOutOfTime; }
    void acknowledgeTimeout();
    /// Returns nothing unless the person in this seat is awaited.
    std::optional<RequestId> openRequestOf(Seat seat) const;
    /// Takes a person's action, or returns why not. Screens call it through a `SeatSession`. A screen on
    /// another computer gives its own times, so that the network is not counted as thinking.
    std::optional<std::string> offer(Seat seat, RequestId request, const Action& action,
                                     std::optional<ScreenTimes> times = {});

signals:
    void saved(const tacit::SavedEntry& saved);
    void streamed(tacit::Seat seat, const tacit::ModelReply& soFar);
    void phaseChanged();

private:
    using Players = std::map<Seat, std::unique_ptr<Player>>;
    /// Holds what is needed to make the players, so that one can be made again when its profile changes.
    struct PlayerFactory {
        Seating seating;
        std::shared_ptr<ModelRun> run;
        std::map<Seat, EarlierCalls> earlierCalls;

        void recallParentOf(const Header& header);
        std::unique_ptr<Player> makePlayer(const Header& header, Seat seat);
        Players makePlayers(const Header& header);
    };
    static std::unique_ptr<Match> resume(std::unique_ptr<Recorder> recorder, PlayerFactory factory);
    Match(std::unique_ptr<Recorder> recorder, PlayerFactory factory, Players&& players);

    void seat(Seat seat, std::unique_ptr<Player> player);
    void pickUpMendedProfiles();
    void advance();
    void finish();
    void ask(Seat seat);
    bool isCurrent(Tag tag) const { return tag == m_tag && m_busySeat; }
    int elapsedMs() const
    {
        return m_earlierMs + (m_isClockStopped ? 0 : static_cast<int>(m_clock.elapsed()));
    }
    /// Returns nothing unless a person is awaited.
    std::optional<Timing> timingSoFar() const;
    void takeAction(Tag tag, const Action& action);
    void commit(const Action& action, std::optional<Timing> timing);
    void noteFailure(Tag tag, const Fault& fault);
    void noteDelay(Tag tag, const std::string& reason);
    void noteCall(Tag tag, const std::vector<ChatMessage>& messages, const ChatResult& result);
    bool save();
    void interrupt(const std::string& cause, std::optional<Fault> fault = {});
    void setPhase(Phase phase);
    PlayerKind kindOf(Seat seat) const { return opened().header.seats.at(seat).kind; }
    Durability durabilityFor(Seat seat) const;

    std::unique_ptr<Recorder> m_recorder;
    PlayerFactory m_factory;
    Players m_players;
    std::map<Seat, std::vector<ChatMessage>> m_lastMessages;
    std::shared_ptr<HistoryFeed> m_feed;
    bool m_hasSaved = false;
    QFutureWatcher<int> m_lastSync;
    QTimer m_timer;
    std::chrono::milliseconds m_pace{0};
    std::chrono::milliseconds m_steadyDelay{0};
    std::vector<Seat> m_participants;
    std::set<Seat> m_wentOn;
    bool m_hasBegun = false;
    /// Runs from when the awaited seat was asked, and restarts at each `setClockStopped`.
    QElapsedTimer m_clock;
    /// The milliseconds that had counted for the awaited seat before `m_clock` last restarted.
    int m_earlierMs = 0;
    bool m_isClockStopped = false;
    std::optional<int> m_firstInputMs;
    std::optional<ScreenTimes> m_screenTimes;
    bool m_timedOut = false;
    std::optional<Seat> m_seatOutOfTime;
    std::string m_draft;
    Phase m_phase = Phase::Paused;
    Tag m_tag{};
    std::optional<Seat> m_busySeat;
    std::string m_interruption;
    /// This is set if a player's failure caused the interruption.
    std::optional<Fault> m_fault;
    /// The tokens that the last reply had come to.
    std::optional<int> m_lastReplyTokens;
    /// The limits that `proceedWithMoreRoom` has raised, by the model's `playerText`.
    std::map<std::string, ModelOptions> m_raised;
    std::string m_delay;
    bool m_pauseWanted = true;
    bool m_stepWanted = false;
    bool m_pausesAfterTurns = false;
};

} // namespace tacit
