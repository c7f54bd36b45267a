#pragma once

#include "language/lexicon.h"

namespace tacit {

/// Text to meaning. It never fails: what it cannot use is listed in `Meaning::skipped`.
Meaning parseUtterance(std::string_view text, const Lexicon& lexicon);

/// Whether a question is put to this seat, or to everyone.
bool isOpenTo(Seat seat, std::string_view question, const Lexicon& lexicon);

/// The instruction with what it left out filled in from the answer. Spans still point into the instruction.
Meaning completedBy(Meaning instruction, const Meaning& answer);

} // namespace tacit
