#pragma once

#include "games/game.h"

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

    bool hasBoard() const { return board.size().width > 0; }
    std::span<const Utterance> saidThisTurn() const { return std::span(dialogue).subspan(turnBegins); }
    /// The instruction that an answer completes. Null for anything else, or if it is not known.
    const std::string* instruction() const
    {
        const bool known = act == SpeechAct::Answer && !saidThisTurn().empty() &&
                           saidThisTurn().front().seat == Seat::Speaker;
        return known ? &saidThisTurn().front().text : nullptr;
    }
};

/// The utterance as one seat could judge it, from that seat's observation just before. With the
/// speaker's own observation this is what labels are given on.
Situation situationOf(const Utterance& utterance, const Observation& observation);

/// As its speaker could judge it, from the game just before.
Situation situationOf(const Utterance& utterance, const Game& before);

} // namespace tacit
