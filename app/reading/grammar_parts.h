#pragma once

#include "language/lexicon.h"
#include "reading/grammar_reader.h"

/// The grammar's reader, with one function for each kind of utterance. Each adds to `read`.
namespace tacit {

struct Parsed {
    const Hearing& hearing;
    const Meaning& meaning;
    const Lexicon& lexicon;

    /// Whether a question is waiting for this speaker.
    bool isAddressed() const;
};

void readSpeaker(const Parsed& parsed, Statements& read);
void readDirector(const Parsed& parsed, Statements& read);
void readQuestion(const Parsed& parsed, Statements& read);
void readConfirmation(const Parsed& parsed, Statements& read);

} // namespace tacit
