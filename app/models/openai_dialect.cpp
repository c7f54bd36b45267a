#include "base/loose_json.h"
#include "models/dialect.h"
#include "models/openai_usage.h"
#include "models/services.h"

namespace tacit {
namespace {

/// Assembles a reply from the events of an OpenAI-compatible chat completions API.
class OpenAiReader : public ReplyReader {
public:
    OpenAiReader() : ReplyReader(Framing::ServerSentEvents) {}
    bool isFromLlamaCpp() const override { return m_isFromLlamaCpp; }

private:
    bool read(const Json& event, ModelReply& reply) override
    {
        if (std::string model = textOf(event, "model"); !model.empty()) {
            reply.model = std::move(model);
        }
        readOpenAiUsage(fieldOf(event, "usage"), reply);
        m_isFromLlamaCpp = m_isFromLlamaCpp || fieldOf(event, "timings").contains("predicted_n");
        const Json& choices = itemsOf(fieldOf(event, "choices"));
        if (choices.empty()) {
            return false;
        }
        const Json& choice = choices.front();
        const bool whole = !fieldOf(choice, "delta").is_object() && fieldOf(choice, "message").is_object();
        const Json& part = fieldOf(choice, whole ? "message" : "delta");
        readContent(fieldOf(part, "content"), reply);
        reply.text += textOf(part, "refusal");
        m_refused = m_refused || !textOf(part, "refusal").empty();
        // Some servers send the same reasoning under both names.
        const std::string reasoning = textOf(part, "reasoning_content");
        reply.reasoning += reasoning.empty() ? textOf(part, "reasoning") : reasoning;
        for (const Json& call : itemsOf(fieldOf(part, "tool_calls"))) {
            readCall(call, reply.toolCalls);
        }
        if (const std::string reason = textOf(choice, "finish_reason"); !reason.empty() || m_refused) {
            reply.finishReason = m_refused ? "refusal" : reason;
        }
        return whole;
    }

    /// Content may be a list of parts. Only a part that is plainly text may be spoken.
    static void readContent(const Json& content, ModelReply& reply)
    {
        reply.text += content.is_array() ? "" : textOf(content);
        for (const Json& part : itemsOf(content)) {
            const std::string type = textOf(part, "type");
            const bool isText =
                (type.empty() || type == "text" || type == "output_text") && fieldOf(part, "thought") != true;
            (isText ? reply.text : reply.reasoning) += part.is_string() ? textOf(part) : textOf(part, "text");
            reply.reasoning += textOf(part, "thinking") + textOf(part, "reasoning");
        }
    }

    /// Gemini omits or repeats the index, so a new id or a second name also starts a call.
    void readCall(const Json& piece, std::vector<ToolCall>& calls)
    {
        const Json& function = fieldOf(piece, "function");
        const std::string name = textOf(function, "name");
        const std::string id = textOf(piece, "id");
        const auto [open, isFirst] = m_open.try_emplace(countOf(piece, "index").value_or(0));
        OpenCall& own = open->second;
        if (isFirst || (!name.empty() && !calls[own.place].name.empty() &&
                        (id != own.id ? !id.empty() : id.empty() && parseJson(calls[own.place].arguments)))) {
            own = {calls.size(), id};
            calls.emplace_back();
        }
        ToolCall& call = calls[own.place];
        call.name = name.empty() ? call.name : name;
        const Json& arguments = fieldOf(function, "arguments");
        call.arguments += arguments.is_object() ? dumpJson(arguments) : textOf(arguments);
    }

    struct OpenCall {
        std::size_t place = 0;
        std::string id;
    };
    std::map<int, OpenCall> m_open;
    bool m_refused = false;
    bool m_isFromLlamaCpp = false;
};

bool namesDeployment(const QUrl& base)
{
    return base.path().contains("/openai/deployments/");
}

/// Builds requests for OpenAI's chat completions API, which many other services and llama-server also offer.
class OpenAiDialect : public Dialect {
    QUrl chatUrl(const QUrl& base) const override
    {
        QUrl url = withPath(withoutPath(base, "/chat/completions"), "/chat/completions");
        if (namesDeployment(url) && !url.hasQuery()) {
            url.setQuery("api-version=2024-10-21");
        }
        return url;
    }

    QUrl modelsUrl(const QUrl& base) const override
    {
        return withPath(withoutPath(withoutPath(base, "/chat/completions"), "/responses"), "/models");
    }

    HttpHeaders headers(const QUrl& base, const QByteArray& key) const override
    {
        const bool azure = isAzure(base) || namesDeployment(base);
        return azure && !key.isEmpty() ? HttpHeaders{{"api-key", key}} : Dialect::headers(base, key);
    }

    Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools,
                    const Workarounds& taken) const override
    {
        Json parameters{{"model", profile.modelName()}};
        if (!taken.contains(Workaround::NoStream)) {
            parameters["stream"] = true;
        }
        if (!taken.contains(Workaround::NoStream) && !taken.contains(Workaround::NoUsage)) {
            parameters["stream_options"] = {{"include_usage", true}};
        }
        if (profile.temperature) {
            parameters["temperature"] = *profile.temperature;
        }
        if (profile.maxTokens) {
            const bool isOlder =
                profile.protocol == Protocol::Local || taken.contains(Workaround::OlderCapName);
            parameters[isOlder ? "max_tokens" : "max_completion_tokens"] = *profile.maxTokens;
        }
        if (profile.effort != Effort::Default) {
            addEffort(parameters, profile, taken);
        }
        addFunctions(parameters, tools);
        return parameters;
    }

    static void addEffort(Json& parameters, const ModelProfile& profile, const Workarounds& taken)
    {
        parameters["reasoning_effort"] = nameOf(profile.effort);
        if (isHostedService(profile.address()) || isAzure(profile.address()) ||
            taken.contains(Workaround::NoTemplateOptions)) {
            return;
        }
        // llama.cpp ignores the field above, and leaves reasoning to the model's chat template.
        Json& options =
            parameters["chat_template_kwargs"] = {{"enable_thinking", profile.effort != Effort::None}};
        if (profile.effort != Effort::None) {
            options["reasoning_effort"] = nameOf(profile.effort);
        }
    }

    void addCacheMarks(Json& body, const ModelProfile& profile, const ChatRequest& request) const override
    {
        // OpenRouter caches Anthropic's models only when asked, as Anthropic does.
        if (profile.model.starts_with("anthropic/")) {
            addCacheControl(body, request);
        }
    }

    void addSchema(Json& parameters, const Json& schema) const override
    {
        parameters["response_format"] = {
            {"type", "json_schema"},
            {"json_schema", {{"name", "reply"}, {"strict", true}, {"schema", schema}}}};
    }

    std::unique_ptr<ReplyReader> makeReader() const override { return std::make_unique<OpenAiReader>(); }
};

} // namespace

const Dialect& openAiDialect()
{
    static const OpenAiDialect dialect;
    return dialect;
}

} // namespace tacit
