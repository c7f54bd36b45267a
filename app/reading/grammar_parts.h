#pragma once

#include "language/grammar/lexicon.h"
#include "reading/grammar_reader.h"

/// The parts of `readByGrammar`. There is one function for each kind of utterance, and each adds what it
/// finds to `read`.
namespace tacit {

void readSpeaker(const Hearing& hearing, const Lexicon& lexicon, Statements& read);
void readDirector(const Hearing& hearing, const Lexicon& lexicon, Statements& read);
void readQuestion(const Hearing& hearing, const Lexicon& lexicon, Statements& read);
void readConfirmation(const Hearing& hearing, const Lexicon& lexicon, Statements& read);

/// Marks as uncertain whatever shows a sign of misreading, so that the checker cannot report a flout from it.
void weighSureness(const Hearing& hearing, const Lexicon& lexicon, Statements& read);

/// Whether a question is waiting for this speaker.
bool isAddressed(const Hearing& hearing, const Lexicon& lexicon);
/// Notes that the whole utterance is about something other than the build.
void remarkOffTask(const Hearing& hearing, bool ignoresQuestion, Statements& read);
/// Notes each riddle (a code, or a roundabout name of a color) as obscure.
void remarkRiddles(std::span<const TextSpan> riddles, Statements& read);

} // namespace tacit
