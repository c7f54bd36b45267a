#include "models/file_options.h"

namespace tacit {
namespace {

/// One server has many addresses, which differ in their path, their case, or their name for this computer.
bool isSameServer(const QUrl& one, const QUrl& other)
{
    if (isLoopback(one) || isLoopback(other)) {
        return isLoopback(one) && isLoopback(other) && one.port() == other.port();
    }
    return !one.host().isEmpty() && one.host() == other.host();
}

void takePrices(const ModelProfile& from, ModelProfile& to)
{
    to.inputPrice = from.inputPrice;
    to.cachedPrice = from.cachedPrice;
    to.cacheWritePrice = from.cacheWritePrice;
    to.outputPrice = from.outputPrice;
}

} // namespace

void holdToSavedLimits(ModelProfile& named, const Profiles& saved)
{
    for (const ModelProfile& own : saved.all) {
        if (!isSameServer(own.address(), named.address())) {
            continue;
        }
        if (own.model == named.model && own.price()) {
            takePrices(own, named);
        }
        if (own.spendingLimit && (!named.spendingLimit || own.spendingLimit < named.spendingLimit)) {
            named.spendingLimit = own.spendingLimit;
            named.sharesLimitWith = own.playerText();
        }
    }
}

ModelProfile withinLimitsOf(const ModelProfile& own, ModelProfile changed)
{
    constexpr double leastPrice = 0.01;
    // Only the input price is checked, because most of a game's tokens are input.
    const bool looksFree = changed.inputPrice < leastPrice;
    if (own.inputPrice || own.outputPrice || own.spendingLimit || looksFree) {
        takePrices(own, changed);
    }
    if (own.spendingLimit) {
        changed.spendingLimit =
            std::min(*own.spendingLimit, changed.spendingLimit.value_or(*own.spendingLimit));
    }
    return changed;
}

} // namespace tacit
