#include "models/trust.h"

#include "base/text.h"
#include "models/profiles.h"

namespace tacit {
namespace {

const std::string& destinationOf(const ModelProfile& profile)
{
    return profile.protocol == Protocol::Local ? profile.model : profile.baseUrl;
}

bool hasKey(const ModelProfile& profile)
{
    return profile.keyInKeychain || !qEnvironmentVariableIsEmpty(profile.keyVariable.c_str());
}

} // namespace

std::string consequenceOfCalling(const ModelProfile& profile)
{
    if (profile.protocol == Protocol::Local) {
        return "start llama-server on " + onOneLine(profile.model);
    }
    // The address comes first and the name is cut, so that a name cannot pass for an address.
    const std::string key = profile.keyInKeychain ? "your saved key" : "the key in " + profile.keyVariable;
    return fmt::format(
        "send the dialogue{} to {}{}", hasKey(profile) ? " and " + key : "",
        profile.address().toString(QUrl::FullyEncoded).toStdString(),
        profile.model.empty() ? "" : fmt::format(", for \"{}\"", shortened(onOneLine(profile.model), 40)));
}

Trust::Trust(std::vector<ModelProfile> named, Warn warn) : m_known(std::move(named)), m_warn(std::move(warn))
{
    std::ranges::move(Profiles::load().all, std::back_inserter(m_known));
}

ModelProfile Trust::permitted(ModelProfile profile)
{
    const bool isLocal = profile.protocol == Protocol::Local;
    if (std::ranges::count(m_known, destinationOf(profile), destinationOf) > 0 ||
        (!isLocal && isHostedService(profile.address()))) {
        return profile;
    }
    if (isLocal || !isLoopback(profile.address())) {
        throw InputError(fmt::format("a player that only the file names would {}. Add --trust to allow that",
                                     consequenceOfCalling(profile)));
    }
    if (hasKey(profile) && m_warnedOf.insert(profile.baseUrl).second) {
        m_warn(
            fmt::format("only the file names {}, so the key in {} is not sent there. Add --trust to send it",
                        profile.baseUrl, profile.keyVariable));
    }
    profile.keyVariable.clear();
    return profile;
}

} // namespace tacit
