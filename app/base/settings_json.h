#pragma once

#include "base/json.h"
#include "base/text.h"

#include <fmt/format.h>

/// Converts any type that has a `table()` of settings to and from a JSON object. A setting that is not set is
/// left out.
namespace tacit {

/// A setting's value as `--set` takes it, whether the file has it as text, a number, true or false.
inline std::string settingText(const JsonNode& node)
{
    if (node.json().is_boolean()) {
        return node.flag() ? "on" : "off";
    }
    if (node.json().is_null()) {
        node.fail("expected a number or a word, found null. Leave the field out to keep the default");
    }
    // R and Python may write a whole number as 6.0.
    if (node.json().is_number_float()) {
        return fmt::format("{}", node.number());
    }
    return node.json().is_number() ? dumpJson(node.json()) : std::string(trimmed(node.text()));
}

template <class Settings>
Json settingsJson(const Settings& settings)
{
    Json json = Json::object();
    for (const auto& setting : Settings::table()) {
        if (const std::string value = setting.read(settings); !value.empty()) {
            const Json number = Json::parse(value, nullptr, false);
            json[setting.info.key] = number.is_discarded() ? Json(value) : number;
        }
    }
    return json;
}

/// Throws InputError.
template <class Settings>
Settings settingsFrom(const JsonNode& node, Settings settings = {})
{
    for (const auto& setting : Settings::table()) {
        const auto value = node.find(setting.info.key);
        if (value &&
            !setting.write(settings, value->json().is_string() ? value->text() : settingText(*value))) {
            value->fail("expected " + setting.info.allowed);
        }
    }
    return settings;
}

} // namespace tacit
