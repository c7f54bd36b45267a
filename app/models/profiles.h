#pragma once

#include "models/profile.h"

namespace tacit {

/// How one model did in its check as a reader.
struct ReaderResult {
    /// The model with its address, and its name as an annotator, which covers the prompt and the options.
    std::string player;
    std::string annotator;
    int right = 0;
    int cases = 0;
    bool passed = false;
};

/// The user's saved profiles.
struct Profiles {
    std::vector<ModelProfile> all;
    /// The name of the profile that one-click games use. Empty for the rule players.
    std::string preferred;
    /// Where llama-server is, if the user has pointed it out.
    std::string llamaServer;
    std::vector<ReaderResult> readerResults;
    /// Whether the preferred model reads games as they are played, once it has passed its check.
    bool readsLive = true;

    const ModelProfile* find(std::string_view name) const;
    /// It takes the place of any earlier result for the same model and annotator.
    void addResult(const ReaderResult& result);
    /// Why a profile other than `all[index]` could not be saved under this name, if it could not.
    std::optional<std::string> faultInName(const std::string& name, std::size_t index) const;

    static QString defaultPath();
    /// Empty if there is no such file. Throws InputError.
    static Profiles load(const QString& path = defaultPath());
    /// Throws StorageError.
    void save(const QString& path = defaultPath()) const;
};

} // namespace tacit
