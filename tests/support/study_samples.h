#pragma once

#include "studies/participant_session.h"

namespace tacit::test {

/// Two cells. Its steps are instructions, one trial as the speaker, and a questionnaire of an attention check
/// that expects 2 and an optional comment.
Json sampleStudy(const Json& changes = Json::object());

/// Throws InputError with its first problem.
CheckedStudy checkedSample(const Json& changes = Json::object());
/// Goes on until it is over, is in trouble, or has done that many steps.
void goThrough(ParticipantSession& session, int steps = 99, const std::string& check = "2");

/// Takes a new participant through the whole study as its speaker. `wordsAt` gives what they say at a step,
/// and the questionnaires get drawn answers.
void takePart(const StudyFolder& folder, const CheckedStudy& study, Dice& dice,
              const std::function<std::string(const StudyStep&)>& wordsAt);

} // namespace tacit::test
