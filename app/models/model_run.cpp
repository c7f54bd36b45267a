#include "models/model_run.h"

#include "models/local_server.h"
#include "record/usage.h"

namespace tacit {
namespace {

std::optional<std::string> objectionAt(std::optional<double> spent, double limit, std::string_view scope = {})
{
    if (!spent) {
        return "the spending limit cannot be kept, because the cost of a call is not known. Set the input "
               "and output prices, or lift the limit";
    }
    constexpr double rounding = 1e-9;
    if (*spent < limit - rounding) {
        return std::nullopt;
    }
    return fmt::format("the spending limit of {} is reached, with {} spent{}. Raise it to go on",
                       dollars(limit), dollars(*spent), scope);
}

} // namespace

ModelRun::ModelRun(std::optional<double> spendingLimit, std::optional<Trust> trust)
    : m_limit(spendingLimit), m_trust(std::move(trust))
{
}

ModelRun::~ModelRun() = default;

std::optional<double> ModelRun::Account::spent() const
{
    double total = cost;
    // Calls without a cost are priced here, so that prices which were set after those calls still apply.
    for (const ModelReply& reply : unpriced) {
        const auto own = profile.price() ? profile.price()->of(reply) : std::nullopt;
        if (!own) {
            return std::nullopt;
        }
        total += *own;
    }
    return total;
}

ModelRun::Account& ModelRun::accountOf(const ModelProfile& profile)
{
    Account& account = m_accounts[profile.playerText()];
    account.profile = profile;
    return account;
}

void ModelRun::note(const ModelProfile& profile, const ModelCall& call)
{
    Account& account = accountOf(profile);
    const ModelReply& reply = call.reply;

    // A negative cost is ignored: a transcript may come from anyone, and must not lower the amount spent.
    account.cost += std::max(0.0, reply.cost.value_or(0));
    if (!reply.cost && call.wasCharged() && profile.takes("limit")) {
        account.unpriced.push_back({.inputTokens = reply.inputTokens,
                                    .outputTokens = reply.outputTokens,
                                    .cachedTokens = reply.cachedTokens,
                                    .cacheWriteTokens = reply.cacheWriteTokens});
    }
}

std::optional<double> ModelRun::spentOn(const std::optional<std::string>& budget) const
{
    std::optional<double> total = 0;
    for (const auto& [player, account] : m_accounts) {
        const auto own = !budget || account.profile.budget() == budget ? account.spent() : 0.0;
        total = total && own ? std::optional(*total + *own) : std::nullopt;
    }
    return total;
}

std::optional<double> ModelRun::spent() const
{
    auto total = spentOn(std::nullopt);
    for (const auto& [game, cost] : m_earlier) {
        total = total ? std::optional(*total + cost) : std::nullopt;
    }
    return total;
}

std::optional<std::string> ModelRun::objectionToCalling(const ModelProfile& profile)
{
    accountOf(profile);
    if (!profile.takes("limit")) {
        return std::nullopt;
    }

    auto objection = profile.spendingLimit ? objectionAt(spentOn(profile.budget()), *profile.spendingLimit,
                                                         " on this model under all its profiles")
                                           : std::nullopt;
    return objection || !m_limit ? objection : objectionAt(spent(), *m_limit);
}

std::chrono::milliseconds ModelRun::reserveCall(const ModelProfile& profile)
{
    using namespace std::chrono;
    if (!profile.callsPerMinute) {
        return {};
    }
    const auto now = steady_clock::now();
    auto& next = accountOf(profile).nextCall;
    const auto own = std::max(next, now);
    next = own + ceil<microseconds>(duration<double>(60 / *profile.callsPerMinute));
    return ceil<milliseconds>(own - now);
}

LocalServer& ModelRun::serverFor(const ModelProfile& profile)
{
    auto& server = m_servers[{profile.model, profile.contextTokens}];
    if (!server) {
        server = std::make_unique<LocalServer>(profile);
    }
    return *server;
}

} // namespace tacit
