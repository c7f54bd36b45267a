#include "models/a2a.h"

#include "base/loose_json.h"

#include <QUuid>

namespace tacit::a2a {

std::string newId()
{
    return QUuid::createUuid().toString(QUuid::WithoutBraces).toStdString();
}

Json message(std::string_view role, const std::string& text, const std::string& contextId)
{
    Json json{{"kind", "message"},
              {"role", role},
              {"messageId", newId()},
              {"parts", Json::array({{{"kind", "text"}, {"text", text}}})}};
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
