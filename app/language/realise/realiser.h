#pragma once

#include "language/grammar/meaning.h"
#include "world/dice.h"
#include "world/move.h"
#include "world/wall.h"

/// Turns meanings, doubts and moves into English. This is the reverse of parsing.
namespace tacit {

std::string numberWord(int number);
std::string realise(const Description& description);
std::string realise(const Region& region);
/// Writes requests as sentences, with the wording varied by the dice.
std::string realise(const std::vector<Clause>& clauses, Dice& dice);

/// Writes one question that covers all the doubts. With no doubts, it asks for the instruction again.
std::string questionAbout(const std::vector<Doubt>& doubts);

/// Writes the same question, and lists the possible places if there are only two or three.
std::string questionAbout(const std::vector<Doubt>& doubts, const std::vector<std::string>& places);
/// Returns a note such as "I did not follow “x” and “y”.", or an empty string if `words` is empty.
std::string noteOnUnread(std::span<const TextSpan> words, std::string_view text);

/// The clause with which a Director asks for a move of a piece that touches their wall.
Clause clauseFor(MoveKind kind, const Piece& piece, Viewpoint viewpoint);
/// Writes the Builder's confirmation of a move, naming the Director whose left and right are meant.
std::string confirmationOf(MoveKind kind, const Piece& piece, Viewpoint viewpoint);

/// Describes a Director-game move as seen from the front, without its verb: "a small red piece at the
/// Builder's back left, bottom layer".
std::string describeMove(const Move& move, const Board& before);
/// Describes a square of the speaker game's grid by its distance from the middle square.
std::string describeSquare(Column column);

} // namespace tacit
