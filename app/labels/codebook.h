#pragma once

#include "base/json.h"
#include "labels/label.h"

#include <QString>

#include <map>

namespace tacit {

/// Defines what each maxim and each kind of flout means. It is read from codebook.json, and guides both human
/// annotators and the model judge.
struct Codebook {
    /// The definition of one maxim. `kinds` maps the name of each kind of flout to its meaning.
    struct Entry {
        std::string motto;
        std::map<std::string, std::string> kinds;
        /// An example of each kind, to show to annotators. A kind may have none.
        std::map<std::string, std::string> examples;
    };

    std::string version;
    std::vector<std::string> groundRules;
    std::map<Maxim, Entry> maxims;
    /// The whole codebook as it was read, so that a packet can carry a copy.
    Json json;

    /// Throws InputError.
    static Codebook load(const QString& path);
    static Codebook from(const JsonNode& root);
    /// Returns the codebook in use, which is read on the first call.
    static const Codebook& current();
};

/// Loads the lexicon and the codebook, which users may edit. Call it before long work, so that a broken file
/// stops the work at once and not at its first utterance. Throws InputError.
void requireResources();

} // namespace tacit
