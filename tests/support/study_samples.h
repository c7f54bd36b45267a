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

} // namespace tacit::test
