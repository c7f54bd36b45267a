#include "record/usage.h"

#include "language/text.h"

#include <QLocale>

namespace tacit {

void Usage::add(const ModelCall& call)
{
    if (call.service == "script" || call.service == "imported") {
        return;
    }
    ++calls;
    failedCalls += static_cast<int>(!call.error.empty());
    if (!call.wasCharged()) {
        return;
    }
    const auto addTo = [](auto& total, const auto& part) {
        total = total && part ? std::optional(*total + *part) : std::nullopt;
    };
    addTo(inputTokens, call.reply.inputTokens);
    addTo(outputTokens, call.reply.outputTokens);
    addTo(cost, call.reply.cost);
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
