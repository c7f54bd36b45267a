#pragma once

#include "models/profile.h"

#include <functional>

namespace tacit {

/// Describes what calling the model would do, for a user who is asked to agree: "send the dialogue to …".
std::string consequenceOfCalling(const ModelProfile& profile);

/// Decides which models may be called on the command line, where the user cannot be asked. A file may come
/// from anyone, so it must not be able to start a program, or to choose where a key or a dialogue goes. A
/// ModelRun holds the Trust and consults it for each new client.
class Trust {
public:
    using Warn = std::function<void(const std::string&)>;

    /// Trusts the models that the user has `named`, and their saved profiles. Throws InputError.
    Trust(std::vector<ModelProfile> named, Warn warn);

    /// Returns the profile as it may be used: an unknown server on this computer gets no key. Throws
    /// InputError for an unknown model file, and for an unknown remote address that is not a known
    /// provider's.
    ModelProfile permitted(ModelProfile profile);

private:
    std::vector<ModelProfile> m_known;
    Warn m_warn;
    std::set<std::string> m_warnedOf;
};

} // namespace tacit
