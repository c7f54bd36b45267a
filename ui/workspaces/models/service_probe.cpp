#include "ui/workspaces/models/service_probe.h"

#include "base/text.h"
#include "base/text_file.h"
#include "games/speaker/bwim_messages.h"
#include "models/service_client.h"
#include "ui/kit/banner.h"

namespace tacit::ui {

using namespace std::chrono_literals;

void ServiceProbe::stop()
{
    if (m_work) {
        m_work->disconnect(this);
        // The request is deleted later, because it may be the sender of the signal that is being handled.
        m_work.release()->deleteLater();
    }
    m_banner->dismiss();
}

void ServiceProbe::wait(const QString& text)
{
    m_banner->post(Banner::Tone::Info, text, {{"cancelTest", tr("Cancel"), [this] { stop(); }}});
}

void ServiceProbe::test(ModelProfile profile)
{
    stop();
    profile.retries = 0;
    std::unique_ptr<ChatClient> client;
    try {
        client = makeClient(profile);
    } catch (const InputError& error) {
        m_banner->post(Banner::Tone::Error, toQString(capitalised(error.what())));
        return;
    }
    connect(client.get(), &ChatClient::finished, this,
            [this, profile](const ChatResult& result) { reportTest(result, profile); });
    connect(client.get(), &ChatClient::delayed, this, [this](const std::string& reason) {
        wait(reason.empty() ? tr("Waiting for a reply…") : toQString(reason));
    });
    wait(tr("Waiting for a reply…"));
    const bool isAgent = profile.protocol == Protocol::A2a;
    client->send(
        {{{"user", std::string(isAgent ? bwim::newGameText : "Reply with the single word: ready")}}});
    m_work = std::move(client);
}

void ServiceProbe::reportTest(const ChatResult& result, const ModelProfile& profile)
{
    stop();
    if (result.fault) {
        m_banner->post(Banner::Tone::Error, toQString(result.fault->message));
        return;
    }
    QStringList lines{tr("It works. In %1 s it answered: %2")
                          .arg(QString::number(result.reply.latencyMs / 1000.0, 'f', 1),
                               toQString(shortened(onOneLine(result.reply.text), 120)))};
    if (!result.dropped.empty()) {
        lines
            << tr("It rejects %1, which games can do without.").arg(toQString(listed(result.dropped, "and")));
    }
    if (profile.spendingLimit && !result.reply.cost) {
        lines << tr("The cost of a call is not known, so the spending limit needs both prices.");
    }
    m_banner->post(lines.size() > 1 ? Banner::Tone::Warning : Banner::Tone::Good, lines.join(u'\n'));
}

void ServiceProbe::listModels(const ModelProfile& profile)
{
    stop();
    auto listing = std::make_unique<ModelListing>(std::vector{profile}, 20s);
    connect(listing.get(), &ModelListing::finished, this, [this](const std::vector<ServiceModels>& lists) {
        stop();
        const ServiceModels& list = lists.front();
        if (list.failure) {
            m_banner->post(Banner::Tone::Error, toQString(*list.failure));
            return;
        }
        m_banner->post(
            list.models.isEmpty() ? Banner::Tone::Warning : Banner::Tone::Good,
            list.models.isEmpty()
                ? tr("The service has no models yet.")
                : tr("The Model field now offers %1.").arg(toQString(counted(list.models.size(), "model"))));
        emit modelsListed(list.models);
    });
    m_work = std::move(listing);
    wait(tr("Asking for the list…"));
}

void ServiceProbe::findLocalServers()
{
    stop();
    auto listing = std::make_unique<ModelListing>(ModelListing::usualLocalServers(), 3s);
    connect(listing.get(), &ModelListing::finished, this, &ServiceProbe::reportServers);
    m_work = std::move(listing);
    wait(tr("Looking on this computer…"));
}

void ServiceProbe::reportServers(const std::vector<ServiceModels>& lists)
{
    stop();
    QStringList lines;
    std::vector<Banner::Remedy> choices;
    for (const ServiceModels& server : lists) {
        if (!server.failure) {
            const QString place = server.profile.address().authority();
            lines
                << tr("A server at %1 has %2.").arg(place, toQString(counted(server.models.size(), "model")));
            choices.push_back(
                {"useServer", tr("Use %1").arg(place), [this, server] { emit serverChosen(server); }});
        }
    }
    m_banner->post(
        Banner::Tone::Info,
        lines.isEmpty()
            ? tr("No server answers at the usual ports of Ollama, LM Studio, llama.cpp or vLLM. Start "
                 "one, or choose the service \"A model file on this computer\".")
            : lines.join(u'\n'),
        choices);
}

} // namespace tacit::ui
