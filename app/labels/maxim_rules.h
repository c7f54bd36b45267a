#pragma once

#include "labels/findings.h"
#include "labels/situation.h"
#include "language/lexicon.h"

/// The codebook as rules, one function for each kind of speaker.
namespace tacit {

struct Case {
    const Situation& situation;
    const Meaning& meaning;
    const Lexicon& lexicon;
    Findings& findings;
};

void judgeSpeaker(const Case& judged);
void judgeDirector(const Case& judged);
void judgeQuestion(const Case& judged);
void judgeConfirmation(const Case& judged);

/// Whether a question is waiting for this speaker.
bool isAddressed(const Situation& situation, const Lexicon& lexicon);
/// The flout that a doubt about the words amounts to. `words` is the quoted text that it is about.
void reportDoubt(const Doubt& doubt, const std::string& words, Findings& findings);

inline const std::string goalUnknown = "This depends on a part of the goal that is not known here.";

} // namespace tacit
