#include "models/openai_client.h"

#include "formats/text_file.h"
#include "language/text.h"
#include "models/keys.h"
#include "models/openai_reply.h"

#include <QElapsedTimer>
#include <QNetworkReply>
#include <QTimer>

namespace tacit {
namespace {

int statusOf(const QNetworkReply& reply)
{
    return reply.attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt();
}

bool isSuccess(int status)
{
    return status >= 200 && status < 300;
}

std::string_view meaningOfStatus(int status, std::string_view body)
{
    if (status == 401 || status == 403) {
        return "the key is missing or was refused";
    }
    if (status == 402 || body.find("insufficient_quota") != std::string_view::npos) {
        return "the account has no credit left";
    }
    if (status == 404) {
        return "the address or the model's name is not known there";
    }
    if (status == 429) {
        return "the service asks to slow down";
    }
    if (status < 400) {
        return "the service redirects to another address, which is not followed";
    }
    return status >= 500 ? "the service has a problem of its own" : "the service refused the request";
}

std::string endpointOf(std::string baseUrl)
{
    baseUrl.erase(baseUrl.find_last_not_of('/') + 1);
    constexpr std::string_view path = "/chat/completions";
    return baseUrl.ends_with(path) ? baseUrl : baseUrl.append(path);
}

Json parametersFor(const ModelProfile& profile)
{
    Json parameters{
        {"model", profile.model}, {"stream", true}, {"stream_options", {{"include_usage", true}}}};
    if (profile.temperature) {
        parameters["temperature"] = *profile.temperature;
    }
    if (profile.maxTokens) {
        parameters["max_completion_tokens"] = *profile.maxTokens;
    }
    return parameters;
}

/// Servers echo a key that they refuse. A short one is a placeholder, and would match ordinary words.
std::string withoutKey(const std::string& text, const QString& key)
{
    constexpr qsizetype shortestSecret = 8;
    return key.size() < shortestSecret ? text : toQString(text).replace(key, "[key]").toStdString();
}

} // namespace

struct OpenAiClient::Call {
    /// The context of every connection, so that nothing of a cancelled call arrives.
    std::unique_ptr<QObject> scope = std::make_unique<QObject>();
    QNetworkReply* reply = nullptr;
    QString key;
    QElapsedTimer clock;
    OpenAiReplyReader reader;
    std::string errorBody;
};

OpenAiClient::OpenAiClient(ModelProfile profile, QObject* parent)
    : ChatClient(parent), m_profile(std::move(profile))
{
}

OpenAiClient::~OpenAiClient()
{
    OpenAiClient::cancel();
}

void OpenAiClient::send(const std::vector<ChatMessage>& messages)
{
    cancel();
    m_call = std::make_unique<Call>();
    m_call->clock.start();
    QTimer::singleShot(std::chrono::seconds(m_profile.timeoutSeconds), m_call->scope.get(), [this] {
        conclude(fmt::format("no whole reply came within {}", counted(m_profile.timeoutSeconds, "second")));
    });
    keys::fetch(m_profile, m_call->scope.get(),
                [this, messages](const QString& key) { post(messages, key); });
}

void OpenAiClient::cancel()
{
    const auto call = std::move(m_call);
    if (call && call->reply != nullptr) {
        call->scope.reset();
        call->reply->abort();
        call->reply->deleteLater();
    }
}

void OpenAiClient::post(const std::vector<ChatMessage>& messages, const QString& key)
{
    Json body = parametersFor(m_profile);
    for (const ChatMessage& message : messages) {
        body["messages"].push_back({{"role", message.role}, {"content", message.content}});
    }
    QNetworkRequest request(QUrl(toQString(endpointOf(m_profile.baseUrl))));
    request.setHeader(QNetworkRequest::ContentTypeHeader, "application/json");
    // By default Qt would carry the key to whatever host a redirect names.
    request.setAttribute(QNetworkRequest::RedirectPolicyAttribute, QNetworkRequest::SameOriginRedirectPolicy);
    if (!key.isEmpty()) {
        request.setRawHeader("Authorization", "Bearer " + key.simplified().toUtf8());
    }
    m_call->key = key;
    m_call->clock.restart();
    m_call->reply = m_network.post(request, QByteArray::fromStdString(dumpJson(body)));
    connect(m_call->reply, &QNetworkReply::readyRead, m_call->scope.get(), [this] {
        readBytes();
        if (m_call->reader.failure() || m_call->reader.sawDone()) {
            conclude(failureAtEnd());
        } else {
            emit progressed(ModelReply(m_call->reader.reply()));
        }
    });
    connect(m_call->reply, &QNetworkReply::finished, m_call->scope.get(), [this] {
        readBytes();
        m_call->reader.finish();
        conclude(failureAtEnd());
    });
}

void OpenAiClient::readBytes()
{
    const std::string bytes = m_call->reply->isOpen() ? m_call->reply->readAll().toStdString() : "";
    constexpr std::size_t longestErrorBody = 1 << 16;
    if (isSuccess(statusOf(*m_call->reply))) {
        m_call->reader.feed(bytes);
    } else if (m_call->errorBody.size() < longestErrorBody) {
        m_call->errorBody += bytes;
    }
}

std::optional<std::string> OpenAiClient::failureAtEnd() const
{
    const OpenAiReplyReader& reader = m_call->reader;
    const int status = statusOf(*m_call->reply);
    if (status == 0) {
        return fmt::format("it cannot be reached ({})", m_call->reply->errorString().toStdString());
    }
    if (!isSuccess(status)) {
        const std::string said = errorMessageIn(m_call->errorBody);
        return fmt::format("{} (HTTP {}){}", meaningOfStatus(status, m_call->errorBody), status,
                           said.empty() ? "" : ": " + said);
    }
    if (reader.failure()) {
        return reader.failure();
    }
    if (!reader.isComplete()) {
        return "the connection closed before the reply was whole";
    }
    const std::string& reason = reader.reply().finishReason;
    if (reason == "length") {
        return "the reply was cut off at the token cap or the end of the model's context";
    }
    if (reason == "content_filter" || reason == "error") {
        return fmt::format("the service stopped the reply ({})", reason);
    }
    return std::nullopt;
}

void OpenAiClient::conclude(std::optional<std::string> failure)
{
    ChatResult result{"openai", endpointOf(m_profile.baseUrl), parametersFor(m_profile),
                      m_call->reader.reply()};
    result.reply.latencyMs = static_cast<int>(m_call->clock.elapsed());
    for (std::string* text : {&result.reply.text, &result.reply.reasoning}) {
        *text = withoutKey(text->substr(0, maxReplyBytes), m_call->key);
    }
    if (failure) {
        constexpr std::size_t longestCause = 400;
        result.error = fmt::format("{} at {}: {}", m_profile.model, m_profile.baseUrl,
                                   shortened(withoutKey(*failure, m_call->key), longestCause));
    }
    cancel();
    emit finished(result);
}

} // namespace tacit
