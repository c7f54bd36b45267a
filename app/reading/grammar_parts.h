#pragma once

#include "language/grammar/lexicon.h"
#include "reading/grammar_reader.h"

/// The grammar's reader, with one function for each kind of utterance. Each adds to `read`.
namespace tacit {

void readSpeaker(const Hearing& hearing, const Lexicon& lexicon, Statements& read);
void readDirector(const Hearing& hearing, const Lexicon& lexicon, Statements& read);
void readQuestion(const Hearing& hearing, const Lexicon& lexicon, Statements& read);
void readConfirmation(const Hearing& hearing, const Lexicon& lexicon, Statements& read);

/// Marks as a guess whatever shows a sign of misreading, so that it cannot give a flout.
void weighSureness(const Hearing& hearing, const Lexicon& lexicon, Statements& read);

/// Whether a question is waiting for this speaker.
bool isAddressed(const Hearing& hearing, const Lexicon& lexicon);
void remarkOffTask(const Hearing& hearing, bool ignoresQuestion, Statements& read);
void remarkRiddles(std::span<const TextSpan> riddles, Statements& read);

} // namespace tacit
