#include "base/loose_json.h"
#include "models/dialect.h"

namespace tacit {
namespace {

/// Assembles a reply from the JSON lines of Ollama's chat API.
class OllamaReader : public ReplyReader {
public:
    OllamaReader() : ReplyReader(Framing::JsonLines) {}

private:
    bool read(const Json& event, ModelReply& reply) override
    {
        const Json& message = fieldOf(event, "message");
        if (std::string model = textOf(event, "model"); !model.empty()) {
            reply.model = std::move(model);
        }
        reply.text += textOf(message, "content");
        reply.reasoning += textOf(message, "thinking");
        for (const Json& call : itemsOf(fieldOf(message, "tool_calls"))) {
            const Json& function = fieldOf(call, "function");
            const Json& arguments = fieldOf(function, "arguments");
            reply.toolCalls.push_back(
                {textOf(function, "name"), arguments.is_object() ? dumpJson(arguments) : textOf(arguments)});
        }
        if (fieldOf(event, "done") != true) {
            return false;
        }
        reply.finishReason = textOf(event, "done_reason");
        reply.inputTokens = countOf(event, "prompt_eval_count");
        reply.outputTokens = countOf(event, "eval_count");
        return true;
    }
};

/// Builds requests for Ollama's own API. Its OpenAI-compatible API is not used, because that ignores the
/// context size and silently drops old text.
class OllamaDialect : public Dialect {
    static QUrl rootOf(const QUrl& base)
    {
        return withoutPath(withoutPath(withoutPath(base, "/api/chat"), "/api"), "/v1");
    }

    QUrl chatUrl(const QUrl& base) const override { return withPath(rootOf(base), "/api/chat"); }
    QUrl modelsUrl(const QUrl& base) const override { return withPath(rootOf(base), "/api/tags"); }

    std::optional<std::string> objectionTo(const ModelProfile& profile,
                                           const Workarounds& /*taken*/) const override
    {
        using enum Effort;
        const bool isTaken = profile.effort != Minimal && profile.effort <= High;
        return isTaken ? std::nullopt
                       : std::optional(effortRefusal(profile.effort, {None, Low, Medium, High}));
    }

    Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools,
                    const Workarounds& taken) const override
    {
        Json parameters{{"model", profile.model},
                        {"stream", !taken.contains(Workaround::NoStream)},
                        {"truncate", false},
                        {"shift", false},
                        {"options", {{"num_ctx", profile.contextTokens}}}};
        if (profile.temperature) {
            parameters["options"]["temperature"] = *profile.temperature;
        }
        if (profile.maxTokens) {
            parameters["options"]["num_predict"] = *profile.maxTokens;
        }
        if (profile.effort == Effort::None) {
            parameters["think"] = false;
        } else if (profile.effort != Effort::Default) {
            parameters["think"] = nameOf(profile.effort);
        }
        addFunctions(parameters, tools);
        return parameters;
    }

    void addSchema(Json& parameters, const Json& schema) const override { parameters["format"] = schema; }

    std::unique_ptr<ReplyReader> makeReader() const override { return std::make_unique<OllamaReader>(); }
};

} // namespace

const Dialect& ollamaDialect()
{
    static const OllamaDialect dialect;
    return dialect;
}

} // namespace tacit
