#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// Labels the utterances that today's grammar has not, in a file of its own beside the transcript. Earlier
/// labels stay as they are. Returns how many it labelled. Throws StorageError.
int addGrammarLabels(const Transcript& transcript, const GameLabels& held = {});

/// The statements that are stored with the grammar's labels. Where there are none, the grammar reads it now.
std::shared_ptr<const Statements> grammarReadingOf(const std::string& utteranceId, const GameLabels& labels,
                                                   const Hearing& hearing);

} // namespace tacit
