#include "models/profile.h"

#include "formats/data_files.h"
#include "formats/json.h"
#include "formats/text_file.h"
#include "language/text.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace tacit {
namespace {

constexpr std::string_view formatName = "tacit-models";

ModelProfile profileFrom(const JsonNode& node)
{
    ModelProfile profile{node["name"].text(), node["base_url"].text(), node["model"].text(),
                         node.textOr("key_variable"), node.flagOr("key_in_keychain")};
    if (const auto temperature = node.find("temperature")) {
        profile.temperature = temperature->number();
    }
    if (const auto maxTokens = node.find("max_tokens")) {
        profile.maxTokens = maxTokens->integer(1);
    }
    if (const auto timeout = node.find("timeout_seconds")) {
        constexpr int day = 24 * 60 * 60;
        profile.timeoutSeconds = timeout->integer(1, day);
    }
    if (const auto fault = profile.fault()) {
        node.fail(*fault);
    }
    return profile;
}

} // namespace

std::optional<std::string> ModelProfile::fault() const
{
    const QUrl url(toQString(baseUrl), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        return "the address must look like https://api.openai.com/v1";
    }
    if (!url.userInfo().isEmpty() || url.hasQuery() || url.hasFragment()) {
        return "the address is written into transcripts, so it may not hold a password or a query";
    }
    if (trimmed(model).empty()) {
        return "the model's name is missing";
    }
    // Upper case only, so that a key pasted here by mistake is not saved.
    static const QRegularExpression variable(QRegularExpression::anchoredPattern("([A-Z_][A-Z0-9_]*)?"));
    if (!variable.match(toQString(keyVariable)).hasMatch()) {
        return "the key variable must be a name such as OPENAI_API_KEY, not the key itself";
    }
    return std::nullopt;
}

const ModelProfile* Profiles::find(std::string_view name) const
{
    const auto found = std::ranges::find(all, name, &ModelProfile::name);
    return found == all.end() ? nullptr : &*found;
}

std::optional<std::string> Profiles::faultInName(const std::string& name, std::size_t index) const
{
    if (trimmed(name).empty()) {
        return "the profile needs a name";
    }
    if (name == "rule" || name == "person" || name == "human" || name.find(':') != std::string::npos) {
        return R"(a profile's name may not be "rule", "person" or "human", or hold a colon)";
    }
    const ModelProfile* same = find(name);
    if (same != nullptr && static_cast<std::size_t>(same - all.data()) != index) {
        return "another profile has this name";
    }
    return std::nullopt;
}

QString Profiles::defaultPath()
{
    return userDataFolder() + "/models.json";
}

Profiles Profiles::load(const QString& path)
{
    if (!QFileInfo::exists(path)) {
        return {};
    }
    const Json json = parseJsonFile(path, readText(path));
    const JsonNode root(json, path);
    root.requireFormat(formatName, 1);
    Profiles profiles{.preferred = root.textOr("preferred")};
    for (const JsonNode& node : root["profiles"].items()) {
        ModelProfile profile = profileFrom(node);
        if (const auto fault = profiles.faultInName(profile.name, profiles.all.size())) {
            node.fail(*fault);
        }
        profiles.all.push_back(std::move(profile));
    }
    return profiles;
}

void Profiles::save(const QString& path) const
{
    Json list = Json::array();
    for (const ModelProfile& profile : all) {
        list.push_back({{"name", profile.name},
                        {"base_url", profile.baseUrl},
                        {"model", profile.model},
                        {"key_variable", profile.keyVariable},
                        {"key_in_keychain", profile.keyInKeychain},
                        {"temperature", profile.temperature ? Json(*profile.temperature) : Json()},
                        {"max_tokens", profile.maxTokens ? Json(*profile.maxTokens) : Json()},
                        {"timeout_seconds", profile.timeoutSeconds}});
    }
    saveText(
        path,
        dumpJson({{"format", formatName}, {"version", 1}, {"preferred", preferred}, {"profiles", list}}, 2) +
            "\n");
}

} // namespace tacit
