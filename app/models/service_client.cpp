#include "models/service_client.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "models/a2a_client.h"
#include "models/keys.h"
#include "models/local_server.h"
#include "models/reply_ending.h"

namespace tacit {
namespace {

/// Some servers accept an effort of none and then let the model reason anyway. Reasoning proves nothing if
/// the prompt asked for it, or if it is one of the notes that Anthropic's models write with thinking off.
bool reasonedAgainstOrders(const ModelProfile& profile, const ChatRequest& request, const ModelReply& reply)
{
    return profile.effort == Effort::None && profile.protocol != Protocol::Anthropic &&
           !trimmed(reply.reasoning).empty() &&
           std::ranges::none_of(request.messages, [](const ChatMessage& message) {
               return message.content.find("<think>") != std::string::npos;
           });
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
    : RetryingClient(profile, std::move(run)),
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

void ServiceClient::post(const QUrl& base, const QString& key)
{
    m_taken = run().workaroundsFor(profile());
    if (request().schema.is_null() || request().needsSchema) {
        m_taken.erase(Workaround::NoSchema);
    }
    if (profile().tools == ToolUse::On) {
        m_taken.erase(Workaround::NoTools);
    }
    const Dialect& dialect = Dialect::of(profile(), m_taken);
    if (const auto objection = dialect.objectionTo(profile(), m_taken)) {
        conclude({.fault = Fault{FaultKind::Rejected, *objection}});
        return;
    }
    const bool offersTools = profile().tools != ToolUse::Off && !m_taken.contains(Workaround::NoTools);
    const QUrl url = dialect.chatUrl(base);
    m_sent = {.service = std::string(nameOf(profile().protocol)),
              .url = url.toString().toStdString(),
              .parameters =
                  dialect.parameters(profile(), offersTools ? request().tools : std::vector<Tool>{}, m_taken),
              .dropped = droppedBy(m_taken)};
    if (!request().schema.is_null() && !m_taken.contains(Workaround::NoSchema)) {
        dialect.addSchema(m_sent.parameters, request().schema);
    }
    m_base = base;
    m_key = key;
    m_reader = dialect.makeReader();
    Json body = m_sent.parameters;
    dialect.addMessages(body, request().messages);
    if (!m_taken.contains(Workaround::NoCacheMarks)) {
        dialect.addCacheMarks(body, profile(), request());
    }
    if (body.contains("cache_control")) {
        m_sent.parameters["cache_control"] = body["cache_control"];
    }
    startClock();
    hold(std::make_unique<HttpCall>(
        network(),
        HttpRequest{url, std::move(body), dialect.headers(base, key.simplified().toUtf8()),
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
    if (result.fault && isUnreadableToolCall(*result.fault)) {
        // What came of the reply is kept for the log, where no move can be read from it.
        result.reply.reasoning +=
            result.reply.withToolCalls() + std::exchange(result.fault, std::nullopt)->said;
        result.reply.text.clear();
        result.reply.toolCalls.clear();
        result.reply.finishReason = "unreadable_tool_call";
    } else if (!result.fault && reasonedAgainstOrders(profile(), request(), result.reply)) {
        result.fault = {
            FaultKind::Rejected,
            "the model reasoned in spite of effort=none, so it cannot play at that effort. It takes default"};
    }
    if (!result.fault && profile().effort > Effort::None && m_reader->isFromLlamaCpp() &&
        !m_templateTakesEffort) {
        checkTemplate(result);
    } else {
        settle(std::move(result));
    }
}

/// llama.cpp accepts any effort, but only some models' chat templates make use of it.
void ServiceClient::checkTemplate(const ChatResult& result)
{
    const HttpRequest properties{
        withPath(withoutPath(withoutPath(m_base, "/chat/completions"), "/v1"), "/props"),
        {},
        openAiDialect().headers(m_base, m_key.simplified().toUtf8())};
    hold(HttpCall::forJson(network(), properties, [this, result](const auto& answer) {
        using enum Effort;
        const bool hasLevels =
            answer && textOf(*answer, "chat_template").find("reasoning_effort") != std::string::npos;
        m_templateTakesEffort = hasLevels && profile().effort >= Low && profile().effort <= High;
        ChatResult checked = result;
        if (!answer) {
            checked.fault = {FaultKind::Rejected,
                             "llama.cpp ignores the effort for most models, and this server would not say if "
                             "this is one. Use effort=default or none"};
        } else if (!m_templateTakesEffort) {
            checked.fault = {FaultKind::Rejected,
                             effortRefusal(profile().effort,
                                           hasLevels ? std::vector{Low, Medium, High} : std::vector{None})};
        }
        settle(std::move(checked));
    }));
}

std::optional<Workaround> ServiceClient::diagnose(Fault& fault)
{
    const FailedRequest failed{profile(), request(), m_sent.parameters, m_taken, fault};
    const auto workaround = workaroundFor(failed);
    if (workaround) {
        run().workaroundsFor(profile()).insert(*workaround);
        fault.message = fmt::format("{} from here on, because {}", describe(*workaround), fault.message);
    } else if (const auto choice = refusedChoiceIn(failed)) {
        fault.kind = FaultKind::Rejected;
        fault.message = fmt::format("{}. The service said: {}", *choice, trimmed(fault.said));
    } else if (fault.kind == FaultKind::BadKey && m_key.isEmpty() && !profile().keyVariable.empty()) {
        fault.message = fmt::format("{} is not set, and {}", profile().keyVariable, fault.message);
    }
    return workaround;
}

void ServiceClient::settle(ChatResult result)
{
    if (const auto price = profile().price(); price && !result.reply.cost) {
        result.reply.cost = price->of(result.reply);
        result.price = price;
    }
    const auto workaround = result.fault ? diagnose(*result.fault) : std::nullopt;
    if (workaround) {
        result.dropped.merge(droppedBy({*workaround}));
    }
    hideKey(result, m_key);
    run().note(profile(), result.logged(0, Seat::Builder, {}));
    conclude(std::move(result), workaround ? Retry::AtOnce : Retry::IfItMayPass);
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
