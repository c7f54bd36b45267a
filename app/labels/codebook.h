#pragma once

#include "labels/label.h"

#include <QString>

#include <map>

namespace tacit {

/// What each maxim and each kind of flout means.
struct Codebook {
    struct Entry {
        std::string motto;
        std::map<std::string, std::string> kinds;
    };

    std::string version;
    std::vector<std::string> groundRules;
    std::map<Maxim, Entry> maxims;

    /// Throws InputError.
    static Codebook load(const QString& path);
    /// The one in use, read once.
    static const Codebook& current();
};

} // namespace tacit
