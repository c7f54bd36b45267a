#include "models/profiles.h"

#include "base/data_files.h"
#include "base/loose_json.h"
#include "base/settings_json.h"
#include "base/text.h"
#include "base/text_file.h"

#include <QFileInfo>

namespace tacit {
namespace {

constexpr std::string_view profilesFormat = "tacit-models";
constexpr int profilesVersion = 2;

ModelProfile profileFrom(const JsonNode& node)
{
    const auto protocol = node.find("protocol");
    auto profile = settingsFrom(
        node, ModelProfile{node["name"].text(), protocol ? protocol->as<Protocol>() : Protocol::OpenAi,
                           node.textOr("base_url"), node.textOr("model"), node.textOr("key_variable"),
                           node.flagOr("key_in_keychain")});
    if (const auto fault = profile.fault()) {
        node.fail(*fault);
    }
    return profile;
}

} // namespace

const ModelProfile* Profiles::find(std::string_view name) const
{
    const auto found = std::ranges::find(all, name, &ModelProfile::name);
    return found == all.end() ? nullptr : &*found;
}

ModelProfile Profiles::savedOrNamed(ModelProfile profile) const
{
    if (const auto same = std::ranges::find(all, profile.playerText(), &ModelProfile::playerText);
        same != all.end()) {
        return *same;
    }
    std::string name = profile.modelName();
    std::ranges::replace(name, ':', '-');
    profile.name = name;
    for (int number = 2; faultInName(profile.name, all.size()); ++number) {
        profile.name = fmt::format("{} {}", name, number);
    }
    return profile;
}

void Profiles::prefer(const ModelProfile& profile)
{
    const auto same = std::ranges::find(all, profile.name, &ModelProfile::name);
    (same != all.end() ? *same : all.emplace_back()) = profile;
    preferred = profile.name;
}

void Profiles::addResult(const ReaderResult& result)
{
    std::erase_if(readerResults, [&](const ReaderResult& held) {
        return held.player == result.player && held.annotator == result.annotator;
    });
    readerResults.push_back(result);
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
    const JsonFile document(path, profilesFormat, profilesVersion);
    const JsonNode root = document.root();
    Profiles profiles{.preferred = root.textOr("preferred"),
                      .llamaServer = root.textOr("llama_server"),
                      .readsLive = root.flagOr("reads_live", true)};
    for (const JsonNode& node : root.itemsOr("reader_checks")) {
        profiles.addResult({node["player"].text(), node["annotator"].text(), node["right"].integer(0),
                            node["cases"].integer(0), node["passed"].flag()});
    }
    for (const JsonNode& node : root["profiles"].items()) {
        ModelProfile profile = profileFrom(node);
        // In version 1, "on" let tools be left out for a model that refused them, as "default" does now.
        if (fieldOf(root.json(), "version") == 1 && profile.tools == ToolUse::On) {
            profile.tools = ToolUse::Default;
        }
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
                        {"protocol", nameOf(profile.protocol)},
                        {"base_url", profile.baseUrl},
                        {"model", profile.model},
                        {"key_variable", profile.keyVariable},
                        {"key_in_keychain", profile.keyInKeychain}});
        list.back().update(settingsJson(profile));
    }
    Json checks = Json::array();
    for (const ReaderResult& result : readerResults) {
        checks.push_back({{"player", result.player},
                          {"annotator", result.annotator},
                          {"right", result.right},
                          {"cases", result.cases},
                          {"passed", result.passed}});
    }
    const Json root{{"format", profilesFormat}, {"version", profilesVersion},
                    {"preferred", preferred},   {"llama_server", llamaServer},
                    {"reads_live", readsLive},  {"reader_checks", checks},
                    {"profiles", list}};
    saveText(path, dumpJson(root, 2) + "\n");
}

} // namespace tacit
