#include "models/services.h"

#include <QHostAddress>

namespace tacit {
namespace {

constexpr std::string_view azureName = "Azure OpenAI";

constexpr auto services = std::to_array<KnownService>({
    {"OpenAI", Protocol::OpenAi, "https://api.openai.com/v1", "OPENAI_API_KEY"},
    {"Anthropic", Protocol::Anthropic, "https://api.anthropic.com", "ANTHROPIC_API_KEY"},
    {"Google Gemini", Protocol::OpenAi, "https://generativelanguage.googleapis.com/v1beta/openai",
     "GEMINI_API_KEY"},
    {"OpenRouter", Protocol::OpenAi, "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"},
    {azureName.data(), Protocol::OpenAi, "", "AZURE_OPENAI_API_KEY",
     "https://RESOURCE.openai.azure.com/openai/v1"},
    {"A model file on this computer", Protocol::Local, "", ""},
    {"Ollama", Protocol::Ollama, "http://localhost:11434", ""},
    {"LM Studio", Protocol::OpenAi, "http://localhost:1234/v1", ""},
    {"llama.cpp", Protocol::OpenAi, "http://localhost:8080/v1", ""},
    {"vLLM", Protocol::OpenAi, "http://localhost:8000/v1", ""},
    {"Another OpenAI-compatible service", Protocol::OpenAi, "", "", "https://HOST/v1"},
    {"An outside builder (A2A)", Protocol::A2a, "", "", "http://localhost:9019"},
});

bool isHostOf(const KnownService& service, const QUrl& address)
{
    if (service.name == azureName) {
        return isAzure(address);
    }
    const QUrl own(service.address);
    return !own.isEmpty() && own.scheme() == address.scheme() && own.authority() == address.authority();
}

} // namespace

std::span<const KnownService> knownServices()
{
    return services;
}

const KnownService& serviceAt(Protocol protocol, const QUrl& address)
{
    const KnownService* last = &services.front();
    for (const KnownService& service : services) {
        if (service.protocol == protocol && isHostOf(service, address)) {
            return service;
        }
        last = service.protocol == protocol ? &service : last;
    }
    return *last;
}

const KnownService* serviceOfKey(const QString& key)
{
    for (const auto& [start, name] : {std::pair{"sk-ant-", "Anthropic"},
                                      {"sk-or-", "OpenRouter"},
                                      {"sk-", "OpenAI"},
                                      {"AIza", "Google Gemini"}}) {
        if (key.startsWith(start)) {
            return &*std::ranges::find(services, std::string_view(name), &KnownService::name);
        }
    }
    return nullptr;
}

bool isAzure(const QUrl& address)
{
    return address.scheme() == "https" &&
           std::ranges::any_of(
               std::array{".openai.azure.com", ".cognitiveservices.azure.com", ".services.ai.azure.com"},
               [&](const char* domain) { return address.host().endsWith(domain); });
}

bool isHostedService(const QUrl& address)
{
    return !isLoopback(address) && !isAzure(address) &&
           std::ranges::any_of(services,
                               [&](const KnownService& service) { return isHostOf(service, address); });
}

bool isLoopback(const QUrl& address)
{
    return address.host() == "localhost" || QHostAddress(address.host()).isLoopback();
}

std::string keyVariableFor(Protocol protocol, const QUrl& address)
{
    if (protocol == Protocol::Local || protocol == Protocol::A2a) {
        return {};
    }
    if (protocol == Protocol::Ollama && isLoopback(address)) {
        return {};
    }
    if (const KnownService& service = serviceAt(protocol, address);
        isHostOf(service, address) && !isLoopback(address)) {
        return service.keyVariable;
    }
    QString host = address.host(QUrl::FullyEncoded).toUpper();
    return "TACIT_KEY_" + host.replace(u'-', "__").replace(u'.', u'_').replace(u':', u'_').toStdString();
}

} // namespace tacit
