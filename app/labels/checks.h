#pragma once

#include "game/situation.h"
#include "labels/findings.h"
#include "language/statements/statements.h"

/// These are the parts of `check`, one for each kind of speaker. Each adds what it finds to `findings`.
namespace tacit {

void checkSpeaker(const Statements& statements, const Situation& situation, Findings& findings);
void checkDirector(const Statements& statements, const Situation& situation, Findings& findings);
void checkConfirmation(const Statements& statements, const Situation& situation, Findings& findings);

/// Reports the flout that a doubt about the words amounts to. `readAs` says how they were read.
void reportDoubt(const Doubt& doubt, const std::string& readAs, Findings& findings);

inline const std::string goalUnknown = "This depends on a part of the goal that is not known here.";

} // namespace tacit
