#pragma once

#include "language/grammar/meaning.h"
#include "language/statements/readings.h"

namespace tacit {

/// Holds an instruction against a grid of single blocks. The speaker game's blocks need support; on any
/// other grid they may float.
Readings readOnGrid(const Meaning& meaning, const Board& start);
/// An instruction with its answer, which either fills its gaps or says it all again.
Readings readExchange(const Meaning& instruction, const Meaning& answer, const Board& start);

} // namespace tacit
