#include "players/builder_tools.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "models/reply_text.h"

namespace tacit {

namespace {

ToolCommand commandFor(const ToolCall& call, const ReplySyntax& syntax)
{
    const auto arguments = parseJson(trimmed(call.arguments).empty() ? "{}" : call.arguments);
    if (!arguments || !arguments->is_object()) {
        return tl::make_unexpected("the tool's arguments are not a JSON object");
    }
    return syntax.commandFor(lowercased(call.name), *arguments)
        .value_or(tl::make_unexpected(fmt::format("there is no tool \"{}\"", shortened(call.name, 40))));
}

} // namespace

Json typed(const char* type)
{
    return {{"type", type}};
}

Json objectOf(Json required, const Json& optional)
{
    Json names = Json::array();
    for (const auto& field : required.items()) {
        names.push_back(field.key());
    }
    required.update(optional);
    return {{"type", "object"}, {"properties", required}, {"required", names}};
}

std::vector<Tool> toolsOf(const ToolSchemas& schemas, const PromptBook& book)
{
    std::vector<Tool> tools;
    for (const auto& [name, schema] : schemas) {
        tools.push_back({name, book.fill("tool-" + name), schema});
    }
    return tools;
}

std::string argument(const Json& arguments, const char* key)
{
    const Json& value = fieldOf(arguments, key);
    return value.is_number() ? fmt::format("{}", value.get<double>()) : onOneLine(textOf(value));
}

tl::expected<Action, std::string> buildersActionIn(const ModelReply& reply, const ReplySyntax& syntax)
{
    const auto call = reply.toolCalls.empty() ? toolCallInText(reply.text) : reply.toolCalls.front();
    auto written = syntax.parse(reply.text);
    if (!call) {
        return written;
    }
    auto called = commandFor(*call, syntax).and_then(syntax.parse);
    return called || !written ? called : written;
}

std::optional<ToolCall> toolCallInText(std::string_view text)
{
    const std::string speech = splitThoughts(text).speech;
    // If the text holds several calls, only the first counts.
    const std::string_view first = std::string_view(speech).substr(0, speech.find("</tool_call>"));
    const std::size_t open = first.find('{');
    const std::size_t close = first.rfind('}');
    if (close == std::string::npos || open > close) {
        return std::nullopt;
    }
    const Json json = parseJson(first.substr(open, close + 1 - open)).value_or(Json());
    const Json& arguments = fieldOf(json, json.contains("parameters") ? "parameters" : "arguments");
    if (textOf(json, "name").empty() || arguments.is_null()) {
        return std::nullopt;
    }
    return ToolCall{textOf(json, "name"), arguments.is_string() ? textOf(arguments) : dumpJson(arguments)};
}

} // namespace tacit
