#pragma once

#include "models/http_call.h"
#include "models/profile.h"

#include <QStringList>

namespace tacit {

/// One service's answer to a ModelListing: the names of its models, or why it gave none.
struct ServiceModels {
    /// The profile of the service that was asked.
    ModelProfile profile;
    /// The names are sorted, ignoring case.
    QStringList models;
    /// Set if the service gave no list.
    std::optional<std::string> failure;
};

/// Asks several services at once which models they have. Deleting the object cancels the requests.
class ModelListing : public QObject {
    Q_OBJECT
public:
    ModelListing(const std::vector<ModelProfile>& services, std::chrono::seconds deadline);

    /// The usual addresses of servers on this computer. They are sent no key.
    static std::vector<ModelProfile> usualLocalServers();
    /// The servers that an address may stand for, when it is typed as people do: perhaps with no "http://"
    /// and no "/v1". They are sent no key from the environment.
    static std::vector<ModelProfile> serversAt(const QString& typed);

signals:
    /// Every service has answered or failed. The lists are in the order in which the services were given.
    void finished(const std::vector<tacit::ServiceModels>& lists);

private:
    void ask(std::size_t index, const QString& key, std::chrono::seconds deadline);

    std::vector<ServiceModels> m_lists;
    std::size_t m_answered = 0;
    QNetworkAccessManager m_network;
    std::vector<std::unique_ptr<HttpCall>> m_calls;
};

} // namespace tacit
