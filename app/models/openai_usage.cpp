#include "models/openai_usage.h"

#include "base/loose_json.h"

namespace tacit {

namespace {

std::optional<double> dollarsIn(const Json& object, const char* key)
{
    const Json& amount = fieldOf(object, key);
    return amount.is_number() && amount.get<double>() >= 0 ? std::optional(amount.get<double>())
                                                           : std::nullopt;
}

std::optional<double> costIn(const Json& usage)
{
    const auto charged = dollarsIn(usage, "cost");
    if (fieldOf(usage, "is_byok") != true) {
        return charged;
    }
    // With the user's own provider key, OpenRouter's cost is only its fee, and the provider bills the rest.
    const auto billed = dollarsIn(fieldOf(usage, "cost_details"), "upstream_inference_cost");
    return billed ? std::optional(*billed + charged.value_or(0)) : std::nullopt;
}

} // namespace

void readOpenAiUsage(const Json& usage, ModelReply& reply)
{
    if (!usage.is_object()) {
        return;
    }
    const bool isChat = usage.contains("prompt_tokens") || !usage.contains("input_tokens");
    const Json& details = fieldOf(usage, isChat ? "prompt_tokens_details" : "input_tokens_details");
    reply.inputTokens = countOf(usage, isChat ? "prompt_tokens" : "input_tokens");
    reply.outputTokens = countOf(usage, isChat ? "completion_tokens" : "output_tokens");
    reply.cachedTokens = countOf(details, "cached_tokens");
    reply.cacheWriteTokens = countOf(details, "cache_write_tokens");
    // Gemini charges for reasoning, but counts it in the total alone.
    if (const auto total = countOf(usage, "total_tokens"); total && reply.inputTokens && reply.outputTokens) {
        reply.outputTokens = std::max(*reply.outputTokens, *total - *reply.inputTokens);
    }
    if (const auto cost = costIn(usage)) {
        reply.cost = cost;
    }
}

} // namespace tacit
