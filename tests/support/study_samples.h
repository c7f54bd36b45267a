#pragma once

#include "formats/json.h"

namespace tacit::test {

/// Two cells. Its steps are instructions, one trial as the speaker, and a questionnaire of an attention check
/// that expects 2 and an optional comment.
Json sampleStudy(const Json& changes = Json::object());

} // namespace tacit::test
