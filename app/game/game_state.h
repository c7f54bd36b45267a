#pragma once

#include "base/shared_log.h"
#include "base/text.h"
#include "game/observation.h"

namespace tacit {

/// A finished turn as one viewer is told of it.
struct TurnReport {
    std::string text;
    /// This is absent where the viewer may not know whether the move was right.
    std::optional<Outcome> outcome;
    /// The progress or the score so far, for the timeline.
    std::optional<double> curve;
};

/// What a turn was about, for the columns of the turns table. A part that does not apply is empty.
struct TurnItem {
    std::string id;
    std::string kind;
    std::string omits;
    std::optional<int> interpretations;
};

/// Each game implements its rules as a subclass of this pure state machine. `Game` owns the state and checks
/// the order of events before they get here. Other code goes through `Game`.
class GameState {
public:
    virtual ~GameState() = default;

    virtual std::unique_ptr<GameState> clone() const = 0;
    /// Takes in what happened, without judging it again. Throws std::invalid_argument if it is impossible
    /// here.
    virtual void apply(const Event& event) = 0;
    /// Returns the next event if it needs no player's action, such as the start of a turn.
    virtual std::optional<Event> automaticEvent() const = 0;
    virtual std::optional<Seat> awaitedSeat() const = 0;
    /// Returns the events that follow from the awaited seat's action. `Game` has checked that it is allowed.
    virtual std::vector<Event> eventsFor(const Action& action) const = 0;
    virtual Observation observe(Seat seat) const = 0;

    virtual World world() const = 0;
    /// The seats that are in play, in the order in which they are listed.
    virtual std::vector<Seat> seats() const = 0;
    /// The name of what is played, such as a structure's id.
    virtual const std::string& item() const = 0;
    virtual const Board& board() const = 0;
    /// The board is empty if the goal is not known.
    virtual const Board& goal() const = 0;
    virtual int turn() const = 0;
    virtual int turnLimit() const = 0;
    /// There is one result for each turn that has ended.
    virtual const SharedLog<TurnResult>& results() const = 0;

    /// Adds a score, or else the progress and what goes with it. `Game` has filled in the rest.
    virtual void addMeasures(Summary& summary, std::optional<Ending> ending) const = 0;
    virtual StageView spectatorView() const = 0;
    /// Describes the turn that has just ended to one viewer. If `excuse` is not empty, it is said in place of
    /// "the reply could not be read".
    virtual TurnReport reportOn(const TurnEnded& ended, const Board& before, Viewer viewer,
                                const std::string& excuse, const Phrases& phrases) const = 0;

    virtual StageView seatView(Seat seat, const Phrases& phrases) const
    {
        return observe(seat).view(phrases);
    }
    /// Returns the next utterance with what its speaker knows. The utterance is labelled against this.
    virtual Situation situationOf(const Utterance& said) const
    {
        return observe(said.seat).situationOf(said);
    }
    virtual std::string nameOfSeat(Seat seat, const Phrases& phrases) const
    {
        return phrases.named("seat.", nameOf(seat));
    }
    /// What the Builder is told of a trial move. Only a game that has such moves needs this.
    virtual std::string reportOnTry(const Tried& /*tried*/, Viewer /*viewer*/,
                                    const Phrases& /*phrases*/) const
    {
        return {};
    }
    virtual bool remembersOnlyThisTurn(Seat /*seat*/) const { return false; }
    /// Returns what was said before the first event, with one line for each utterance.
    virtual std::vector<std::string> earlierTalk() const { return {}; }
    virtual TurnItem itemOfTurn(int /*turn*/) const { return {item()}; }
    /// Why a fork could not be played, as when an imported game lacks its goals.
    virtual std::optional<std::string> obstacleToForking() const { return std::nullopt; }
};

} // namespace tacit
