#pragma once

#include "games/director/observation.h"
#include "language/grammar/lexicon.h"
#include "players/rule_policy.h"

namespace tacit {

/// Lower is sooner. Large pieces go first and small ones on shared corners last, because a corner that
/// looks small from one seat may be half of another wall's large piece.
std::pair<int, int> urgencyOf(MoveKind kind, const Piece& piece);

/// A cooperative Director: one true request that can be carried out now.
Action directByRules(const director::Observation& observation);

/// What the Director knows, with the piece that they would honestly ask for.
FloutSetting floutSettingOf(const director::Observation& observation, const Lexicon& lexicon);

Action directWithFlouts(const director::Observation& observation, FloutPolicy policy, Seed seed,
                        const Lexicon& lexicon);

} // namespace tacit
