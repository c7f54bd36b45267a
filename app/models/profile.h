#pragma once

#include "base/setting.h"
#include "models/services.h"
#include "record/model_call.h"
#include "record/replies.h"

#include <QString>

namespace tacit {

/// How much reasoning a reasoning model is asked to do.
enum class Effort : std::uint8_t { Default, None, Minimal, Low, Medium, High, ExtraHigh, Max };
constexpr auto namesOf(Effort /*tag*/)
{
    return nameList("default", "none", "minimal", "low", "medium", "high", "xhigh", "max");
}

/// Whether a builder is offered tools. By default it is, unless the model refuses them.
enum class ToolUse : std::uint8_t { Default, On, Off };
constexpr auto namesOf(ToolUse /*tag*/)
{
    return nameList("default", "on", "off");
}

/// Returns the reason if this URL cannot be used as a service's address.
std::optional<std::string> faultInAddress(const QUrl& url);

/// Says how to reach one model or outside agent, and with which options. It never holds the API key itself.
struct ModelProfile {
    /// The name under which the profile is saved. It is empty for a model that is given on the command line.
    std::string name;
    Protocol protocol = Protocol::OpenAi;
    /// The service's address. It is empty for a local model.
    std::string baseUrl = "https://api.openai.com/v1";
    /// The model's name at the service, or a local model's file. It is empty for an outside agent.
    std::string model;
    /// The environment variable that holds the key. If this is empty, no key is taken from the environment.
    std::string keyVariable = "OPENAI_API_KEY";
    bool keyInKeychain = false;

    /// Absent values are left to the service.
    std::optional<double> temperature;
    std::optional<int> maxTokens;
    Effort effort = Effort::Default;
    ToolUse tools = ToolUse::Default;
    Replies replies = Replies::Default;
    int contextTokens = 16384;
    int timeoutSeconds = 600;
    int retries = 6;
    int firstWaitMs = 500;
    std::optional<double> callsPerMinute;
    std::optional<double> inputPrice;
    std::optional<double> cachedPrice;
    std::optional<double> cacheWritePrice;
    std::optional<double> outputPrice;
    std::optional<double> spendingLimit;

    /// The `playerText` of a saved profile whose spending limit this model shares. It is set when a file
    /// names a model on the same server as that profile.
    std::string sharesLimitWith;

    /// Lists the options that can be set by key, which are the fields from `temperature` to `spendingLimit`.
    static const std::vector<Setting<ModelProfile>>& table();
    /// Whether an option has any effect with this protocol.
    bool takes(std::string_view option) const;
    /// Makes a profile from the two parts of `PROTOCOL:REST`, the form that `playerText` gives. Throws
    /// InputError.
    static ModelProfile parse(Protocol protocol, std::string_view rest);

    /// Why the profile cannot be used, if it cannot.
    std::optional<std::string> fault() const;
    QUrl address() const { return QUrl(QString::fromStdString(baseUrl), QUrl::StrictMode); }
    /// Names the model as the command line takes it, such as "openai:MODEL@URL".
    std::string playerText() const;
    /// A short name: the model's name, a local file's name without folder or extension, or an agent's host.
    std::string modelName() const;
    /// Describes the model for a message to the user, such as "MODEL at https://…".
    std::string description() const;
    /// Whether requests to this model leave this computer.
    bool isRemote() const { return protocol != Protocol::Local && !isLoopback(address()); }
    /// Whether Tacit starts the model's server or sets its context size, as for a model file and Ollama.
    bool isSelfRun() const { return protocol == Protocol::Local || protocol == Protocol::Ollama; }
    /// Returns `replies`, with the default worked out.
    Replies replyForm() const;
    /// Takes over the options that can change a result, which must not change within a game.
    void keepWayOfPlayingOf(const ModelProfile& other);
    std::optional<Price> price() const;
    /// Models with the same budget count toward one limit.
    std::string budget() const { return sharesLimitWith.empty() ? playerText() : sharesLimitWith; }
    bool operator==(const ModelProfile&) const = default;
};

} // namespace tacit
