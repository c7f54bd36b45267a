#pragma once

#include "models/profile.h"

#include <functional>

namespace tacit {

/// What calling the model does, for someone who is to agree to it: "send the dialogue to …".
std::string consequenceOfCalling(const ModelProfile& profile);

/// Which models may be called where nobody can be asked. A file may come from anyone, so it must not be able
/// to start a program, or to choose where a key or a dialogue goes.
class Trust {
public:
    using Warn = std::function<void(const std::string&)>;

    /// The user has named these, besides their saved profiles. Throws InputError.
    Trust(std::vector<ModelProfile> named, Warn warn);

    /// The profile as it may be used: an unknown server on this computer gets no key. Throws InputError for
    /// an unknown model file, and for an unknown address elsewhere that is not a service's own.
    ModelProfile permitted(ModelProfile profile);

private:
    std::vector<ModelProfile> m_known;
    Warn m_warn;
    std::set<std::string> m_warnedOf;
};

} // namespace tacit
