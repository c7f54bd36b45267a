#pragma once

#include "models/event_stream.h"
#include "record/entry.h"

namespace tacit {

/// Puts a Chat Completions reply together from its bytes, streamed or not.
class OpenAiReplyReader {
public:
    void feed(std::string_view bytes);
    /// Call when the body has ended.
    void finish();

    const ModelReply& reply() const { return m_reply; }
    /// The service reported a failure, or sent what cannot be a reply.
    const std::optional<std::string>& failure() const { return m_failure; }
    /// The service marked the end. A stream that is cut can look like a clean close.
    bool isComplete() const { return m_sawDone || !m_reply.finishReason.empty(); }
    bool sawDone() const { return m_sawDone; }

private:
    void readEvent(std::string_view data);
    void readChoice(const Json& choice);

    EventStream m_stream;
    /// Known from the first byte that is not white space.
    std::optional<bool> m_isPlainJson;
    std::string m_body;
    ModelReply m_reply;
    std::optional<std::string> m_failure;
    bool m_sawDone = false;
};

/// The service's own words for an error, from the many shapes that they come in.
std::string errorMessageIn(std::string_view body);

} // namespace tacit
