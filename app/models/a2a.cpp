#include "models/a2a.h"

#include "base/loose_json.h"
#include "base/text_file.h"

#include <QUuid>

namespace tacit::a2a {

std::string newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

Endpoint endpointIn(const Json& card)
{
    Endpoint endpoint{textOf(card, "url")};
    for (const Json& offered : itemsOf(fieldOf(card, "supportedInterfaces"))) {
        const bool isOlder = textOf(offered, "protocolVersion").starts_with("0.");
        if (textOf(offered, "protocolBinding") == "JSONRPC" && endpoint.version == Version::V03) {
            endpoint = {textOf(offered, "url"), isOlder ? Version::V03 : Version::V10,
                        textOf(offered, "tenant")};
        }
    }
    return endpoint;
}

void addEndpoints(Json& card, const std::string& url)
{
    card.update({{"url", url}, {"protocolVersion", "0.3.0"}, {"preferredTransport", "JSONRPC"}});
    for (const char* version : {"1.0", "0.3"}) {
        card["supportedInterfaces"].push_back(
            {{"url", url}, {"protocolBinding", "JSONRPC"}, {"protocolVersion", version}});
    }
}

std::string stateOf(const Json& messageOrTask)
{
    QString state = toQString(textOf(fieldOf(messageOrTask, "status"), "state"));
    return state.remove("TASK_STATE_").replace(u'_', u'-').toLower().toStdString();
}

Json message(Version version, std::string_view role, const std::string& text, const std::string& contextId)
{
    Json json{{"role", role}, {"messageId", newId()}, {"parts", Json::array({{{"text", text}}})}};
    if (version == Version::V03) {
        json["kind"] = "message";
        json["parts"][0]["kind"] = "text";
    } else {
        json["role"] = role == "user" ? "ROLE_USER" : "ROLE_AGENT";
    }
    if (!contextId.empty()) {
        json["contextId"] = contextId;
    }
    return json;
}

std::string textIn(const Json& messageOrTask)
{
    std::string text;
    const auto addParts = [&](const Json& holder) {
        for (const Json& part : itemsOf(fieldOf(holder, "parts"))) {
            const Json& data = fieldOf(part, "data");
            text += (text.empty() ? "" : "\n") + (data.is_null() ? textOf(part, "text") : dumpJson(data));
        }
    };
    addParts(messageOrTask);
    addParts(fieldOf(fieldOf(messageOrTask, "status"), "message"));
    for (const Json& artifact : itemsOf(fieldOf(messageOrTask, "artifacts"))) {
        addParts(artifact);
    }
    return text;
}

} // namespace tacit::a2a
