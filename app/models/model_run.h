#pragma once

#include "models/trust.h"
#include "models/workarounds.h"

#include <chrono>
#include <map>
#include <memory>

namespace tacit {

class LocalServer;

/// Holds what all the model calls of one game, batch or judging run share: the money spent, the rate limits,
/// the workarounds that each model needs, and the local servers. The clients own it jointly.
class ModelRun {
public:
    /// The limit is in US dollars, over all models. Without a `trust`, the user has agreed to every model.
    explicit ModelRun(std::optional<double> spendingLimit = {}, std::optional<Trust> trust = {});
    ~ModelRun();

    /// Returns the profile as `Trust::permitted` allows it, or unchanged without a Trust. Throws InputError.
    ModelProfile permitted(const ModelProfile& profile)
    {
        return m_trust ? m_trust->permitted(profile) : profile;
    }
    /// Records a call's cost. The call may be new, or an earlier one of a resumed game.
    void note(const ModelProfile& profile, const ModelCall& call);
    /// Counts toward the limit what a game cost before this run began. Resuming the game notes each of its
    /// calls, and so takes this back with a cost of 0.
    void setEarlierCost(const std::string& game, double dollars) { m_earlier[game] = dollars; }
    /// Returns the dollars spent on all models, or nothing if the cost of some call cannot be known.
    std::optional<double> spent() const;
    std::optional<double> limit() const { return m_limit; }
    void setLimit(std::optional<double> dollars) { m_limit = dollars; }
    /// Returns the reason if a spending limit forbids another call to this model.
    std::optional<std::string> objectionToCalling(const ModelProfile& profile);
    /// Reserves the next free moment under the model's rate limit, and returns how long to wait for it.
    std::chrono::milliseconds reserveCall(const ModelProfile& profile);
    /// The workarounds that this model has needed at this effort. What it refuses at one effort, it may take
    /// at another.
    Workarounds& workaroundsFor(const ModelProfile& profile)
    {
        return accountOf(profile).workarounds[profile.effort];
    }
    /// Returns the server for a local model, and creates it on first use. Throws InputError.
    LocalServer& serverFor(const ModelProfile& profile);

private:
    /// What the run has recorded about one model.
    struct Account {
        ModelProfile profile;
        double cost = 0;
        /// The token counts of charged calls that came without a cost.
        std::vector<ModelReply> unpriced;
        std::map<Effort, Workarounds> workarounds;
        std::chrono::steady_clock::time_point nextCall;

        /// Returns the dollars spent, or nothing if the cost of some call cannot be known.
        std::optional<double> spent() const;
    };

    Account& accountOf(const ModelProfile& profile);
    std::optional<double> spentOn(const std::optional<std::string>& budget) const;

    std::optional<double> m_limit;
    std::optional<Trust> m_trust;
    std::map<std::string, Account> m_accounts;
    std::map<std::string, double> m_earlier;
    std::map<std::pair<std::string, int>, std::unique_ptr<LocalServer>> m_servers;
};

} // namespace tacit
