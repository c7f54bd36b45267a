#pragma once

#include "language/grammar/meaning.h"
#include "world/dice.h"
#include "world/move.h"
#include "world/wall.h"

/// Meaning to English.
namespace tacit {

std::string numberWord(int number);
std::string realise(const Description& description);
std::string realise(const Region& region);
/// Requests as sentences, with the wording varied by the dice.
std::string realise(const std::vector<Clause>& clauses, Dice& dice);

/// One question for all that is in doubt. With no doubt to name, it asks for the instruction again.
std::string questionAbout(const std::vector<Doubt>& doubts);

/// The same, which names the places that it is torn between if they are few.
std::string questionAbout(const std::vector<Doubt>& doubts, const std::vector<std::string>& places);
/// "I did not follow “x” and “y”." Empty if there are no such words.
std::string noteOnUnread(std::span<const TextSpan> words, std::string_view text);

/// The clause with which a Director asks for a move of a piece that touches their wall.
Clause clauseFor(MoveKind kind, const Piece& piece, Viewpoint viewpoint);
/// What a Builder says of that move, naming the Director whose left and right are meant.
std::string confirmationOf(MoveKind kind, const Piece& piece, Viewpoint viewpoint);

/// A Director-game move as seen from the front, after its verb: "a small red piece at back left, bottom
/// layer".
std::string describeMove(const Move& move, const Board& before);
/// A square of the speaker game's grid, counted from the middle.
std::string describeSquare(Column column);

} // namespace tacit
