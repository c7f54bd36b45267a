#include "studies/hosting.h"

#include "base/text.h"
#include "base/text_file.h"
#include "studies/field_reader.h"

#include <QUrl>

namespace tacit {

namespace {

std::string redirectIn(const JsonNode& node, FieldReader& fields)
{
    std::string text = fields.text(node, "redirect");
    const QUrl address(toQString(text).replace("{code}", "code"), QUrl::StrictMode);
    if (!text.empty() && (!address.isValid() || address.host().isEmpty() ||
                          (address.scheme() != "https" && address.scheme() != "http"))) {
        fields.refuse(node, "redirect", "this is no web address. It starts with https://");
    }
    return text;
}

} // namespace

GroupRules GroupRules::from(const JsonNode& node, FieldReader& fields)
{
    fields.knownFields(node, nameList("lobby_seconds", "idle_seconds", "on_leaving", "stand_in"));
    GroupRules rules;
    for (const auto& [key, limit] :
         {std::pair{"lobby_seconds", &rules.lobbyLimit}, {"idle_seconds", &rules.idleLimit}}) {
        *limit = std::chrono::seconds(fields.integer(node, key, {static_cast<int>(limit->count()), 1, 7200}));
    }
    fields.attempt([&] {
        rules.onLeaving = node.find("on_leaving") ? node["on_leaving"].as<OnLeaving>() : rules.onLeaving;
    });
    if (const std::string player = fields.text(node, "stand_in"); !player.empty()) {
        rules.standIn = player;
    }
    return rules;
}

Hosting Hosting::from(const JsonNode& node, FieldReader& fields)
{
    fields.knownFields(node, nameList("id_parameter", "places", "spending_limit", "redirect", "ways_out"));
    Hosting hosting{fields.text(node, "id_parameter"), fields.integer(node, "places", {0, 0, 100'000}),
                    fields.number(node, "spending_limit")};
    if (hosting.spendingLimit < 0.0 && hosting.spendingLimit) {
        fields.refuse(node, "spending_limit", "a limit cannot be negative");
    }
    const std::string usual = redirectIn(node, fields);
    const auto ways = node.find("ways_out");
    if (!ways) {
        return hosting;
    }
    fields.knownFields(*ways, namesOf(WayOut{}));
    for (const WayOut way : allOf<WayOut>()) {
        fields.attempt([&] {
            if (const auto own = ways->find(std::string(nameOf(way)))) {
                fields.knownFields(*own, nameList("code", "redirect"));
                const std::string code = fields.text(*own, "code");
                const std::string redirect = redirectIn(*own, fields);
                hosting.handbacks[way] = {code,
                                          toQString(redirect.empty() && !code.empty() ? usual : redirect)
                                              .replace("{code}", QUrl::toPercentEncoding(toQString(code)))
                                              .toStdString()};
            }
        });
    }
    return hosting;
}

Handback Hosting::handbackFor(WayOut way) const
{
    const auto own = handbacks.find(way);
    const Handback handback = own == handbacks.end() ? Handback{} : own->second;
    // Without a code of their own, those who failed a check are handed back like anyone who came to the end.
    return way == WayOut::FailedCheck && handback.code.empty() && handback.redirect.empty()
               ? handbackFor(WayOut::Completed)
               : handback;
}

} // namespace tacit
