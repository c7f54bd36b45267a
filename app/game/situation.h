#pragma once

#include "game/hearing.h"

namespace tacit {

/// Holds one utterance with what could be known at the moment it was said. Labels are given against it.
struct Situation {
    /// A game looks back over at most this many utterances and moves when it fills `dialogue`.
    static constexpr std::size_t remembered = 60;

    World world = World::Grid;
    Seat seat = Seat::Speaker;
    SpeechAct act = SpeechAct::Instruction;
    std::string text;
    Board board;
    /// On the grid: the goal, if it is known.
    std::optional<Board> goal;
    /// At the Directors' table: the walls of the goal that are known.
    std::vector<WallView> walls;
    Frame frame = Frame::Physical;
    /// `dialogue` holds the most recent earlier utterances, and this turn's begin at the index `turnBegins`.
    std::vector<Utterance> dialogue;
    std::size_t turnBegins = 0;
    /// The Builder's question that is waiting for an answer.
    std::optional<std::string> question;
    /// The move that a confirmation goes with.
    std::optional<Move> move;
    /// At the Directors' table: the move that the Builder made in the turn before.
    std::optional<Move> lastMove;

    /// In a dialogue, the name that its source gives the speaker.
    std::string speaker;

    /// Keeps as much of a recorded goal as the seat would have seen.
    void showGoal(const std::optional<Board>& whole)
    {
        if (whole && world == World::Walls && isDirector(seat)) {
            walls = {{*whole, {seat, frame}}};
        } else if (seat == Seat::Speaker) {
            goal = whole;
        }
    }
    bool hasBoard() const { return board.size().width > 0; }
    /// Returns the part that a reader gets. The result refers to this situation, and must not outlive it.
    Hearing hearing() const
    {
        return {world, seat, act, text, board, frame, dialogue, turnBegins, question, lastMove};
    }
};

} // namespace tacit
