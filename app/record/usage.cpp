#include "record/usage.h"

#include "base/text.h"

#include <QLocale>

namespace tacit {

void Usage::add(const ModelCall& call)
{
    if (call.service == "script" || call.service == "imported") {
        return;
    }
    const int failed = static_cast<int>(!call.error.empty());
    add(call.wasCharged() ? Usage{1, failed, call.reply.inputTokens, call.reply.outputTokens, call.reply.cost,
                                  call.reply.cachedTokens}
                          : Usage{1, failed});
}

void Usage::add(const Usage& other)
{
    const auto addTo = [](auto& total, const auto& part) {
        total = total && part ? std::optional(*total + *part) : std::nullopt;
    };
    calls += other.calls;
    failedCalls += other.failedCalls;
    addTo(inputTokens, other.inputTokens);
    addTo(outputTokens, other.outputTokens);
    addTo(cost, other.cost);
    addTo(cachedTokens, other.cachedTokens);
}

std::string Usage::text() const
{
    std::string text = counted(calls, "call");
    if (inputTokens == 0 && outputTokens == 0) {
        return text;
    }
    if (inputTokens && outputTokens) {
        const qint64 tokens = *inputTokens + *outputTokens;
        text += " · " + QLocale(QLocale::English).toString(tokens).toStdString() + " tokens";
    }
    return cost ? text + " · " + dollars(*cost) : text;
}

std::string dollars(double amount)
{
    return fmt::format("${:.{}f}", amount, amount > 0 && amount < 0.1 ? 4 : 2);
}

} // namespace tacit
