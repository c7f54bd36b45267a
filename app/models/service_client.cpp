#include "models/service_client.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "models/a2a_client.h"
#include "models/keys.h"
#include "models/local_server.h"
#include "models/rejections.h"

namespace tacit {
namespace {

/// The name under which a rejected schema is listed as dropped, since each API has its own parameter for it.
const std::string schemaParameter = "schema";

std::optional<int> capIn(const Json& parameters)
{
    return std::max({countOf(parameters, "max_completion_tokens"), countOf(parameters, "max_tokens"),
                     countOf(fieldOf(parameters, "options"), "num_predict")});
}

/// A reply that came whole may still have been cut short by the service.
std::optional<Fault> faultInEnding(const ModelReply& reply, const Json& parameters,
                                   const ModelProfile& profile)
{
    const std::string reason = lowercased(reply.finishReason);
    const auto cap = capIn(parameters);
    const bool cutOff = reason == "length" || reason == "max_tokens";
    const int tokens = reply.inputTokens.value_or(0) + reply.outputTokens.value_or(0);
    // Older Ollama drops the start of a long prompt without a word.
    const bool contextIsFull = profile.takes("context") && tokens >= profile.contextTokens;
    const bool belowCap = cap && reply.outputTokens && *reply.outputTokens < *cap;
    if (reason == "model_context_window_exceeded" || reason == "model_length" || contextIsFull) {
        return Fault{FaultKind::ContextOverflow,
                     "the reply was cut off, because it overflows the model's context"};
    }
    if (cutOff && cap && !belowCap) {
        return Fault{FaultKind::TokenCap, fmt::format("the reply was cut off at the token cap of {}", *cap)};
    }
    if (cutOff) {
        return Fault{FaultKind::TokenCap, "the reply was cut off at a token cap of the service's own, or at "
                                          "the end of the model's context"};
    }
    if (reason == "error" || reason == "abort" || reason == "load" || reason == "unload") {
        return Fault{FaultKind::Server, fmt::format("the service broke the reply off ({})", reason)};
    }
    if (reason.starts_with("content_filter") || reason == "refusal" || reason == "pause_turn") {
        return Fault{FaultKind::Stopped, fmt::format("the service stopped the reply ({})", reason)};
    }
    return std::nullopt;
}

void hideKey(ChatResult& result, const QString& key)
{
    ModelReply& reply = result.reply;
    std::vector<std::string*> texts{&reply.text, &reply.reasoning, &reply.model, &reply.finishReason};
    for (ToolCall& call : reply.toolCalls) {
        texts.insert(texts.end(), {&call.name, &call.arguments});
    }
    if (result.fault) {
        texts.insert(texts.end(), {&result.fault->message, &result.fault->said});
    }
    for (std::string* text : texts) {
        *text = keys::hiddenIn(std::move(*text), key);
        text->resize(std::min(text->size(), maxReplyBytes));
    }
}

} // namespace

ServiceClient::ServiceClient(const ModelProfile& profile, std::shared_ptr<ModelRun> run)
    : RetryingClient(profile, std::move(run)), m_dialect(Dialect::of(profile.protocol)),
      m_server(profile.protocol == Protocol::Local ? &this->run().serverFor(profile) : nullptr)
{
}

void ServiceClient::attempt()
{
    if (const auto objection = run().objectionToCalling(profile())) {
        conclude({.fault = Fault{FaultKind::SpendingLimit, *objection}});
    } else if (m_server != nullptr) {
        postWhenLoaded();
    } else {
        keys::fetch(profile(), scope(), [this](const QString& key) { post(profile().address(), key); });
    }
}

void ServiceClient::postWhenLoaded()
{
    if (m_server->isReady()) {
        post(m_server->address(), m_server->key());
        return;
    }
    connect(m_server, &LocalServer::becameReady, scope(), [this] {
        m_server->disconnect(scope());
        post(m_server->address(), m_server->key());
        emit delayed({});
    });
    connect(m_server, &LocalServer::failed, scope(), [this](const std::string& cause) {
        conclude({.fault = Fault{FaultKind::Local, cause}});
    });
    m_server->start();
    emit delayed(fmt::format("Loading {}…", profile().modelName()));
}

bool ServiceClient::sendsSchema() const
{
    return !request().schema.is_null() && !m_sent.dropped.contains(schemaParameter);
}

void ServiceClient::post(const QUrl& base, const QString& key)
{
    auto dropped = run().droppedFor(profile());
    if (request().schema.is_null()) {
        dropped.erase(schemaParameter);
    }
    const auto tools = profile().tools == Switch::On ? request().tools : std::vector<Tool>{};
    const QUrl url = m_dialect.chatUrl(base);
    m_sent = {.service = std::string(nameOf(profile().protocol)),
              .url = url.toString().toStdString(),
              .parameters = without(dropped, m_dialect.parameters(profile(), tools)),
              .dropped = dropped};
    if (sendsSchema()) {
        m_dialect.addSchema(m_sent.parameters, request().schema);
    }
    m_key = key;
    m_reader = m_dialect.makeReader();
    Json body = m_sent.parameters;
    m_dialect.addMessages(body, request().messages);
    startClock();
    hold(std::make_unique<HttpCall>(
        network(),
        HttpRequest{url, std::move(body), m_dialect.headers(base, key.simplified().toUtf8()),
                    std::chrono::seconds(profile().timeoutSeconds)},
        [this](std::string_view bytes) {
            m_reader->feed(bytes);
            if (m_reader->isOver()) {
                end(std::nullopt);
            } else {
                emit progressed(m_reader->reply());
            }
        },
        [this](std::optional<Fault> fault) {
            m_reader->finish();
            end(std::move(fault));
        }));
}

void ServiceClient::end(std::optional<Fault> transportFault)
{
    ChatResult result = m_sent;
    result.reply = m_reader->reply();
    if (m_reader->fault()) {
        result.fault = m_reader->fault();
    } else if (m_reader->isComplete()) {
        // Whatever befell the connection after the finish marker, the reply is whole and paid for.
        result.fault = faultInEnding(result.reply, result.parameters, profile());
    } else {
        result.fault =
            std::move(transportFault)
                .value_or(Fault{FaultKind::Broken, "the connection closed before the reply was whole"});
    }
    if (const auto price = profile().price(); price && !result.reply.cost) {
        result.reply.cost = price->of(result.reply);
        result.price = price;
    }
    auto rejected =
        result.fault ? rejectedParameter(*result.fault, result.parameters, profile().protocol) : std::nullopt;
    // Services refuse a schema in too many ways to list, so an unexplained rejection drops the schema; the
    // prompt asks for the same form anyway. Anthropic puts both the schema and the effort in "output_config",
    // so a complaint about that parameter drops the schema and keeps the effort.
    if (result.fault && result.fault->kind == FaultKind::Rejected && sendsSchema() &&
        rejected.value_or("output_config") == "output_config") {
        rejected = schemaParameter;
    }
    if (rejected) {
        result.dropped.insert(*rejected);
        result.fault->message =
            fmt::format("\"{}\" is dropped from here on, because {}", *rejected, result.fault->message);
    }
    if (result.fault && result.fault->kind == FaultKind::BadKey && m_key.isEmpty() &&
        !profile().keyVariable.empty()) {
        result.fault->message =
            fmt::format("{} is not set, and {}", profile().keyVariable, result.fault->message);
    }
    hideKey(result, m_key);
    run().note(profile(), result.logged(0, Seat::Builder, {}));
    conclude(std::move(result), rejected ? Retry::AtOnce : Retry::IfItMayPass);
}

std::unique_ptr<ChatClient> makeClient(const ModelProfile& profile, std::shared_ptr<ModelRun> run)
{
    const ModelProfile permitted = run->permitted(profile);
    if (profile.protocol == Protocol::A2a) {
        return std::make_unique<A2aClient>(permitted, std::move(run));
    }
    return std::make_unique<ServiceClient>(permitted, std::move(run));
}

} // namespace tacit
