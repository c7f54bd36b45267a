#pragma once

#include "models/event_stream.h"
#include "models/fault.h"
#include "record/model_call.h"

namespace tacit {

/// Puts a reply together from its bytes, streamed or not. Each service has its own kind of events.
class ReplyReader {
public:
    enum class Framing : std::uint8_t { ServerSentEvents, JsonLines };

    explicit ReplyReader(Framing framing) : m_framing(framing) {}
    virtual ~ReplyReader() = default;

    void feed(std::string_view bytes);
    /// Call when the body has ended.
    void finish();

    const ModelReply& reply() const { return m_reply; }
    /// The service reported a failure, or sent what cannot be a reply.
    const std::optional<Fault>& fault() const { return m_fault; }
    /// Nothing more is to come.
    bool isOver() const { return m_over || m_fault; }
    /// The service marked the end. A stream that is cut can look like a clean close.
    bool isComplete() const { return m_over || !m_reply.finishReason.empty(); }

protected:
    /// Adds one event, or a whole reply that was not streamed. Returns whether it was the last.
    virtual bool read(const Json& event, ModelReply& reply) = 0;

private:
    void take(std::string_view data);
    void takeLines(std::size_t searchFrom);
    void checkSize();

    Framing m_framing;
    EventStream m_stream;
    /// Known from the first byte that is not white space.
    std::optional<bool> m_isJson;
    std::string m_pending;
    ModelReply m_reply;
    std::optional<Fault> m_fault;
    bool m_over = false;
};

} // namespace tacit
