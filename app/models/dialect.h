#pragma once

#include "models/chat_client.h"
#include "models/http_call.h"
#include "models/profile.h"
#include "models/reply_reader.h"
#include "models/workarounds.h"

namespace tacit {

/// Knows the URLs, headers, request body and reply format of one chat API. ServiceClient and ModelListing use
/// it. Dialects have no state and are shared.
class Dialect {
public:
    virtual ~Dialect() = default;
    /// Returns the dialect of a protocol. A2A has none, and must not be passed.
    static const Dialect& of(Protocol protocol);
    /// Returns the dialect in which this model is called. OpenAI's protocol has two.
    static const Dialect& of(const ModelProfile& profile, const Workarounds& taken);
    /// Says which efforts the API takes, if the profile's is known not to be among them.
    virtual std::optional<std::string> objectionTo(const ModelProfile& /*profile*/,
                                                   const Workarounds& /*taken*/) const
    {
        return std::nullopt;
    }

    virtual QUrl chatUrl(const QUrl& base) const = 0;
    virtual QUrl modelsUrl(const QUrl& base) const = 0;
    virtual HttpHeaders headers(const QUrl& base, const QByteArray& key) const;
    /// The request's body without its messages.
    virtual Json parameters(const ModelProfile& profile, const std::vector<Tool>& tools,
                            const Workarounds& taken) const = 0;
    virtual void addSchema(Json& parameters, const Json& schema) const = 0;
    virtual void addMessages(Json& body, const std::vector<ChatMessage>& messages) const;
    /// Asks the service to cache the messages that the next request will repeat, if it has to be asked.
    virtual void addCacheMarks(Json& /*body*/, const ModelProfile& /*profile*/,
                               const ChatRequest& /*request*/) const
    {
    }
    virtual std::unique_ptr<ReplyReader> makeReader() const = 0;

protected:
    /// Adds the tools to the parameters in OpenAI's form, which Ollama shares.
    static void addFunctions(Json& parameters, const std::vector<Tool>& tools);
    /// Adds cache marks in Anthropic's form, which OpenRouter shares.
    static void addCacheControl(Json& body, const ChatRequest& request);
};

const Dialect& openAiDialect();
const Dialect& responsesDialect();
const Dialect& anthropicDialect();
const Dialect& ollamaDialect();

} // namespace tacit
