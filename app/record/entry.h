#pragma once

#include "formats/json.h"
#include "games/events.h"
#include "record/header.h"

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
    /// Throws std::invalid_argument if `before` lacks what is kept.
    std::vector<ChatMessage> appliedTo(std::vector<ChatMessage> before) const;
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
};

/// The game stopped for a reason that is no outcome.
struct Interruption {
    std::string cause;
};

/// The game went on in a later run of the program.
struct Resumption {
    std::string program{programVersion()};
    std::map<std::string, std::string> prompts;
};

/// One line of a transcript after the first.
struct Entry {
    QDateTime time;
    std::variant<Event, ModelCall, Interruption, Resumption> content;
};

Json toJson(const Entry& entry, const GameId& game);
/// Nothing for an event that this version does not know.
std::optional<Entry> entryFrom(const JsonNode& node);

} // namespace tacit
