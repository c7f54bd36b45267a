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

} // namespace tacit
