#pragma once

#include "match/dialogue_line.h"
#include "match/match.h"

namespace tacit {

/// A move that was legal but wrong.
struct Mistake {
    /// The piece that was placed or removed.
    Piece piece;
    /// Says what the goal has there.
    std::string words;
};

/// Holds everything that one screen shows now, apart from the lines of the dialogue. A seat's view holds
/// nothing that the seat may not know. A spectator's view has no seat and no controls.
struct SeatView {
    Viewer seat;
    StageView stage;
    /// How many steps are shown.
    std::size_t position = 0;
    /// The seat that has the floor, or else the one that has just spoken.
    std::optional<Seat> activeSeat;
    /// The piece at fault, if the last step was a move that was refused.
    std::optional<Piece> refused;
    bool isOver = false;

    Controls controls;
    /// This is set while it is the seat's turn. The screen passes it back with the seat's action.
    std::optional<RequestId> request;
    /// Says what the seat is waiting for, while it is not its turn.
    QString status;
    /// Whether the game shows feedback, and waits for this seat to go on.
    bool mayGoOn = false;
    /// Whether the seat's time ran out, and the game waits for it to go on.
    bool ranOutOfTime = false;
    /// This is set if the last step was a wrong move, and the viewer can see the goal.
    std::optional<Mistake> mistake;
};

} // namespace tacit
