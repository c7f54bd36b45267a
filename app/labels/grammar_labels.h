#pragma once

#include "labels/game_labels.h"
#include "record/transcript.h"

namespace tacit {

/// Has the current grammar label each utterance that it has not labelled in `held`, and saves the labels in
/// the grammar's own file beside the transcript. Earlier labels stay as they are. Returns the number of
/// utterances labelled. Throws StorageError.
int addGrammarLabels(const Transcript& transcript, const GameLabels& held = {});

/// Returns the statements stored with the grammar's labels. If there are none, the grammar reads the
/// utterance now.
std::shared_ptr<const Statements> grammarReadingOf(const std::string& utteranceId, const GameLabels& labels,
                                                   const Hearing& hearing);

} // namespace tacit
