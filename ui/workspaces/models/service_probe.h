#pragma once

#include "models/chat_client.h"
#include "models/model_list.h"

namespace tacit::ui {

class Banner;

/// Makes the Models page's requests to services: testing a connection, listing models and looking for local
/// servers. It runs one request at a time, and shows the progress and the result in a banner.
class ServiceProbe : public QObject {
    Q_OBJECT
public:
    explicit ServiceProbe(Banner* banner) : m_banner(banner) {}

    void test(ModelProfile profile);
    void listModels(const ModelProfile& profile);
    void findLocalServers();
    void stop();

signals:
    void modelsListed(const QStringList& models);
    void serverChosen(const tacit::ServiceModels& server);

private:
    void wait(const QString& text);
    void reportTest(const ChatResult& result, const ModelProfile& profile);
    void reportServers(const std::vector<ServiceModels>& lists);

    Banner* m_banner;
    std::unique_ptr<QObject> m_work;
};

} // namespace tacit::ui
