#pragma once

#include "games/game.h"
#include "reading/hearing.h"

namespace tacit {

/// One utterance, with what could be known at the moment it was said.
struct Situation {
    GameKind game = GameKind::Speaker;
    Seat seat = Seat::Speaker;
    SpeechAct act = SpeechAct::Instruction;
    std::string text;
    Board board;
    /// Speaker game: the goal, if it is known.
    std::optional<Board> goal;
    /// Director game: the walls of the goal that are known.
    std::vector<WallView> walls;
    Frame frame = Frame::Physical;
    /// The latest of what the speaker has heard, and where in that this turn begins.
    std::vector<Utterance> dialogue;
    std::size_t turnBegins = 0;
    /// The Builder's question that is waiting for an answer.
    std::optional<std::string> question;
    /// The move that a confirmation goes with.
    std::optional<Move> move;
    /// Director game: the move that the Builder made in the turn before.
    std::optional<Move> lastMove;

    bool hasBoard() const { return board.size().width > 0; }
    /// The part that a reader gets. It lives as long as this situation.
    Hearing hearing() const
    {
        return {game, seat, act, text, board, frame, dialogue, turnBegins, question, lastMove};
    }
};

/// The utterance as one seat could judge it, from that seat's observation just before. With the
/// speaker's own observation this is what labels are given on.
Situation situationOf(const Utterance& utterance, const Observation& observation);

/// As its speaker could judge it, from the game just before.
Situation situationOf(const Utterance& utterance, const Game& before);

} // namespace tacit
