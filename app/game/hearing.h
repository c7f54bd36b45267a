#pragma once

#include "game/events.h"
#include "world/wall.h"

#include <span>

namespace tacit {

/// All that a reader gets: the words, and what everyone at the table could see and hear. It has no part of
/// the goal. It refers to values that must outlive it.
struct Hearing {
    World world = World::Grid;
    Seat seat = Seat::Speaker;
    SpeechAct act = SpeechAct::Instruction;
    std::string_view text;
    const Board& board;
    Frame frame = Frame::Physical;
    /// The latest of what was said before, and where in that this turn begins.
    std::span<const Utterance> dialogue;
    std::size_t turnBegins = 0;
    /// The Builder's question that is waiting for an answer, perhaps from another seat.
    std::optional<std::string_view> question;
    /// At the Directors' table: the move that the Builder made in the turn before, if it is known.
    std::optional<Move> lastMove;

    bool hasBoard() const { return board.size().width > 0; }
    Viewpoint viewpoint() const { return {seat, frame}; }
    std::span<const Utterance> saidThisTurn() const { return dialogue.subspan(turnBegins); }
    /// The instruction that an answer completes. Null for anything else, or if it is not known.
    const std::string* instruction() const
    {
        const bool known = act == SpeechAct::Answer && !saidThisTurn().empty() &&
                           saidThisTurn().front().seat == Seat::Speaker;
        return known ? &saidThisTurn().front().text : nullptr;
    }
};

} // namespace tacit
