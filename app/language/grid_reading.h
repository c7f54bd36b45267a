#pragma once

#include "language/reading.h"

namespace tacit {

/// Holds an instruction against a grid of single blocks. The speaker game's blocks need support; on any
/// other grid they may float.
Readings readOnGrid(const Meaning& meaning, const Board& start);
/// An instruction with its answer, which either fills its gaps or says it all again.
Readings readExchange(const Meaning& instruction, const Meaning& answer, const Board& start);
/// Whether any way to carry it out gives the goal, even one too unlikely to be among its readings.
bool canReach(const Meaning& meaning, const Board& start, const Board& goal);

} // namespace tacit
