#pragma once

#include "language/grammar/meaning.h"
#include "language/statements/readings.h"

namespace tacit {

/// Finds the ways to carry out an instruction on a grid of single blocks. The speaker game's blocks need
/// support; on any other grid they may float.
Readings readOnGrid(const Meaning& meaning, const Board& start);
/// Reads an instruction together with the answer to a question about it. The answer either fills the
/// instruction's gaps or replaces it.
Readings readExchange(const Meaning& instruction, const Meaning& answer, const Board& start);

} // namespace tacit
