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
    /// A sentence that quotes the words of the utterance that were not understood. It is usually empty.
    std::string unread;
};

/// Holds what the rule builder understood of the Directors' words in this turn.
struct HeardTurn {
    std::vector<Wish> wishes;
    /// The first Director whose words were not all understood, and the sentence that quotes those words.
    std::optional<std::pair<Seat, std::string>> unread;
};

HeardTurn hearThisTurn(const director::Observation& observation, const Lexicon& lexicon);
/// The descriptions of earlier turns, as far as the Builder remembers them, that no later words have
/// overruled.
std::vector<Wish> rememberedWishes(const director::Observation& observation, const Lexicon& lexicon);

} // namespace tacit
