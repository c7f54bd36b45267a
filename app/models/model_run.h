#pragma once

#include "models/trust.h"

#include <chrono>
#include <map>
#include <memory>

namespace tacit {

class LocalServer;

/// What the calls of one game, batch or judging share: the money spent, the parameters that each model has
/// rejected, and local servers.
class ModelRun {
public:
    /// The limit is in US dollars, over all models. Without a `trust`, the user has agreed to every model.
    explicit ModelRun(std::optional<double> spendingLimit = {}, std::optional<Trust> trust = {});
    ~ModelRun();

    /// See Trust. Throws InputError.
    ModelProfile permitted(const ModelProfile& profile)
    {
        return m_trust ? m_trust->permitted(profile) : profile;
    }
    /// A call that was made just now, or in an earlier run of a game that is resumed.
    void note(const ModelProfile& profile, const ModelCall& call);
    /// Why no more may be spent on this model, if none may.
    std::optional<std::string> objectionToCalling(const ModelProfile& profile);
    /// Takes the next free moment under the model's rate limit, and says how far off it is.
    std::chrono::milliseconds reserveCall(const ModelProfile& profile);
    const std::set<std::string>& droppedFor(const ModelProfile& profile);
    /// Made when first asked for. Throws InputError.
    LocalServer& serverFor(const ModelProfile& profile);

private:
    struct Account {
        ModelProfile profile;
        double cost = 0;
        /// The token counts of charged calls that came without a cost.
        std::vector<ModelReply> unpriced;
        std::set<std::string> dropped;
        std::chrono::steady_clock::time_point nextCall;

        /// Nothing if it cannot be known.
        std::optional<double> spent() const;
    };

    Account& accountOf(const ModelProfile& profile);

    std::optional<double> m_limit;
    std::optional<Trust> m_trust;
    std::map<std::string, Account> m_accounts;
    std::map<std::pair<std::string, int>, std::unique_ptr<LocalServer>> m_servers;
};

} // namespace tacit
