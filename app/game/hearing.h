#pragma once

#include "game/events.h"
#include "world/wall.h"

#include <span>

namespace tacit {

/// Holds all that a reader gets to interpret an utterance: the words, and what everyone at the table could
/// see and hear. It has no part of the goal. It refers to values that must outlive it.
struct Hearing {
    World world = World::Grid;
    Seat seat = Seat::Speaker;
    SpeechAct act = SpeechAct::Instruction;
    std::string_view text;
    const Board& board;
    Frame frame = Frame::Physical;
    /// `dialogue` holds the most recent earlier utterances, and this turn's begin at the index `turnBegins`.
    std::span<const Utterance> dialogue;
    std::size_t turnBegins = 0;
    /// The Builder's question that is waiting for an answer, perhaps from another seat.
    std::optional<std::string_view> question;
    /// At the Directors' table: the move that the Builder made in the turn before, if it is known.
    std::optional<Move> lastMove;

    bool hasBoard() const { return board.size().width > 0; }
    Viewpoint viewpoint() const { return {seat, frame}; }
    std::span<const Utterance> saidThisTurn() const { return dialogue.subspan(turnBegins); }
    /// Returns the instruction that this answer completes, or null if this is no answer or none is known.
    const std::string* instruction() const
    {
        const bool known = act == SpeechAct::Answer && !saidThisTurn().empty() &&
                           saidThisTurn().front().seat == Seat::Speaker;
        return known ? &saidThisTurn().front().text : nullptr;
    }
};

} // namespace tacit
