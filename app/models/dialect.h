#pragma once

#include "models/chat_client.h"
#include "models/http_call.h"
#include "models/profile.h"
#include "models/reply_reader.h"

namespace tacit {

/// Knows the URLs, headers, request body and reply format of one chat API. ServiceClient and ModelListing use
/// it. Dialects have no state and are shared.
class Dialect {
public:
    virtual ~Dialect() = default;
    /// Returns the dialect of a protocol. A2A has none, and must not be passed.
    static const Dialect& of(Protocol protocol);

    virtual QUrl chatUrl(const QUrl& base) const = 0;
    virtual QUrl modelsUrl(const QUrl& base) const = 0;
    virtual HttpHeaders headers(const QUrl& base, const QByteArray& key) const;
    /// The request's body without its messages.
    virtual Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools) const = 0;
    virtual void addSchema(Json& parameters, const Json& schema) const = 0;
    virtual void addMessages(Json& body, const std::vector<ChatMessage>& messages) const;
    virtual std::unique_ptr<ReplyReader> makeReader() const = 0;

protected:
    /// Adds the tools to the parameters in OpenAI's form, which Ollama shares.
    static void addFunctions(Json& parameters, const std::vector<Tool>& tools);
};

const Dialect& openAiDialect();
const Dialect& anthropicDialect();
const Dialect& ollamaDialect();

} // namespace tacit
