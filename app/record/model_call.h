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

/// A request's messages as a change to those of the same seat's call before, so that a file grows in
/// step with its game.
struct MessageDelta {
    /// Leading messages that are the same.
    std::size_t keptMessages = 0;
    /// Leading lines of the message after those that are the same. They go before the first of `added`.
    std::size_t keptLines = 0;
    std::vector<ChatMessage> added;

    static MessageDelta between(const std::vector<ChatMessage>& before,
                                const std::vector<ChatMessage>& after);
    /// Takes the number of line ends in each message before, and leaves those after, so that a file can be
    /// checked without putting its messages together. Throws std::invalid_argument if it keeps too much.
    void requireFit(std::vector<std::size_t>& lineCounts) const;
    /// `before` must fit.
    std::vector<ChatMessage> appliedTo(std::vector<ChatMessage> before) const;
};

struct ToolCall {
    std::string name;
    /// As the model wrote them, which may not be valid JSON.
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
    /// In US dollars.
    std::optional<double> cost;
    std::vector<ToolCall> toolCalls;
    /// An outside agent's name for the conversation.
    std::string contextId;

    /// The text, and then each tool call on a line.
    std::string withToolCalls() const;
};

/// US dollars for a million tokens.
struct Price {
    double input = 0;
    double cachedInput = 0;
    double output = 0;

    /// Nothing if the reply has no token counts.
    std::optional<double> of(const ModelReply& reply) const;
};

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
    /// The kind of that error.
    std::string fault;
    /// Parameters that the model has rejected, in this call or an earlier one.
    std::set<std::string> dropped;
    /// Absent where the service gave the cost itself, or nobody did.
    std::optional<Price> price;

    /// A reply that was cut off is charged like any other.
    bool wasCharged() const { return error.empty() || (reply.inputTokens && reply.outputTokens); }
};

Json toJson(const ModelCall& call);
ModelCall callFrom(const JsonNode& node);

} // namespace tacit
