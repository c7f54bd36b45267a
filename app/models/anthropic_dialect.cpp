#include "base/loose_json.h"
#include "models/dialect.h"

namespace tacit {
namespace {

/// Assembles a reply from the events of Anthropic's Messages API.
class AnthropicReader : public ReplyReader {
public:
    AnthropicReader() : ReplyReader(Framing::ServerSentEvents) {}

private:
    bool read(const Json& event, ModelReply& reply) override
    {
        const std::string type = textOf(event, "type");
        const int index = countOf(event, "index").value_or(0);
        if (type == "message" || type == "message_start") {
            const Json& message = type == "message" ? event : fieldOf(event, "message");
            reply.model = textOf(message, "model");
            reply.finishReason = textOf(message, "stop_reason");
            readUsage(fieldOf(message, "usage"), reply);
            for (const Json& block : itemsOf(fieldOf(message, "content"))) {
                readPart(block, index, reply);
            }
        } else if (type == "content_block_start" || type == "content_block_delta") {
            readPart(fieldOf(event, type == "content_block_start" ? "content_block" : "delta"), index, reply);
        } else if (type == "message_delta") {
            reply.finishReason = textOf(fieldOf(event, "delta"), "stop_reason");
            readUsage(fieldOf(event, "usage"), reply);
        }
        return type == "message" || type == "message_stop";
    }

    void readPart(const Json& part, int index, ModelReply& reply)
    {
        reply.text += textOf(part, "text");
        reply.reasoning += textOf(part, "thinking");
        if (textOf(part, "type") == "tool_use") {
            const Json& input = fieldOf(part, "input");
            m_calls[index] = reply.toolCalls.size();
            reply.toolCalls.push_back({textOf(part, "name"), input.empty() ? "" : dumpJson(input)});
        } else if (const auto call = m_calls.find(index); call != m_calls.end()) {
            reply.toolCalls[call->second].arguments += textOf(part, "partial_json");
        }
    }

    /// Counts are cumulative, and a later event may leave some out.
    void readUsage(const Json& usage, ModelReply& reply)
    {
        const auto update = [&](std::optional<int>& held, const char* key) {
            held = countOf(usage, key) ? countOf(usage, key) : held;
        };
        update(m_freshInput, "input_tokens");
        update(m_cacheWrites, "cache_creation_input_tokens");
        update(reply.cachedTokens, "cache_read_input_tokens");
        update(reply.outputTokens, "output_tokens");
        if (m_freshInput) {
            reply.inputTokens = *m_freshInput + m_cacheWrites.value_or(0) + reply.cachedTokens.value_or(0);
        }
    }

    std::map<int, std::size_t> m_calls;
    std::optional<int> m_freshInput;
    std::optional<int> m_cacheWrites;
};

/// Builds requests for Anthropic's Messages API.
class AnthropicDialect : public Dialect {
    static QUrl rootOf(const QUrl& base) { return withoutPath(withoutPath(base, "/v1/messages"), "/v1"); }

    QUrl chatUrl(const QUrl& base) const override { return withPath(rootOf(base), "/v1/messages"); }

    QUrl modelsUrl(const QUrl& base) const override
    {
        QUrl url = withPath(rootOf(base), "/v1/models");
        url.setQuery("limit=1000");
        return url;
    }

    HttpHeaders headers(const QUrl& /*base*/, const QByteArray& key) const override
    {
        HttpHeaders headers{{"anthropic-version", "2023-06-01"}};
        if (!key.isEmpty()) {
            headers.emplace_back("x-api-key", key);
        }
        return headers;
    }

    Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools) const override
    {
        // Anthropic requires a token cap in every request.
        constexpr int usualCap = 8192;
        Json parameters{
            {"model", profile.model}, {"stream", true}, {"max_tokens", profile.maxTokens.value_or(usualCap)}};
        if (profile.temperature) {
            parameters["temperature"] = *profile.temperature;
        }
        if (profile.effort == Effort::None) {
            parameters["thinking"] = {{"type", "disabled"}};
        } else if (profile.effort != Effort::Default) {
            parameters["thinking"] = {{"type", "adaptive"}, {"display", "summarized"}};
            parameters["output_config"] = {{"effort", nameOf(std::max(profile.effort, Effort::Low))}};
        }
        for (const Tool& tool : tools) {
            parameters["tools"].push_back(
                {{"name", tool.name}, {"description", tool.description}, {"input_schema", tool.schema}});
        }
        return parameters;
    }

    void addMessages(Json& body, const std::vector<ChatMessage>& messages) const override
    {
        const bool hasSystem = !messages.empty() && messages.front().role == "system";
        if (hasSystem && !messages.front().content.empty()) {
            body["system"] = messages.front().content;
        }
        Dialect::addMessages(body, {messages.begin() + (hasSystem ? 1 : 0), messages.end()});
    }

    void addSchema(Json& parameters, const Json& schema) const override
    {
        parameters["output_config"]["format"] = {{"type", "json_schema"}, {"schema", schema}};
    }

    std::unique_ptr<ReplyReader> makeReader() const override { return std::make_unique<AnthropicReader>(); }
};

} // namespace

const Dialect& anthropicDialect()
{
    static const AnthropicDialect dialect;
    return dialect;
}

} // namespace tacit
