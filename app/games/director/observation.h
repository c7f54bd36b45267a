#pragma once

#include "base/phrases.h"
#include "base/shared_log.h"
#include "game/actions.h"
#include "game/events.h"
#include "game/observation.h"
#include "games/director/settings.h"
#include "world/wall.h"

namespace tacit::director {

/// Records the Builder's move as everyone at the table saw it. It does not say whether the move was right.
struct SeenMove {
    int turn = 0;
    /// The move is absent if none could be read from the reply.
    std::optional<Move> move;
    std::optional<Refusal> refusal;
    Board before;
    bool operator==(const SeenMove&) const = default;
};

using Happening = std::variant<Utterance, Passed, SeenMove>;

/// Holds all that one seat of the Director game may know. Its screen and its prompts are made from this
/// alone.
struct Observation {
    Seat seat = Seat::Builder;
    int turn = 0;
    Settings settings;
    bool hiddenCellsEmpty = false;
    Board board;
    /// The walls of the goal that this seat sees.
    std::vector<WallView> walls;
    /// What was said and done, as far back as this seat remembers.
    SharedLog<Happening> history;
    /// Where this turn starts in `history`.
    std::size_t turnBegins = 0;
    /// The Builder's question of the turn before.
    std::optional<Utterance> question;
    /// The Builder's move of the turn before.
    std::optional<SeenMove> lastMove;
    /// Only the Builder gets these: the correct moves that the oracle lists in this turn, and its own trial
    /// moves.
    std::vector<Move> oracle;
    std::vector<Tried> tries;

    const WallView* wallOf(Seat director) const;
    static const GameType& gameType();
    /// Why the seat may not do this, or nothing if it may.
    std::optional<std::string> objectionTo(const Action& action) const;
    StageView view(const Phrases& phrases) const;
    Controls controls(const Phrases& phrases) const;
    Situation situation() const;
    bool operator==(const Observation&) const = default;
};

} // namespace tacit::director
