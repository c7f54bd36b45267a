#include "models/workarounds.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "base/text_file.h"

#include <QRegularExpression>

#include <fmt/format.h>

namespace tacit {

namespace {

/// A workaround that leaves one parameter out, with a pattern for the complaints that call for it.
struct Omittable {
    Workaround workaround;
    const char* parameter;
    const char* complaint;
};

constexpr const char* toolWords = "tools?|tool_choice|function.calling";
constexpr auto omittables = std::to_array<Omittable>({
    {Workaround::NoCacheMarks, "cache_control", "cache_control"},
    {Workaround::NoTemplateOptions, "chat_template_kwargs", "chat_template_kwargs"},
    {Workaround::NoReasoningSummary, "summary", "summary|summaries"},
    {Workaround::NoTools, "tools", toolWords},
    {Workaround::NoUsage, "stream_options", "stream_options|include_usage"},
    {Workaround::OlderCapName, "max_completion_tokens", "max_completion_tokens"},
    {Workaround::NoStream, "stream", "stream(ing)?"},
});

bool complainsOf(const Fault& fault, const QString& words)
{
    return toQString(fault.said)
        .contains(
            QRegularExpression(QString(R"(\b(%1)\b)").arg(words), QRegularExpression::CaseInsensitiveOption));
}

/// OpenRouter answers 404 where no provider of a model takes tools.
bool mayConcernAParameter(const Fault& fault)
{
    return fault.kind == FaultKind::Rejected ||
           (fault.kind == FaultKind::NotFound && complainsOf(fault, "tool use"));
}

bool concernsEffort(const FailedRequest& failed)
{
    return failed.profile.effort != Effort::Default &&
           complainsOf(failed.fault, R"((reasoning.)?effort|reasoning|think(ing)?|budget_tokens)");
}

/// Returns the efforts that the service's complaint lists as allowed.
std::vector<Effort> effortsListedIn(const Fault& fault, Effort refused)
{
    static const QRegularExpression lead(
        R"(\b(supported (values|levels|efforts)|(must|should) be|one of|expected|(valid|allowed) (values|options))\b(.*))",
        QRegularExpression::CaseInsensitiveOption);
    const QString list = lead.match(toQString(fault.said)).captured(0);
    std::vector<Effort> efforts;
    for (const Effort effort : allOf<Effort>()) {
        if (effort != refused && effort != Effort::Default &&
            list.contains(QRegularExpression(QString(R"(\b%1\b)").arg(toQString(nameOf(effort)))))) {
            efforts.push_back(effort);
        }
    }
    return efforts;
}

std::optional<Workaround> otherApiFor(const FailedRequest& failed)
{
    if (failed.profile.protocol != Protocol::OpenAi) {
        return std::nullopt;
    }
    const FaultKind kind = failed.fault.kind;
    if (failed.taken.contains(Workaround::ResponsesApi)) {
        const bool hasNone = kind == FaultKind::NotFound && !failed.taken.contains(Workaround::ChatApi);
        return hasNone ? std::optional(Workaround::ChatApi) : std::nullopt;
    }
    const bool isSentThere = (kind == FaultKind::Rejected || kind == FaultKind::NotFound) &&
                             complainsOf(failed.fault, "v1/responses|responses (API|endpoint)");
    return isSentThere ? std::optional(Workaround::ResponsesApi) : std::nullopt;
}

/// Anthropic's models differ in how thinking is asked for, and say so only by refusing.
std::optional<Workaround> otherThinkingFor(const FailedRequest& failed)
{
    const Effort effort = failed.profile.effort;
    if (effort == Effort::None) {
        return Workaround::ThinkingBetweenTools;
    }
    // A model that refuses one level has levels, and a budget would put another in its place.
    if (complainsOf(failed.fault, toQString(nameOf(effort))) ||
        !effortsListedIn(failed.fault, effort).empty()) {
        return std::nullopt;
    }
    if (!failed.taken.contains(Workaround::ThinkingBudget)) {
        return Workaround::ThinkingBudget;
    }
    return complainsOf(failed.fault, "effort") ? std::optional(Workaround::NoEffortField) : std::nullopt;
}

std::optional<Workaround> omissionFor(const FailedRequest& failed)
{
    for (const auto& [workaround, parameter, complaint] : omittables) {
        const bool wasSent = workaround == Workaround::NoCacheMarks ||
                             failed.parameters.contains(parameter) ||
                             fieldOf(failed.parameters, "reasoning").contains(parameter);
        const bool isChosen = workaround == Workaround::NoTools && failed.profile.tools == ToolUse::On;
        if (wasSent && !isChosen && !failed.taken.contains(workaround) &&
            complainsOf(failed.fault, complaint)) {
            return workaround;
        }
    }
    // Services refuse a schema in too many ways to list, so a refusal that nothing else explains drops it.
    const bool mayBeTheSchema =
        !failed.request.schema.is_null() && !failed.request.needsSchema && !refusedChoiceIn(failed);
    return mayBeTheSchema ? std::optional(Workaround::NoSchema) : std::nullopt;
}

} // namespace

std::optional<Workaround> workaroundFor(const FailedRequest& failed)
{
    auto found = otherApiFor(failed);
    const bool concernsTemperature = failed.profile.temperature && complainsOf(failed.fault, "temperature");
    if (!found && mayConcernAParameter(failed.fault) && !concernsTemperature) {
        // Anthropic's complaints about thinking mention tool calls without being about tools.
        found = failed.profile.protocol == Protocol::Anthropic && concernsEffort(failed)
                    ? otherThinkingFor(failed)
                    : omissionFor(failed);
    }
    return found && !failed.taken.contains(*found) ? found : std::nullopt;
}

std::optional<std::string> refusedChoiceIn(const FailedRequest& failed)
{
    const ModelProfile& profile = failed.profile;
    if (!mayConcernAParameter(failed.fault)) {
        return std::nullopt;
    }
    if (profile.temperature && complainsOf(failed.fault, "temperature")) {
        return fmt::format("the model does not take temperature={} here. Leave the temperature unset, or use "
                           "a value that the service names",
                           *profile.temperature);
    }
    const bool concernsTools = failed.parameters.contains("tools") && complainsOf(failed.fault, toolWords);
    if (concernsEffort(failed) && (!concernsTools || profile.protocol == Protocol::Anthropic)) {
        std::vector<Effort> efforts = effortsListedIn(failed.fault, profile.effort);
        if (efforts.empty() && failed.taken.contains(Workaround::ThinkingBetweenTools)) {
            // Such a model always thinks, and every one of them has these levels.
            efforts = {Effort::Low, Effort::Medium, Effort::High};
        }
        return effortRefusal(profile.effort, efforts);
    }
    if (concernsTools) {
        return "the model does not take tools=on here. It takes default or off";
    }
    if (profile.maxTokens && complainsOf(failed.fault, "max_(completion_|output_)?tokens")) {
        return fmt::format("the model does not take max_tokens={}. Leave the token cap unset, or use a value "
                           "that the service names",
                           *profile.maxTokens);
    }
    if (failed.request.needsSchema &&
        complainsOf(failed.fault, "(json_)?schema|(response_)?format|grammar|structured")) {
        return "the model does not take replies=structured. It takes text";
    }
    return std::nullopt;
}

std::string effortRefusal(Effort effort, const std::vector<Effort>& taken)
{
    std::vector<std::string_view> names{nameOf(Effort::Default)};
    std::ranges::transform(taken, std::back_inserter(names), [](Effort own) { return nameOf(own); });
    return fmt::format("the model does not take effort={}. It takes {}", nameOf(effort),
                       taken.empty() ? "default, and names no other value" : listed(names));
}

std::string describe(Workaround workaround)
{
    switch (workaround) {
    case Workaround::ResponsesApi:
        return "the Responses API is used";
    case Workaround::ChatApi:
        return "chat completions are used";
    case Workaround::ThinkingBetweenTools:
        return "thinking is turned off as \"between_tools\"";
    case Workaround::ThinkingBudget:
    case Workaround::NoEffortField:
        return "the effort is sent as a budget of thinking tokens";
    default:
        return fmt::format("\"{}\" is dropped", *droppedBy({workaround}).begin());
    }
}

std::set<std::string> droppedBy(const Workarounds& workarounds)
{
    std::set<std::string> names;
    for (const Omittable& omittable : omittables) {
        if (workarounds.contains(omittable.workaround)) {
            names.insert(omittable.parameter);
        }
    }
    if (workarounds.contains(Workaround::NoSchema)) {
        names.insert("schema");
    }
    return names;
}

} // namespace tacit
