#pragma once

#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace tacit {

/// How to reach one model on an OpenAI-compatible service. It never holds the key itself.
struct ModelProfile {
    /// Empty for a model that is named on the command line.
    std::string name;
    std::string baseUrl = "https://api.openai.com/v1";
    std::string model;
    /// The environment variable that holds the key. Empty to send none from there.
    std::string keyVariable = "OPENAI_API_KEY";
    bool keyInKeychain = false;
    /// Absent values are left to the service.
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    int timeoutSeconds = 600;

    /// Why the profile cannot be used, if it cannot.
    std::optional<std::string> fault() const;
    /// `openai:MODEL@BASE_URL`.
    std::string playerText() const { return "openai:" + model + "@" + baseUrl; }
    bool operator==(const ModelProfile&) const = default;
};

/// The user's saved profiles.
struct Profiles {
    std::vector<ModelProfile> all;
    /// The name of the profile that one-click games use. Empty for the rule players.
    std::string preferred;

    const ModelProfile* find(std::string_view name) const;
    /// Why a profile other than `all[index]` could not be saved under this name, if it could not.
    std::optional<std::string> faultInName(const std::string& name, std::size_t index) const;

    static QString defaultPath();
    /// Empty if there is no such file. Throws InputError.
    static Profiles load(const QString& path = defaultPath());
    /// Throws StorageError.
    void save(const QString& path = defaultPath()) const;
};

} // namespace tacit
