#include "models/model_list.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"
#include "models/dialect.h"
#include "models/keys.h"

namespace tacit {
namespace {

tl::expected<QStringList, Fault> namesIn(const Json& answer)
{
    const bool ollama = !fieldOf(answer, "data").is_array();
    const Json& list = fieldOf(answer, ollama ? "models" : "data");
    if (!list.is_array()) {
        return tl::make_unexpected(
            Fault{FaultKind::NotAService, "its answer is no list of models. Check the address"});
    }
    QStringList names;
    for (const Json& entry : list) {
        names.push_back(toQString(textOf(entry, ollama ? "name" : "id")));
    }
    names.removeAll({});
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

} // namespace

ModelListing::ModelListing(const std::vector<ModelProfile>& services, std::chrono::seconds deadline)
{
    for (const ModelProfile& profile : services) {
        keys::fetch(profile, this, [this, deadline, index = m_lists.size()](const QString& key) {
            ask(index, key, deadline);
        });
        m_lists.push_back({profile});
    }
}

void ModelListing::ask(std::size_t index, const QString& key, std::chrono::seconds deadline)
{
    const QUrl base = m_lists[index].profile.address();
    const Dialect& dialect = Dialect::of(m_lists[index].profile.protocol);
    const HttpRequest request{
        dialect.modelsUrl(base), {}, dialect.headers(base, key.simplified().toUtf8()), deadline};
    m_calls.push_back(HttpCall::forJson(m_network, request, [this, index, key](const auto& answer) {
        ServiceModels& list = m_lists[index];
        if (const auto names = answer.and_then(namesIn)) {
            list.models = *names;
        } else {
            list.failure =
                list.profile.baseUrl + ": " + shortened(keys::hiddenIn(names.error().message, key), 300);
        }
        if (++m_answered == m_lists.size()) {
            emit finished(std::vector(m_lists));
        }
    }));
}

std::vector<ModelProfile> ModelListing::usualLocalServers()
{
    std::vector<ModelProfile> servers;
    if (const QString chosen = qEnvironmentVariable("TACIT_LOCAL_SERVERS"); !chosen.isEmpty()) {
        for (const QString& address : QString(chosen).replace(u',', u' ').split(u' ', Qt::SkipEmptyParts)) {
            servers.push_back({.protocol = address.endsWith("/v1") ? Protocol::OpenAi : Protocol::Ollama,
                               .baseUrl = address.toStdString(),
                               .keyVariable = ""});
        }
        return servers;
    }
    for (const KnownService& service : knownServices()) {
        if (isLoopback(QUrl(service.address))) {
            servers.push_back({.protocol = service.protocol, .baseUrl = service.address, .keyVariable = ""});
        }
    }
    // The newest llama.cpp listens on this port.
    servers.push_back({.baseUrl = "http://localhost:9931/v1", .keyVariable = ""});
    return servers;
}

std::vector<ModelProfile> ModelListing::serversAt(const QString& typed)
{
    const QUrl address = withoutPath(QUrl(typed.contains("://") ? typed : "http://" + typed), {});
    const auto server = [](Protocol protocol, const QUrl& url) {
        return ModelProfile{.protocol = protocol, .baseUrl = url.toString().toStdString(), .keyVariable = ""};
    };
    if (!address.path().isEmpty()) {
        return {server(Protocol::OpenAi, address)};
    }
    return {server(Protocol::Ollama, address), server(Protocol::OpenAi, withPath(address, "/v1"))};
}

} // namespace tacit
