#pragma once

#include "models/profile.h"

namespace tacit {

/// The saved result of a ReaderCheck, which tests whether a model reads utterances well enough to label them.
struct ReaderResult {
    /// `player` names the model with its address. `annotator` is its name in label files, which includes a
    /// hash of the prompt and the options.
    std::string player;
    std::string annotator;
    int right = 0;
    int cases = 0;
    bool passed = false;
};

/// The user's saved model profiles and related preferences, as models.json in the settings folder holds them.
struct Profiles {
    std::vector<ModelProfile> all;
    /// The name of the profile that one-click games use. If it is empty, they use the rule players.
    std::string preferred;
    /// Where llama-server is, if the user has pointed it out.
    std::string llamaServer;
    std::vector<ReaderResult> readerResults;
    /// Whether the preferred model reads games as they are played, once it has passed its check.
    bool readsLive = true;

    const ModelProfile* find(std::string_view name) const;
    /// Returns the saved profile of the same model at the same address, so that its options and limits stay
    /// in force. If there is none, returns `profile` under a name that is free.
    ModelProfile savedOrNamed(ModelProfile profile) const;
    /// Adds the profile, or replaces the one with its name, and makes it the preferred one.
    void prefer(const ModelProfile& profile);
    /// Adds the result, replacing any earlier one for the same model and annotator.
    void addResult(const ReaderResult& result);
    /// Returns the reason if the profile at `index` cannot have this name. For a new profile, pass
    /// `all.size()`.
    std::optional<std::string> faultInName(const std::string& name, std::size_t index) const;

    static QString defaultPath();
    /// Reads the saved profiles. A missing file gives none. Throws InputError.
    static Profiles load(const QString& path = defaultPath());
    /// Throws StorageError.
    void save(const QString& path = defaultPath()) const;
};

} // namespace tacit
