#pragma once

#include "games/speaker/observation.h"
#include "language/grammar/lexicon.h"

namespace tacit {

/// With the topic of a question that only offers a value: "Should they be red?"
Meaning meaningOfQuestion(std::string_view question, bool colorIsOpen, const Lexicon& lexicon);

/// Gives the scripted instruction, answers truthfully what was asked and no more, and picks the goal from a
/// list.
Action speakByRules(const speaker::Observation& observation, const Lexicon& lexicon);

} // namespace tacit
