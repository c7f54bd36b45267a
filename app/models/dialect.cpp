#include "models/dialect.h"

namespace tacit {

const Dialect& Dialect::of(Protocol protocol)
{
    switch (protocol) {
    case Protocol::Anthropic:
        return anthropicDialect();
    case Protocol::Ollama:
        return ollamaDialect();
    case Protocol::OpenAi:
    case Protocol::Local:
    case Protocol::A2a:
        break;
    }
    return openAiDialect();
}

const Dialect& Dialect::of(const ModelProfile& profile, const Workarounds& taken)
{
    const QUrl address = profile.address();
    // OpenAI's own models take tools together with reasoning only in the Responses API.
    const bool isUsual = address.host() == "api.openai.com" && !address.path().endsWith("/chat/completions");
    const bool isNeeded = taken.contains(Workaround::ResponsesApi) && !taken.contains(Workaround::ChatApi);
    const bool isNamed = withoutPath(address, {}).path().endsWith("/responses");
    return profile.protocol == Protocol::OpenAi && (isUsual || isNeeded || isNamed) ? responsesDialect()
                                                                                    : of(profile.protocol);
}

HttpHeaders Dialect::headers(const QUrl& /*base*/, const QByteArray& key) const
{
    return key.isEmpty() ? HttpHeaders{} : HttpHeaders{{"Authorization", "Bearer " + key}};
}

void Dialect::addMessages(Json& body, const std::vector<ChatMessage>& messages) const
{
    for (const ChatMessage& message : messages) {
        body["messages"].push_back({{"role", message.role}, {"content", message.content}});
    }
}

void Dialect::addFunctions(Json& parameters, const std::vector<Tool>& tools)
{
    for (const Tool& tool : tools) {
        parameters["tools"].push_back(
            {{"type", "function"},
             {"function",
              {{"name", tool.name}, {"description", tool.description}, {"parameters", tool.schema}}}});
    }
}

void Dialect::addCacheControl(Json& body, const ChatRequest& request)
{
    const Json mark{{"type", "ephemeral"}};
    Json& messages = body["messages"];
    if (request.isContinued) {
        body["cache_control"] = mark;
    } else if (request.messages.size() > 1 && !request.messages.rbegin()[1].content.empty()) {
        Json& text = messages.size() > 1 ? messages[messages.size() - 2]["content"] : body["system"];
        text = Json::array({{{"type", "text"}, {"text", text}, {"cache_control", mark}}});
    }
}

} // namespace tacit
