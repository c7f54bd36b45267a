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

/// The rules of one game, as a pure state machine. `Game` owns it, checks the order of events before they get
/// here, and is what all other code uses.
class GameState {
public:
    virtual ~GameState() = default;

    virtual std::unique_ptr<GameState> clone() const = 0;
    /// Takes in what happened, without judging it again. Throws std::invalid_argument if it is impossible
    /// here.
    virtual void apply(const Event& event) = 0;
    /// The next event, where no player has a say in it.
    virtual std::optional<Event> automaticEvent() const = 0;
    virtual std::optional<Seat> awaitedSeat() const = 0;
    /// What follows if the awaited seat acts so. Its observation has no objection to the action.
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
    /// One for each turn that has ended.
    virtual const SharedLog<TurnResult>& results() const = 0;

    /// Adds a score, or else the progress and what goes with it. `Game` has filled in the rest.
    virtual void addMeasures(Summary& summary, std::optional<Ending> ending) const = 0;
    virtual StageView spectatorView() const = 0;
    /// Tells of the turn that has just ended. `excuse`, unless it is empty, is what to say in place of "the
    /// reply could not be read".
    virtual TurnReport reportOn(const TurnEnded& ended, const Board& before, Viewer viewer,
                                const std::string& excuse) const = 0;

    virtual StageView seatView(Seat seat) const { return observe(seat).view(); }
    /// An utterance that comes next, as its speaker could judge it. Labels are given on this.
    virtual Situation situationOf(const Utterance& said) const
    {
        return observe(said.seat).situationOf(said);
    }
    virtual std::string nameOfSeat(Seat seat) const { return capitalised(nameOf(seat)); }
    /// What the Builder is told of a trial move, as a clause. Only a game that has such moves needs this.
    virtual std::string feedbackOn(const Tried& /*tried*/) const { return {}; }
    virtual bool remembersOnlyThisTurn(Seat /*seat*/) const { return false; }
    /// What was said before the first event, a line each.
    virtual std::vector<std::string> earlierTalk() const { return {}; }
    virtual TurnItem itemOfTurn(int /*turn*/) const { return {item()}; }
    /// Why a fork could not be played, as when an imported game lacks its goals.
    virtual std::optional<std::string> obstacleToForking() const { return std::nullopt; }
};

} // namespace tacit
