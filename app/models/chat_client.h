#pragma once

#include "models/fault.h"
#include "record/model_call.h"

#include <QObject>

namespace tacit {

inline constexpr std::size_t maxReplyBytes = std::size_t{4} * 1024 * 1024;

/// A function that a model may call instead of writing its answer.
struct Tool {
    std::string name;
    std::string description;
    /// A JSON Schema of its arguments.
    Json schema;
};

/// What a ChatClient is asked to send, in a form that does not depend on the service.
struct ChatRequest {
    std::vector<ChatMessage> messages;
    std::vector<Tool> tools;
    /// Identifies the conversation to an outside agent, which keeps the earlier messages itself.
    std::string contextId;
    /// The JSON Schema that the reply is to fit, where the service takes one. Null for free text.
    Json schema;
    /// Whether the call must fail if the service refuses the schema. Otherwise it is repeated without.
    bool needsSchema = false;
    /// Whether the next request will start with all of these messages. Otherwise it will replace the last
    /// one, which is then not worth caching.
    bool isContinued = false;
};

/// The result of one attempt at a call, whether or not it succeeded.
struct ChatResult {
    /// The kind of service, such as "openai". It is empty if nothing was sent, so there is nothing to log.
    std::string service;
    std::string url;
    /// The request's body without its messages.
    Json parameters = Json::object();
    ModelReply reply;
    /// The reply must not be used if this is set.
    std::optional<Fault> fault;
    /// The parameters that are left out because the model rejected them, in this attempt or an earlier one.
    std::set<std::string> dropped;
    std::optional<Price> price;

    bool wasSent() const { return !service.empty(); }
    ModelCall logged(int turn, Seat seat, const MessageDelta& messages) const
    {
        return {turn,
                seat,
                service,
                url,
                parameters,
                messages,
                reply,
                fault ? fault->message : "",
                std::string(fault ? nameOf(fault->kind) : ""),
                dropped,
                price};
    }
};

/// The interface through which players, readers and judges get replies from a model, an outside agent or a
/// script. A client handles one call at a time, and reports through signals.
class ChatClient : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Cancels any call under way. `finished` follows exactly once, and never from inside this function.
    virtual void send(const ChatRequest& request) = 0;
    /// Abandons any call under way. No signal follows for that call.
    virtual void cancel() = 0;

signals:
    void progressed(const tacit::ModelReply& soFar);
    /// Why the reply is delayed, as a sentence. Empty once it no longer is.
    void delayed(const std::string& reason);
    /// An attempt failed, and another follows.
    void attemptFailed(const tacit::ChatResult& result);
    void finished(const tacit::ChatResult& result);
};

} // namespace tacit
