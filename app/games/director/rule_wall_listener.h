#pragma once

#include "games/director/observation.h"
#include "language/grammar/lexicon.h"
#include "language/statements/statements.h"

/// What the Director game's rule builder makes of the talk.
namespace tacit {

/// One statement, with the Director who made it.
struct Wish {
    Seat speaker = Seat::D1;
    WallStatement statement;
    /// A sentence that names the words of the utterance that were not followed. Usually empty.
    std::string unread;
};

struct HeardTurn {
    std::vector<Wish> wishes;
    /// The first Director with words that were not followed, and the sentence that names them.
    std::optional<std::pair<Seat, std::string>> unread;
};

HeardTurn hearThisTurn(const director::Observation& observation, const Lexicon& lexicon);
/// The descriptions of earlier turns, as far as the Builder remembers them, that no later words have
/// overruled.
std::vector<Wish> rememberedWishes(const director::Observation& observation, const Lexicon& lexicon);

} // namespace tacit
