#include "models/profile.h"

#include "base/text.h"
#include "base/text_file.h"
#include "models/model_files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tacit {
namespace {

/// Makes a setting for an optional number. An empty value unsets the number.
template <class Number>
Setting<ModelProfile> optionalSetting(SettingInfo info, std::optional<Number> ModelProfile::*field)
{
    info.allowed = fmt::format("a {}number from {} to {}, or nothing",
                               std::is_integral_v<Number> ? "whole " : "", info.lowest, info.highest);
    const auto write = [field, lowest = info.lowest, highest = info.highest](ModelProfile& profile,
                                                                             std::string_view text) {
        const auto value = parseNumber<Number>(text);
        const bool allowed = text.empty() || (value && *value >= lowest && *value <= highest);
        profile.*field = allowed ? value : profile.*field;
        return allowed;
    };
    return {std::move(info),
            [field](const ModelProfile& profile) {
                return profile.*field ? fmt::format("{}", *(profile.*field)) : "";
            },
            write};
}

void splitModelAndAddress(ModelProfile& profile, std::string_view rest)
{
    // A model's name may hold "@" too, as in "@cf/llama".
    const auto scheme = rest.find("://");
    const auto at = scheme == std::string_view::npos ? scheme : rest.rfind('@', scheme);
    static const QRegularExpression bareHost(R"(.@(.*/v1/?|[\w.-]+:\d+/?)$)");
    if (at == std::string_view::npos &&
        (scheme != std::string_view::npos || toQString(rest).contains(bareHost))) {
        throw InputError(fmt::format(
            "write the player as {}:MODEL@BASE_URL, where the address starts with http:// or https://",
            nameOf(profile.protocol)));
    }
    profile.model = rest.substr(0, at);
    profile.baseUrl =
        at != std::string_view::npos
            ? rest.substr(at + 1)
            : std::ranges::find(knownServices(), profile.protocol, &KnownService::protocol)->address;
}

} // namespace

std::optional<std::string> faultInAddress(const QUrl& url)
{
    if (!url.isValid() || url.host().isEmpty() || (url.scheme() != "http" && url.scheme() != "https")) {
        return "the address must start with http:// or https://, and name a host";
    }
    static const QRegularExpression version(
        QRegularExpression::anchoredPattern(R"((api-version=[\w.-]{1,24})?)"));
    if (!url.userInfo().isEmpty() || !version.match(url.query()).hasMatch() || url.hasFragment()) {
        return "the address is written into transcripts, so it may hold no password, and no query but "
               "Azure's "
               "api-version";
    }
    return std::nullopt;
}

const std::vector<Setting<ModelProfile>>& ModelProfile::table()
{
    constexpr int mostTokens = 10'000'000;
    constexpr int mostDollars = 1'000'000;
    constexpr int day = 24 * 60 * 60;
    static const std::vector<Setting<ModelProfile>> table{
        optionalSetting({"temperature", "Temperature", "Left to the service unless you set it.", {}, 0, 2},
                        &ModelProfile::temperature),
        optionalSetting(
            {"max_tokens",
             "Token cap",
             "Reasoning counts too. A reply that is cut off pauses the game, and is never scored.",
             {},
             1,
             mostTokens},
            &ModelProfile::maxTokens),
        choiceSetting({"effort", "Reasoning effort",
                       "For models that reason. A value that the model refuses stops the game."},
                      &ModelProfile::effort),
        choiceSetting({"tools", "Tool calls",
                       "A builder may move by calling a tool. By default it is offered tools unless the "
                       "model refuses them."},
                      &ModelProfile::tools),
        choiceSetting({"replies", "Reply form",
                       "Text is the published form. Structured replies are held to a short form that small "
                       "models can manage, and are the default for model files and Ollama."},
                      &ModelProfile::replies),
        numberSetting(
            {"context",
             "Context size",
             "In tokens. A whole game needs about 8,000 with structured replies, and 16,000 in text.",
             {},
             256,
             mostTokens},
            &ModelProfile::contextTokens),
        numberSetting(
            {"timeout_seconds", "Deadline (s)", "For each call, from sending to the last token.", {}, 1, day},
            &ModelProfile::timeoutSeconds),
        numberSetting(
            {"retries", "Retries", "After throttling, a server error or a broken connection.", {}, 0, 100},
            &ModelProfile::retries),
        numberSetting({"first_wait_ms",
                       "First wait (ms)",
                       "The wait before a retry doubles, up to 16 times this.",
                       {},
                       0,
                       60'000},
                      &ModelProfile::firstWaitMs),
        optionalSetting({"rate",
                         "Calls a minute",
                         "The most that the games of a batch or an experiment start together.",
                         {},
                         1,
                         mostTokens},
                        &ModelProfile::callsPerMinute),
        optionalSetting({"price_in", "Input price", "US dollars for a million tokens.", {}, 0, mostDollars},
                        &ModelProfile::inputPrice),
        optionalSetting({"price_out", "Output price", "US dollars for a million tokens.", {}, 0, mostDollars},
                        &ModelProfile::outputPrice),
        optionalSetting({"price_cached",
                         "Cached input price",
                         "US dollars for a million tokens. The input price unless you set it.",
                         {},
                         0,
                         mostDollars},
                        &ModelProfile::cachedPrice),
        optionalSetting({"price_cache_write",
                         "Cache write price",
                         "US dollars for a million tokens. 1.25 times the input price unless you set it.",
                         {},
                         0,
                         mostDollars},
                        &ModelProfile::cacheWritePrice),
        optionalSetting({"limit",
                         "Spending limit ($)",
                         "A game, a batch or a judge pauses once it has spent this much on the model.",
                         {},
                         0,
                         mostDollars},
                        &ModelProfile::spendingLimit),
    };
    return table;
}

bool ModelProfile::takes(std::string_view option) const
{
    if (option == "timeout_seconds" || option == "retries" || option == "first_wait_ms" || option == "rate") {
        return true;
    }

    if (option == "context") {
        return isSelfRun();
    }
    const bool isMoney = option == "limit" || option.starts_with("price_");
    return protocol != Protocol::A2a && !(isMoney && isSelfRun());
}

ModelProfile ModelProfile::parse(Protocol protocol, std::string_view rest)
{
    ModelProfile profile{.protocol = protocol, .baseUrl = std::string(protocol == Protocol::A2a ? rest : "")};
    if (protocol == Protocol::Local) {
        profile.model = rest.empty() ? "" : modelFileName(toQString(rest)).toStdString();
    } else if (protocol != Protocol::A2a) {
        splitModelAndAddress(profile, rest);
    }
    profile.keyVariable = keyVariableFor(protocol, profile.address());
    if (const auto fault = profile.fault()) {
        throw InputError(fmt::format("in the {}: player, {}", nameOf(protocol), *fault));
    }
    return profile;
}

std::optional<std::string> ModelProfile::fault() const
{
    if (auto fault = protocol == Protocol::Local ? std::nullopt : faultInAddress(address())) {
        return fault;
    }
    if (trimmed(model).empty() && protocol != Protocol::A2a) {
        return protocol == Protocol::Local ? "the model's file is missing" : "the model's name is missing";
    }
    if (tools == ToolUse::On && replies == Replies::Structured) {
        return "structured replies use no tools, so tools cannot be on";
    }
    // Only upper case is allowed, so that a key pasted here by mistake is not saved.
    static const QRegularExpression variable(QRegularExpression::anchoredPattern("([A-Z_][A-Z0-9_]*)?"));
    if (!variable.match(toQString(keyVariable)).hasMatch()) {
        return "the key variable must be a name such as OPENAI_API_KEY, not the key itself";
    }
    return std::nullopt;
}

std::string ModelProfile::playerText() const
{
    const bool hasBoth = protocol != Protocol::Local && protocol != Protocol::A2a;
    return fmt::format("{}:{}{}{}", nameOf(protocol), model, hasBoth ? "@" : "", baseUrl);
}

std::string ModelProfile::modelName() const
{
    if (protocol == Protocol::A2a) {
        return address().authority().toStdString();
    }
    return protocol == Protocol::Local ? QFileInfo(toQString(model)).completeBaseName().toStdString() : model;
}

std::string ModelProfile::description() const
{
    if (protocol == Protocol::Local) {
        return modelName() + " on this computer";
    }
    return (protocol == Protocol::A2a ? "the agent" : model) + " at " + baseUrl;
}

Replies ModelProfile::replyForm() const
{
    if (replies != Replies::Default) {
        return replies;
    }
    // Tools belong to the text form, so asking for them asks for that form.
    return isSelfRun() && tools != ToolUse::On ? Replies::Structured : Replies::Text;
}

void ModelProfile::keepWayOfPlayingOf(const ModelProfile& other)
{
    temperature = other.temperature;
    effort = other.effort;
    tools = other.tools;
    replies = other.replies;
}

std::optional<Price> ModelProfile::price() const
{
    if (protocol == Protocol::Local) {
        return Price{};
    }
    if (!inputPrice || !outputPrice || !takes("price_in")) {
        return std::nullopt;
    }
    // OpenAI and Anthropic both charge this much more for input that they write to the cache.
    constexpr double usualWriteFactor = 1.25;
    return Price{*inputPrice, cachedPrice.value_or(*inputPrice), *outputPrice,
                 cacheWritePrice.value_or(*inputPrice * usualWriteFactor)};
}

} // namespace tacit
