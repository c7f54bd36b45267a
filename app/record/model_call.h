#pragma once

#include "base/json.h"
#include "world/seat.h"

#include <set>

namespace tacit {

struct ChatMessage {
    std::string role;
    std::string content;
    bool operator==(const ChatMessage&) const = default;
};

/// Stores a request's messages as a change to those of the same seat's previous call. Each request repeats
/// the dialogue, so storing it whole would make a transcript grow much faster than its game.
struct MessageDelta {
    /// How many messages at the start are the same as in the previous call.
    std::size_t keptMessages = 0;
    /// How many lines at the start of the next message are also the same. They go before the first of
    /// `added`.
    std::size_t keptLines = 0;
    std::vector<ChatMessage> added;

    static MessageDelta between(const std::vector<ChatMessage>& before,
                                const std::vector<ChatMessage>& after);
    /// Checks the delta without building the messages. `lineCounts` holds the number of line ends in each
    /// message of the previous call, and is updated to this call's. Throws std::invalid_argument if the delta
    /// keeps more than the previous call held.
    void requireFit(std::vector<std::size_t>& lineCounts) const;
    /// Rebuilds this call's messages from the previous call's. The delta must fit them, as `requireFit`
    /// checks.
    std::vector<ChatMessage> appliedTo(std::vector<ChatMessage> before) const;
};

/// A function call that a model made in its reply.
struct ToolCall {
    std::string name;
    /// The arguments as the model wrote them, which may not be valid JSON.
    std::string arguments;
};

/// What a service sent back, whole or as far as it got.
struct ModelReply {
    std::string text;
    /// Reasoning that the service sent apart from the text.
    std::string reasoning;
    std::string finishReason;
    /// The model as the service named it.
    std::string model;
    std::optional<int> inputTokens;
    std::optional<int> outputTokens;
    int latencyMs = 0;
    /// The part of the input that the service had cached.
    std::optional<int> cachedTokens;
    /// The cost of the call, in US dollars.
    std::optional<double> cost;
    std::vector<ToolCall> toolCalls;
    /// An outside agent's name for the conversation.
    std::string contextId;
    /// The part of the input that the service wrote to its cache.
    std::optional<int> cacheWriteTokens;

    /// Returns the text, followed by each tool call on a line of its own.
    std::string withToolCalls() const;
};

/// A model's prices, in US dollars for a million tokens.
struct Price {
    double input = 0;
    double cachedInput = 0;
    double output = 0;
    double cacheWrite = 0;

    /// Returns the cost of a reply, or nothing if it has no token counts.
    std::optional<double> of(const ModelReply& reply) const;
};

/// Records one attempt to call a model, with what was sent and what came back. Transcripts and label files
/// store these.
struct ModelCall {
    int turn = 0;
    Seat seat = Seat::Builder;
    std::string service;
    std::string url;
    /// The request's body without its messages.
    Json parameters = Json::object();
    MessageDelta messages;
    ModelReply reply;
    /// Why the reply was not used. Empty if the call succeeded.
    std::string error;
    /// The name of the error's FaultKind, such as "token-cap".
    std::string fault;
    /// Parameters that were left out because the model rejected them, in this call or an earlier one.
    std::set<std::string> dropped;
    /// The prices from which the cost was worked out. They are absent if the service gave the cost itself, or
    /// if no prices were set.
    std::optional<Price> price;

    /// A reply that was cut off is charged like any other.
    bool wasCharged() const { return error.empty() || (reply.inputTokens && reply.outputTokens); }
};

Json toJson(const ModelCall& call);
ModelCall callFrom(const JsonNode& node);

} // namespace tacit
