#pragma once

#include "language/statements/statements.h"

/// Statements in plain English, so that a person can see how the words were read.
namespace tacit {

/// "a small red piece at D1's bottom left".
std::string describePiece(const Piece& piece, Viewpoint viewpoint);
/// "Read as: a small red piece at D1's bottom left."
std::string readAs(const WallStatement& statement);
/// The same for a whole utterance. Empty if it says nothing of pieces.
std::string readAs(const Statements& statements);

} // namespace tacit
