#include "models/reply_ending.h"

#include "base/loose_json.h"
#include "base/text.h"

#include <fmt/format.h>

namespace tacit {

namespace {

std::optional<int> capIn(const Json& parameters)
{
    return std::max({countOf(parameters, "max_completion_tokens"), countOf(parameters, "max_tokens"),
                     countOf(parameters, "max_output_tokens"),
                     countOf(fieldOf(parameters, "options"), "num_predict")});
}

} // namespace

std::optional<Fault> faultInEnding(const ModelReply& reply, const Json& parameters,
                                   const ModelProfile& profile)
{
    const std::string reason = lowercased(reply.finishReason);
    const auto cap = capIn(parameters);
    const auto isOneOf = [&](const auto& reasons) { return std::ranges::count(reasons, reason) > 0; };
    const bool cutOff = isOneOf(nameList("length", "max_tokens", "max_output_tokens"));
    const int tokens = reply.inputTokens.value_or(0) + reply.outputTokens.value_or(0);
    // Older Ollama drops the start of a long prompt without a word.
    const bool contextIsFull = profile.takes("context") && tokens >= profile.contextTokens;
    const bool belowCap = cap && reply.outputTokens && *reply.outputTokens < *cap;
    if (reason == "model_context_window_exceeded" || reason == "model_length" || contextIsFull) {
        return Fault{FaultKind::ContextOverflow,
                     "the reply was cut off, because it overflows the model's context"};
    }
    if (cutOff && cap && !belowCap) {
        return Fault{FaultKind::TokenCap, fmt::format("the reply was cut off at the token cap of {}", *cap)};
    }
    if (cutOff) {
        return Fault{FaultKind::TokenCap, "the reply was cut off at a token cap of the service's own, or at "
                                          "the end of the model's context"};
    }
    if (reason.starts_with("content_filter") ||
        isOneOf(nameList("refusal", "pause_turn", "safety", "recitation", "prohibited_content", "blocklist",
                         "spii", "sensitive", "guardrail_intervened"))) {
        return Fault{FaultKind::Stopped, fmt::format("the service stopped the reply ({})", reason)};
    }
    // A reply that was not streamed may give no reason, since it cannot have been cut on the way.
    if (isOneOf(nameList("", "stop", "end_turn", "stop_sequence", "tool_calls", "tool_use", "function_call",
                         "completed", "complete", "eos", "eos_token"))) {
        return std::nullopt;
    }
    return Fault{FaultKind::Server,
                 fmt::format("the service broke the reply off ({})", shortened(reason, 60))};
}

bool isUnreadableToolCall(const Fault& fault)
{
    const std::string said = lowercased(fault.said);
    return std::ranges::any_of(
        nameList("error parsing tool call", "failed to parse tool call", "failed to parse input at pos"),
        [&](std::string_view words) { return said.find(words) != std::string::npos; });
}

std::vector<std::pair<std::string, std::string>>
optionsForMoreRoom(const ModelProfile& profile, FaultKind fault, std::optional<int> replyTokens)
{
    const auto doubled = [&](const char* key, int value) {
        const std::vector<std::pair<std::string, std::string>> options{
            {key, std::to_string(std::int64_t{2} * value)}};
        ModelProfile changed = profile;
        return profile.takes(key) && !applyChanges(changed, options, "a model") ? options
                                                                                : decltype(options){};
    };
    if (fault == FaultKind::Deadline) {
        return doubled("timeout_seconds", profile.timeoutSeconds);
    }
    // A reply that stopped short of the user's cap ran into another limit.
    const bool metOwnCap =
        profile.maxTokens && replyTokens.value_or(*profile.maxTokens) >= *profile.maxTokens;
    if (fault == FaultKind::TokenCap &&
        (metOwnCap || (!profile.isSelfRun() && !profile.maxTokens && replyTokens))) {
        return doubled("max_tokens", profile.maxTokens ? *profile.maxTokens : *replyTokens);
    }
    if (fault == FaultKind::TokenCap || fault == FaultKind::ContextOverflow) {
        return doubled("context", profile.contextTokens);
    }
    return {};
}

} // namespace tacit
