#include "players/builder_tools.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "formats/reply_text.h"

namespace tacit {
namespace {

using Command = tl::expected<std::string, std::string>;

Json typed(const char* type)
{
    return {{"type", type}};
}

template <class Range>
Json oneOf(const Range& values)
{
    Json schema = typed("string");
    for (const auto value : values) {
        schema["enum"].push_back(nameOf(value));
    }
    return schema;
}

Json objectOf(Json required, const Json& optional = Json::object())
{
    Json names = Json::array();
    for (const auto& field : required.items()) {
        names.push_back(field.key());
    }
    required.update(optional);
    return {{"type", "object"}, {"properties", required}, {"required", names}};
}

std::vector<std::pair<std::string, Json>> schemasFor(const speaker::Observation& observation)
{
    const Json block = objectOf({{"color", oneOf(speakerWorld.colors)},
                                 {"x", typed("integer")},
                                 {"y", typed("integer")},
                                 {"z", typed("integer")}});
    const Json blocks{{"type", "array"}, {"items", block}};
    const bool lists = observation.settings.reply == speaker::Reply::Interpretations;
    Json reply = lists ? Json{{"readings",
                               {{"type", "array"},
                                {"items", objectOf({{"words", typed("string")}, {"blocks", blocks}})}}}}
                       : Json{{"blocks", blocks}};
    if (observation.settings.needsRating()) {
        reply["rating"] = typed("integer");
    }
    std::vector<std::pair<std::string, Json>> schemas{{lists ? "interpret" : "build", objectOf(reply)}};
    if (observation.settings.allowsQuestions()) {
        schemas.emplace_back("ask", objectOf({{"question", typed("string")}}));
    }
    if (observation.settings.decline == Switch::On) {
        schemas.emplace_back("decline", objectOf(Json::object()));
    }
    return schemas;
}

std::vector<std::pair<std::string, Json>> schemasFor(const director::Observation& observation)
{
    const Json cell{{"row", typed("integer")}, {"column", typed("integer")}, {"layer", typed("integer")}};
    Json extras{
        {"other_row", typed("integer")}, {"other_column", typed("integer")}, {"understood", typed("string")}};
    if (observation.settings.assist == director::Assist::Explore) {
        extras["trial"] = typed("boolean");
    }
    Json piece{{"color", oneOf(directorWorld.colors)}, {"size", oneOf(allOf<PieceSize>())}};
    piece.update(cell);
    const bool solo = observation.settings.info == director::Info::Solo;
    return {{"place", objectOf(piece, extras)},
            {"remove", objectOf(cell, extras)},
            {solo ? "done" : "ask", objectOf(solo ? Json::object() : Json{{"question", typed("string")}})}};
}

/// Models write numbers with and without quotes.
std::string argument(const Json& arguments, const char* key)
{
    const Json& value = fieldOf(arguments, key);
    return value.is_number() ? fmt::format("{}", value.get<double>()) : onOneLine(textOf(value));
}

Command buildCommand(const Json& arguments)
{
    const Json& given = fieldOf(arguments, "blocks");
    // Small models put the list in a string.
    const Json blocks = given.is_string() ? parseJson(textOf(given)).value_or(Json::array({given})) : given;
    if (!blocks.is_array()) {
        return tl::make_unexpected("build needs a list of blocks");
    }
    std::string command = "[BUILD]";
    for (const Json& block : blocks) {
        const std::array parts{argument(block, "color"), argument(block, "x"), argument(block, "y"),
                               argument(block, "z")};
        if (!block.is_string() && !std::all_of(parts.begin() + 1, parts.end(), parseNumber<double>)) {
            return tl::make_unexpected("each block needs a color and the numbers x, y and z");
        }
        command += ";" + (block.is_string() ? textOf(block) : fmt::format("{}", fmt::join(parts, ",")));
    }
    return command;
}

Command listCommand(const Json& arguments)
{
    std::string command;
    for (const Json& reading : itemsOf(fieldOf(arguments, "readings"))) {
        Command build = buildCommand(reading);
        if (!build) {
            return build;
        }
        command += fmt::format("\n[READING] {} {}", argument(reading, "words"), *build);
    }
    return command.empty() ? tl::make_unexpected("interpret needs a list of readings") : Command(command);
}

Command moveCommand(bool places, const Json& arguments)
{
    const auto get = [&](const char* key) { return argument(arguments, key); };
    std::string command = "REMOVE";
    if (places) {
        if (!fromName<Color>(lowercased(get("color"))) || !fromName<PieceSize>(lowercased(get("size")))) {
            return tl::make_unexpected("place needs a color and a size");
        }
        command = "PLACE:" + get("color").substr(0, 1) + get("size").substr(0, 1);
    }
    if (!parseNumber<int>(get("row")) || !parseNumber<int>(get("column")) ||
        !parseNumber<int>(get("layer"))) {
        return tl::make_unexpected("a move needs a row, a column and a layer, as whole numbers");
    }
    command += fmt::format(":({},{}):{}", get("row"), get("column"), get("layer"));
    if (parseNumber<int>(get("other_row")) && parseNumber<int>(get("other_column"))) {
        command += fmt::format(":({},{})", get("other_row"), get("other_column"));
    }
    if (fieldOf(arguments, "trial") == true || lowercased(get("trial")) == "true") {
        return "TRY:" + command;
    }
    return get("understood").empty() ? command : command + ":CONFIRM:" + get("understood");
}

} // namespace

std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book)
{
    std::vector<Tool> tools;
    if (seatOf(observation) == Seat::Builder) {
        for (const auto& [name, schema] :
             std::visit([](const auto& own) { return schemasFor(own); }, observation)) {
            tools.push_back({name, book.fill("tool-" + name), schema});
        }
    }
    return tools;
}

tl::expected<std::string, std::string> commandFor(const ToolCall& call, GameKind game)
{
    const auto arguments = parseJson(trimmed(call.arguments).empty() ? "{}" : call.arguments);
    const std::string name = lowercased(call.name);
    const bool onGrid = game == GameKind::Speaker;
    if (!arguments || !arguments->is_object()) {
        return tl::make_unexpected("the tool's arguments are not a JSON object");
    }
    if (name == "ask") {
        return (onGrid ? "[ASK];" : "CLARIFY:") + argument(*arguments, "question");
    }
    if (name == (onGrid ? "decline" : "done")) {
        return onGrid ? "[DECLINE]" : "DONE";
    }
    if (onGrid && (name == "build" || name == "interpret")) {
        const std::string rating = argument(*arguments, "rating");
        return (name == "build" ? buildCommand(*arguments) : listCommand(*arguments))
            .map([&](const std::string& command) {
                return rating.empty() ? command : command + ";Rating:" + rating;
            });
    }
    if (!onGrid && (name == "place" || name == "remove")) {
        return moveCommand(name == "place", *arguments);
    }
    return tl::make_unexpected(fmt::format("there is no tool \"{}\"", shortened(call.name, 40)));
}

std::optional<ToolCall> toolCallInText(std::string_view text)
{
    const std::string speech = splitThoughts(text).speech;
    // Of several, the first.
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
