#pragma once

#include "models/profile.h"

namespace tacit {

/// The user's saved profiles.
struct Profiles {
    std::vector<ModelProfile> all;
    /// The name of the profile that one-click games use. Empty for the rule players.
    std::string preferred;
    /// Where llama-server is, if the user has pointed it out.
    std::string llamaServer;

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
