#pragma once

#include "models/chat_client.h"
#include "models/profile.h"

#include <set>

namespace tacit {

/// Another way of asking a model for the same thing, which is taken once the service has refused the usual
/// way. No workaround changes a setting that the user chose.
enum class Workaround : std::uint8_t {
    NoTools,
    NoSchema,
    NoUsage,
    NoStream,
    /// The token cap goes as "max_tokens".
    OlderCapName,
    NoCacheMarks,
    NoTemplateOptions,
    NoReasoningSummary,
    /// OpenAI's Responses API is called, and not its chat completions.
    ResponsesApi,
    /// The Responses API was tried, and the server has none.
    ChatApi,
    /// Some of Anthropic's models turn thinking off only by this name.
    ThinkingBetweenTools,
    /// Anthropic's older models think only within a budget of tokens.
    ThinkingBudget,
    /// The budget alone carries the effort.
    NoEffortField,
};
using Workarounds = std::set<Workaround>;

/// A request that a service has answered with a fault.
struct FailedRequest {
    const ModelProfile& profile;
    const ChatRequest& request;
    /// The request's body without its messages.
    const Json& parameters;
    const Workarounds& taken;
    const Fault& fault;
};

/// Returns a workaround that has not been taken yet and that answers the service's complaint, if there is
/// one.
std::optional<Workaround> workaroundFor(const FailedRequest& failed);
/// If the service complains of a setting that the user chose, says which one and what the model takes.
std::optional<std::string> refusedChoiceIn(const FailedRequest& failed);
/// Says that the model does not take this effort, and lists those that it does.
std::string effortRefusal(Effort effort, const std::vector<Effort>& taken);
/// Says what the workaround does, as a clause for the log.
std::string describe(Workaround workaround);
/// Returns the names of the parameters that these workarounds leave out.
std::set<std::string> droppedBy(const Workarounds& workarounds);

} // namespace tacit
