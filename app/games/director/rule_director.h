#pragma once

#include "games/director/observation.h"
#include "language/grammar/lexicon.h"
#include "players/rule_policy.h"

namespace tacit {

/// Ranks a move, and lower ranks are made sooner. Removals go first, then large pieces. Small pieces on
/// shared corners go last, because a corner that looks small from one seat may be half of another wall's
/// large piece.
std::pair<int, int> urgencyOf(MoveKind kind, const Piece& piece);

/// Acts as a cooperative Director, who makes one true request that can be carried out now.
Action directByRules(const director::Observation& observation);

/// What the Director knows, with the piece that they would honestly ask for.
FloutSetting floutSettingOf(const director::Observation& observation, const Lexicon& lexicon);

/// Acts as a Director who flouts the policy's maxim at its rate, and is otherwise cooperative.
Action directWithFlouts(const director::Observation& observation, FloutPolicy policy, Seed seed,
                        const Lexicon& lexicon);

} // namespace tacit
