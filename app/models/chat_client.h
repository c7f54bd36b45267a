#pragma once

#include "record/entry.h"

#include <QObject>

namespace tacit {

inline constexpr std::size_t maxReplyBytes = std::size_t{4} * 1024 * 1024;

/// A call as it went, whether or not it succeeded.
struct ChatResult {
    std::string service;
    std::string url;
    /// The request's body without its messages.
    Json parameters = Json::object();
    ModelReply reply;
    /// The cause, and what to do about it. The reply must not be used if this is set.
    std::optional<std::string> error;
};

/// A source of replies, one call at a time.
class ChatClient : public QObject {
    Q_OBJECT
public:
    using QObject::QObject;

    /// Cancels any call under way. `finished` follows exactly once, and never from inside this function.
    virtual void send(const std::vector<ChatMessage>& messages) = 0;
    /// No signal follows.
    virtual void cancel() = 0;

signals:
    void progressed(const tacit::ModelReply& soFar);
    void finished(const tacit::ChatResult& result);
};

} // namespace tacit
