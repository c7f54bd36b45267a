#pragma once

#include "record/model_call.h"

namespace tacit {

/// Reads the token counts and any cost from the `usage` of either of OpenAI's APIs, as other services extend
/// it.
void readOpenAiUsage(const Json& usage, ModelReply& reply);

} // namespace tacit
