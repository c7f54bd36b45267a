#pragma once

#include "language/statements/statements.h"

/// Puts statements into plain English, so that a person can see how the words were read.
namespace tacit {

/// Returns a phrase such as "a small red piece at D1's bottom left".
std::string describePiece(const Piece& piece, Viewpoint viewpoint);
/// Returns a sentence such as "Read as: a small red piece at D1's bottom left."
std::string readAs(const WallStatement& statement);
/// Returns one "Read as" sentence for a whole utterance, or an empty string if it says nothing of pieces.
std::string readAs(const Statements& statements);

} // namespace tacit
