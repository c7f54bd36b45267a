#pragma once

#include "labels/game_reader.h"
#include "match/match.h"

namespace tacit {

/// Gives the reader each utterance of a match once it is saved, and any earlier ones that it has not read.
/// The match never waits for it, and either may be deleted first.
void readAlong(GameReader& reader, const Match& match);

/// Whether any seat has a player other than a rule player. The grammar can read all that rule players say.
bool needsModelReader(const Header& header);

} // namespace tacit
