#pragma once

#include "base/json.h"
#include "labels/label.h"

#include <QString>

#include <map>

namespace tacit {

/// What each maxim and each kind of flout means.
struct Codebook {
    struct Entry {
        std::string motto;
        std::map<std::string, std::string> kinds;
        /// By kind, for people. A kind may have none.
        std::map<std::string, std::string> examples;
    };

    std::string version;
    std::vector<std::string> groundRules;
    std::map<Maxim, Entry> maxims;
    /// As its file has it.
    Json json;

    /// Throws InputError.
    static Codebook load(const QString& path);
    static Codebook from(const JsonNode& root);
    /// The one in use, read once.
    static const Codebook& current();
};

/// Users may edit the lexicon and the codebook. A broken one should stop work before it starts, and not at
/// its first utterance. Throws InputError.
void requireResources();

} // namespace tacit
