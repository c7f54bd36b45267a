#include "base/loose_json.h"
#include "models/dialect.h"
#include "models/openai_usage.h"

namespace tacit {

namespace {

/// Assembles a reply from the events of OpenAI's Responses API.
class ResponsesReader : public ReplyReader {
public:
    ResponsesReader() : ReplyReader(Framing::ServerSentEvents) {}

private:
    bool read(const Json& event, ModelReply& reply) override
    {
        const std::string type = textOf(event, "type");
        if (type == "response.output_text.delta" || type == "response.refusal.delta") {
            reply.text += textOf(event, "delta");
            m_refused = m_refused || type == "response.refusal.delta";
        } else if (type == "response.reasoning_summary_text.delta" ||
                   type == "response.reasoning_text.delta") {
            reply.reasoning += textOf(event, "delta");
        } else if (type == "response.output_item.done") {
            readCall(fieldOf(event, "item"), reply);
        } else if (type == "response.completed" || type == "response.incomplete" ||
                   type == "response.failed") {
            readResponse(fieldOf(event, "response"), type.substr(type.find('.') + 1), reply);
            return true;
        } else if (textOf(event, "object") == "response") {
            readResponse(event, textOf(event, "status"), reply);
            return true;
        }
        return false;
    }

    void readResponse(const Json& response, const std::string& status, ModelReply& reply)
    {
        // Only the whole output tells commentary from the answer, so it replaces what was streamed.
        const Json& output = itemsOf(fieldOf(response, "output"));
        if (!output.empty()) {
            reply = {};
        }
        for (const Json& item : output) {
            const bool isAnswer = textOf(item, "type") == "message" && textOf(item, "phase") != "commentary";
            reply.reasoning += textOf(item, "summary");
            for (const Json& part : itemsOf(fieldOf(item, "content"))) {
                (isAnswer ? reply.text : reply.reasoning) += textOf(part, "text") + textOf(part, "refusal");
                m_refused = m_refused || textOf(part, "type") == "refusal";
            }
            readCall(item, reply);
        }
        const std::string reason = textOf(fieldOf(response, "incomplete_details"), "reason");
        reply.finishReason = m_refused ? "refusal" : (reason.empty() ? status : reason);
        reply.model = textOf(response, "model");
        readOpenAiUsage(fieldOf(response, "usage"), reply);
    }

    static void readCall(const Json& item, ModelReply& reply)
    {
        if (textOf(item, "type") == "function_call") {
            reply.toolCalls.push_back({textOf(item, "name"), textOf(item, "arguments")});
        }
    }

    bool m_refused = false;
};

/// Builds requests for OpenAI's Responses API.
class ResponsesDialect : public Dialect {
    QUrl chatUrl(const QUrl& base) const override
    {
        return withPath(withoutPath(withoutPath(base, "/chat/completions"), "/responses"), "/responses");
    }

    QUrl modelsUrl(const QUrl& base) const override { return openAiDialect().modelsUrl(base); }

    HttpHeaders headers(const QUrl& base, const QByteArray& key) const override
    {
        return openAiDialect().headers(base, key);
    }

    Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools,
                    const Workarounds& taken) const override
    {
        // Unless told not to, this API stores what the players said for at least 30 days.
        Json parameters{{"model", profile.model}, {"store", false}};
        if (!taken.contains(Workaround::NoStream)) {
            parameters["stream"] = true;
        }
        if (profile.temperature) {
            parameters["temperature"] = *profile.temperature;
        }
        if (profile.maxTokens) {
            parameters["max_output_tokens"] = *profile.maxTokens;
        }
        if (profile.effort != Effort::Default) {
            parameters["reasoning"]["effort"] = nameOf(profile.effort);
        }
        if (profile.effort > Effort::None && !taken.contains(Workaround::NoReasoningSummary)) {
            parameters["reasoning"]["summary"] = "auto";
        }
        for (const Tool& tool : tools) {
            // A strict tool could have no optional argument.
            parameters["tools"].push_back({{"type", "function"},
                                           {"name", tool.name},
                                           {"description", tool.description},
                                           {"parameters", tool.schema},
                                           {"strict", false}});
        }
        return parameters;
    }

    void addSchema(Json& parameters, const Json& schema) const override
    {
        parameters["text"]["format"] = {
            {"type", "json_schema"}, {"name", "reply"}, {"strict", true}, {"schema", schema}};
    }

    void addMessages(Json& body, const std::vector<ChatMessage>& messages) const override
    {
        for (const ChatMessage& message : messages) {
            body["input"].push_back({{"role", message.role}, {"content", message.content}});
        }
    }

    std::unique_ptr<ReplyReader> makeReader() const override { return std::make_unique<ResponsesReader>(); }
};

} // namespace

const Dialect& responsesDialect()
{
    static const ResponsesDialect dialect;
    return dialect;
}

} // namespace tacit
