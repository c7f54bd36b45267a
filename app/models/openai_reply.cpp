#include "models/openai_reply.h"

#include "language/text.h"
#include "models/chat_client.h"

namespace tacit {
namespace {

/// Null where the field is absent or its parent is no object: services put null almost anywhere.
const Json& fieldOf(const Json& object, const char* key)
{
    static const Json nothing;
    const auto found = object.find(key);
    return found == object.end() ? nothing : *found;
}

std::string textOf(const Json& value)
{
    if (value.is_string()) {
        return value.get<std::string>();
    }
    std::string text;
    if (value.is_array()) {
        for (const Json& part : value) {
            text += textOf(fieldOf(part, "text"));
        }
    }
    return text;
}

std::optional<int> countOf(const Json& value)
{
    const bool fits =
        value.is_number_unsigned() && value.get<std::uint64_t>() <= std::numeric_limits<int>::max();
    return fits ? std::optional(value.get<int>()) : std::nullopt;
}

std::string messageOf(const Json& body)
{
    if (body.is_array() && !body.empty()) {
        return messageOf(body.front());
    }
    for (const char* key : {"error", "message", "detail"}) {
        if (!fieldOf(body, key).is_null()) {
            return messageOf(fieldOf(body, key));
        }
    }
    return body.is_string() ? body.get<std::string>() : dumpJson(body);
}

} // namespace

void OpenAiReplyReader::feed(std::string_view bytes)
{
    if (const std::string_view start = trimmed(bytes); !m_isPlainJson && !start.empty()) {
        m_isPlainJson = start.front() == '{' || start.front() == '[' || start.front() == '<';
    }
    if (m_isPlainJson == true) {
        m_body += bytes;
    } else {
        for (const std::string& data : m_stream.feed(bytes)) {
            readEvent(data);
        }
    }
    // Escapes make the encoded form up to six times the text.
    constexpr std::size_t encodingAllowance = 7;
    if (m_reply.text.size() + m_reply.reasoning.size() > maxReplyBytes ||
        m_body.size() + m_stream.pendingBytes() > encodingAllowance * maxReplyBytes) {
        m_failure = "the reply is over the limit of 4 MB";
    }
}

void OpenAiReplyReader::finish()
{
    if (m_isPlainJson == true) {
        readEvent(std::exchange(m_body, {}));
        m_isPlainJson = false;
        feed("");
        return;
    }
    for (const std::string& data : m_stream.finish()) {
        // An event that was cut in half is a cut stream, not a wrong address.
        if (trimmed(data) == "[DONE]" || parseJson(data)) {
            readEvent(data);
        }
    }
}

void OpenAiReplyReader::readEvent(std::string_view data)
{
    if (m_sawDone || m_failure) {
        return;
    }
    if (trimmed(data) == "[DONE]") {
        m_sawDone = true;
        return;
    }
    const auto json = parseJson(data);
    if (!json) {
        m_failure = "the service did not answer as a chat service does. Check that the address ends in /v1";
        return;
    }
    if (json->is_array() || !fieldOf(*json, "error").is_null()) {
        m_failure = "the service reported an error: " + errorMessageIn(data);
        return;
    }
    if (std::string model = textOf(fieldOf(*json, "model")); !model.empty()) {
        m_reply.model = std::move(model);
    }
    if (const Json& usage = fieldOf(*json, "usage"); usage.is_object()) {
        m_reply.inputTokens = countOf(fieldOf(usage, "prompt_tokens"));
        m_reply.outputTokens = countOf(fieldOf(usage, "completion_tokens"));
    }
    if (const Json& choices = fieldOf(*json, "choices"); choices.is_array() && !choices.empty()) {
        readChoice(choices.front());
    }
}

void OpenAiReplyReader::readChoice(const Json& choice)
{
    const bool whole = !fieldOf(choice, "delta").is_object() && fieldOf(choice, "message").is_object();
    const Json& part = fieldOf(choice, whole ? "message" : "delta");
    m_reply.text += textOf(fieldOf(part, "content")) + textOf(fieldOf(part, "refusal"));
    // Some servers send the same reasoning under both names.
    const std::string reasoning = textOf(fieldOf(part, "reasoning_content"));
    m_reply.reasoning += reasoning.empty() ? textOf(fieldOf(part, "reasoning")) : reasoning;
    if (std::string reason = textOf(fieldOf(choice, "finish_reason")); !reason.empty()) {
        m_reply.finishReason = std::move(reason);
    }
    m_sawDone = whole && m_isPlainJson == true;
}

std::string errorMessageIn(std::string_view body)
{
    const auto json = parseJson(body);
    return onOneLine(json ? messageOf(*json) : std::string(body));
}

} // namespace tacit
