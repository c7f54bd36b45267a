#include "base/loose_json.h"
#include "models/dialect.h"

#include <fmt/format.h>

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
        return type == "message" || (type == "message_stop" && !reply.finishReason.empty());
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
        update(reply.cacheWriteTokens, "cache_creation_input_tokens");
        update(reply.cachedTokens, "cache_read_input_tokens");
        update(reply.outputTokens, "output_tokens");
        if (m_freshInput) {
            reply.inputTokens =
                *m_freshInput + reply.cacheWriteTokens.value_or(0) + reply.cachedTokens.value_or(0);
        }
    }

    std::map<int, std::size_t> m_calls;
    std::optional<int> m_freshInput;
};

/// The thinking tokens that stand for an effort of `Low` or more, on a model that takes only a budget.
int thinkingBudgetFor(Effort effort)
{
    constexpr int leastBudget = 2048;
    return leastBudget << (static_cast<int>(effort) - static_cast<int>(Effort::Low));
}

/// Moves the limits that Anthropic's schemas cannot hold into descriptions, as its own SDK does.
void describeLimits(Json& schema)
{
    if (!schema.is_structured()) {
        return;
    }
    std::ranges::for_each(schema, describeLimits);
    for (const char* limit : {"pattern", "minItems", "maxItems"}) {
        if (schema.contains(limit) && fieldOf(schema, "type").is_string()) {
            schema["description"] =
                fmt::format("{}{}: {}. ", textOf(schema, "description"), limit, dumpJson(schema[limit]));
            schema.erase(limit);
        }
    }
}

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

    std::optional<std::string> objectionTo(const ModelProfile& profile,
                                           const Workarounds& taken) const override
    {
        using enum Effort;
        if (profile.effort == Minimal) {
            return effortRefusal(Minimal, {None, Low, Medium, High, ExtraHigh, Max});
        }
        if (taken.contains(Workaround::ThinkingBudget) && profile.maxTokens &&
            *profile.maxTokens <= thinkingBudgetFor(profile.effort)) {
            return fmt::format("at effort={} this model has a thinking budget of {} tokens, so max_tokens "
                               "must be above that, or unset",
                               nameOf(profile.effort), thinkingBudgetFor(profile.effort));
        }
        return std::nullopt;
    }

    static void addThinking(Json& parameters, Effort effort, const Workarounds& taken)
    {
        if (effort == Effort::None) {
            parameters["thinking"]["type"] =
                taken.contains(Workaround::ThinkingBetweenTools) ? "between_tools" : "disabled";
            return;
        }
        parameters["thinking"] = taken.contains(Workaround::ThinkingBudget)
                                     ? Json{{"type", "enabled"}, {"budget_tokens", thinkingBudgetFor(effort)}}
                                     : Json{{"type", "adaptive"}, {"display", "summarized"}};
        if (!taken.contains(Workaround::NoEffortField)) {
            parameters["output_config"] = {{"effort", nameOf(effort)}};
        }
    }

    Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools,
                    const Workarounds& taken) const override
    {
        // Anthropic requires a token cap in every request. Thinking counts toward it, and most models think
        // unless they are told not to.
        constexpr int usualCap = 48'000;
        Json parameters{{"model", profile.model}, {"max_tokens", profile.maxTokens.value_or(usualCap)}};
        if (!taken.contains(Workaround::NoStream)) {
            parameters["stream"] = true;
        }
        if (profile.temperature) {
            parameters["temperature"] = *profile.temperature;
        }
        if (profile.effort != Effort::Default) {
            addThinking(parameters, profile.effort, taken);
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
        describeLimits(parameters["output_config"]["format"]["schema"]);
    }

    void addCacheMarks(Json& body, const ModelProfile& /*profile*/, const ChatRequest& request) const override
    {
        addCacheControl(body, request);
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
