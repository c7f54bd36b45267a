#include "models/rejections.h"

#include <QRegularExpression>

namespace tacit {

std::optional<std::string> rejectedParameter(const Fault& fault, const Json& sent, Protocol protocol)
{
    // If the error names two parameters, the earlier in this list is dropped. Tools come first, since plain
    // text does the same job.
    constexpr auto signs = std::to_array<std::pair<const char*, const char*>>({
        {"tools", "tools?|tool_choice|function.calling"},
        {"stream_options", "stream_options|include_usage"},
        {"temperature", "temperature"},
        {"max_completion_tokens", "max_completion_tokens"},
        {"reasoning_effort", "reasoning.effort"},
        {"output_config", "output_config|effort"},
        {"thinking", "thinking"},
        {"think", "think(ing)?"},
        {"max_tokens",
         "max_tokens.*\\b(unsupported|not supported)|(unsupported|unknown|unrecognized)\\b.*max_tokens"},
        {"stream", "stream(ing)?"},
    });
    // OpenRouter answers 404 where no provider of a model takes tools.
    const bool mayConcernAParameter =
        fault.kind == FaultKind::Rejected ||
        (fault.kind == FaultKind::NotFound && fault.said.find("tool use") != std::string::npos);
    for (const auto& [name, words] : signs) {
        const QRegularExpression sign(QString("\\b(%1)\\b").arg(words),
                                      QRegularExpression::CaseInsensitiveOption);
        const bool isRequired = protocol == Protocol::Anthropic && std::string_view(name) == "max_tokens";
        if (mayConcernAParameter && !isRequired && sent.contains(name) &&
            QString::fromStdString(fault.said).contains(sign)) {
            return name;
        }
    }
    return std::nullopt;
}

Json without(const std::set<std::string>& dropped, Json parameters)
{
    if (dropped.contains("max_completion_tokens") && parameters.contains("max_completion_tokens")) {
        parameters["max_tokens"] = Json(parameters["max_completion_tokens"]);
    }
    if (dropped.contains("stream")) {
        parameters.erase("stream_options");
    }
    for (const std::string& name : dropped) {
        parameters.erase(name);
    }
    return parameters;
}

} // namespace tacit
