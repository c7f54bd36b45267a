#pragma once

#include "labels/game_reader.h"
#include "match/match.h"

namespace tacit {

/// Gives the reader each utterance of a match once it is saved, and any earlier ones that it has not read.
/// The match never waits for it, and either may be deleted first.
void readAlong(GameReader& reader, const Match& match);

/// Whether anyone but rule players speaks in the game. The grammar reads all that those say.
bool needsModelReader(const Header& header);

} // namespace tacit
