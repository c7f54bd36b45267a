#pragma once

#include "models/event_stream.h"
#include "models/fault.h"
#include "record/model_call.h"

namespace tacit {

/// Assembles a model's reply from the bytes of a response, streamed or not. Each Dialect has a subclass that
/// understands its events, and ServiceClient makes a new reader for each attempt.
class ReplyReader {
public:
    enum class Framing : std::uint8_t { ServerSentEvents, JsonLines };

    explicit ReplyReader(Framing framing) : m_framing(framing) {}
    virtual ~ReplyReader() = default;

    void feed(std::string_view bytes);
    /// Call when the body has ended.
    void finish();

    const ModelReply& reply() const { return m_reply; }
    /// Set if the service reported a failure, or sent something that cannot be a reply.
    const std::optional<Fault>& fault() const { return m_fault; }
    /// Whether reading can stop, because the last event has come or there is a fault.
    bool isOver() const { return m_over || m_isClosed || m_fault; }
    /// Whether the service marked the end of the reply. Without that mark, a cut stream can look like a clean
    /// close, even if a proxy has added its "[DONE]".
    bool isComplete() const { return m_over || !m_reply.finishReason.empty(); }
    /// Whether the events have the fields that only llama.cpp adds.
    virtual bool isFromLlamaCpp() const { return false; }

protected:
    /// Adds one event, or a whole reply that was not streamed. Returns whether it was the last.
    virtual bool read(const Json& event, ModelReply& reply) = 0;

private:
    void take(std::string_view data);
    void takeLines(std::size_t searchFrom);
    void checkSize();

    Framing m_framing;
    EventStream m_stream;
    /// Whether the body is plain JSON and not server-sent events. It is unset until the first non-blank byte.
    std::optional<bool> m_isJson;
    std::string m_pending;
    ModelReply m_reply;
    std::optional<Fault> m_fault;
    bool m_over = false;
    bool m_isClosed = false;
};

} // namespace tacit
