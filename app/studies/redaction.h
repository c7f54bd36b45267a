#pragma once

#include "record/transcript.h"

namespace tacit {

// When one member of a group withdraws, the games that the group shared stay, without that member's words.

/// What stands in place of an utterance whose speaker has withdrawn.
inline const std::string withdrawnText = "[withdrawn]";

/// Returns the transcript without the participant's name, words and times. The prompts and raw replies of
/// models go too, since they quote those words. `place` is that of the study's own copy, which a packet's
/// copy lacks.
std::string redactedTranscript(Transcript transcript, const StudyPlace& place, const std::string& key);
/// Returns a label file of that game without the labels of their utterances, and without a reader's prompts
/// and replies. Throws InputError.
std::string redactedLabels(const QString& path, const Transcript& original, const std::string& key);

} // namespace tacit
