#include "models/reply_reader.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "models/chat_client.h"

namespace tacit {
namespace {

Fault notAService()
{
    return {FaultKind::NotAService, "it did not answer as this kind of service does. Check the address"};
}

} // namespace

void ReplyReader::feed(std::string_view bytes)
{
    if (const std::string_view start = trimmed(bytes); !m_isJson && !start.empty()) {
        m_isJson = m_framing == Framing::JsonLines || start.find_first_of("{[<") == 0;
    }
    if (m_isJson == true) {
        m_pending += bytes;
        takeLines(m_pending.size() - bytes.size());
    } else {
        for (const std::string& data : m_stream.feed(bytes)) {
            take(data);
        }
    }
    checkSize();
}

void ReplyReader::takeLines(std::size_t searchFrom)
{
    if (m_framing != Framing::JsonLines || m_pending.find('\n', searchFrom) == std::string::npos) {
        return;
    }
    const std::size_t end = m_pending.rfind('\n');
    for (const std::string_view line : split(std::string_view(m_pending).substr(0, end), '\n')) {
        take(line);
    }
    m_pending.erase(0, end + 1);
}

void ReplyReader::checkSize()
{
    std::size_t size = m_reply.text.size() + m_reply.reasoning.size();
    for (const ToolCall& call : m_reply.toolCalls) {
        size += sizeof(call) + call.name.size() + call.arguments.size();
    }
    // Escapes make the encoded form up to six times the text.
    constexpr std::size_t encodingAllowance = 7;
    if (size > maxReplyBytes ||
        m_pending.size() + m_stream.pendingBytes() > encodingAllowance * maxReplyBytes) {
        m_fault = {FaultKind::TooLarge, "the reply is over the limit of 4 MB"};
    }
}

void ReplyReader::finish()
{
    std::vector<std::string> rest = m_stream.finish();
    rest.push_back(std::exchange(m_pending, {}));
    for (const std::string& data : rest) {
        const auto json = parseJson(data);
        // An event that was cut in half is a cut stream, not a wrong address.
        if (json || !trimmed(data).starts_with('{')) {
            take(data);
        }
        if (json && !json->contains("choices") && m_isJson == true && m_framing != Framing::JsonLines &&
            !isOver()) {
            m_fault = notAService();
        }
    }
    checkSize();
}

void ReplyReader::take(std::string_view data)
{
    data = trimmed(data);
    if (isOver() || data.empty()) {
        return;
    }
    if (data == "[DONE]") {
        m_isClosed = true;
        return;
    }
    const auto json = parseJson(data);
    if (!json) {
        m_fault = json.error().isOverLimit
                      ? Fault{FaultKind::TooLarge, "the reply cannot be read: " + json.error().cause}
                      : notAService();
    } else if (json->is_array() || !fieldOf(*json, "error").is_null() || fieldOf(*json, "type") == "error") {
        m_fault = faultInStream(data);
    } else if (const Json& error = fieldOf(fieldOf(*json, "response"), "error"); !error.is_null()) {
        // A failed response may still have been charged for.
        read(*json, m_reply);
        m_fault = faultInStream(dumpJson(error));
    } else {
        m_over = read(*json, m_reply);
    }
}

} // namespace tacit
