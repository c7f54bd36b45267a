#pragma once

#include "models/http_call.h"
#include "models/profile.h"

#include <QStringList>

namespace tacit {

struct ServiceModels {
    /// The address that was asked.
    ModelProfile profile;
    /// Sorted.
    QStringList models;
    /// Set if the service gave no list.
    std::optional<std::string> failure;
};

/// Asks services which models they have, all at once. Deleting it stops it.
class ModelListing : public QObject {
    Q_OBJECT
public:
    ModelListing(const std::vector<ModelProfile>& services, std::chrono::seconds deadline);

    /// The usual addresses of servers on this computer. They are sent no key.
    static std::vector<ModelProfile> usualLocalServers();

signals:
    /// In the order given.
    void finished(const std::vector<tacit::ServiceModels>& lists);

private:
    void ask(std::size_t index, const QString& key, std::chrono::seconds deadline);

    std::vector<ServiceModels> m_lists;
    std::size_t m_answered = 0;
    QNetworkAccessManager m_network;
    std::vector<std::unique_ptr<HttpCall>> m_calls;
};

} // namespace tacit
