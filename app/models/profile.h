#pragma once

#include "base/setting.h"
#include "models/services.h"
#include "record/model_call.h"

#include <QString>

namespace tacit {

/// How much a model that reasons is asked to.
enum class Effort : std::uint8_t { Default, None, Minimal, Low, Medium, High, ExtraHigh, Max };
constexpr auto namesOf(Effort /*tag*/)
{
    return nameList("default", "none", "minimal", "low", "medium", "high", "xhigh", "max");
}

/// Why no service can be reached at this address, if none can.
std::optional<std::string> faultInAddress(const QUrl& url);

/// How to reach one model or outside agent. It never holds the key itself.
struct ModelProfile {
    /// Empty for one that is named on the command line.
    std::string name;
    Protocol protocol = Protocol::OpenAi;
    /// Empty for a local model.
    std::string baseUrl = "https://api.openai.com/v1";
    /// A local model's file. Empty for an agent.
    std::string model;
    /// The environment variable that holds the key. Empty to send none from there.
    std::string keyVariable = "OPENAI_API_KEY";
    bool keyInKeychain = false;

    /// Absent values are left to the service.
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    Effort effort = Effort::Default;
    Switch tools = Switch::On;
    int contextTokens = 16384;
    int timeoutSeconds = 600;
    int retries = 6;
    int firstWaitMs = 500;
    std::optional<double> callsPerMinute;
    std::optional<double> inputPrice;
    std::optional<double> cachedPrice;
    std::optional<double> outputPrice;
    std::optional<double> spendingLimit;

    /// For a model that a file names at the address of a saved profile: that profile as `playerText` gives
    /// it. The two then spend from one limit.
    std::string sharesLimitWith;

    /// The options: the second group of fields.
    static const std::vector<Setting<ModelProfile>>& table();
    /// Whether an option has any effect with this protocol.
    bool takes(std::string_view option) const;
    /// From `PROTOCOL:REST`, as `playerText` gives it. Throws InputError.
    static ModelProfile parse(Protocol protocol, std::string_view rest);

    /// Why the profile cannot be used, if it cannot.
    std::optional<std::string> fault() const;
    QUrl address() const { return QUrl(QString::fromStdString(baseUrl), QUrl::StrictMode); }
    /// As the command line takes it.
    std::string playerText() const;
    /// The model's name, a file's without its folder, or an agent's host.
    std::string modelName() const;
    /// "gpt-x at https://…".
    std::string description() const;
    /// Whether what is sent to it leaves this computer.
    bool isRemote() const { return protocol != Protocol::Local && !isLoopback(address()); }
    std::optional<Price> price() const;
    /// Models with the same budget count toward one limit.
    std::string budget() const { return sharesLimitWith.empty() ? playerText() : sharesLimitWith; }
    bool operator==(const ModelProfile&) const = default;
};

} // namespace tacit
