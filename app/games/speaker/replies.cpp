#include "base/loose_json.h"
#include "base/text.h"
#include "games/speaker/bwim.h"
#include "games/speaker/model_talk.h"
#include "players/builder_tools.h"

namespace tacit::speaker {

namespace {

ToolSchemas toolSchemasFor(const Observation& observation)
{
    const Json block = objectOf({{"color", oneOf(gridRules.colors)},
                                 {"x", typed("integer")},
                                 {"y", typed("integer")},
                                 {"z", typed("integer")}});
    const Json blocks{{"type", "array"}, {"items", block}};
    const bool lists = observation.settings.reply == Reply::Interpretations;
    Json reply = lists ? Json{{"readings",
                               {{"type", "array"},
                                {"items", objectOf({{"words", typed("string")}, {"blocks", blocks}})}}}}
                       : Json{{"blocks", blocks}};
    if (observation.settings.needsRating()) {
        reply["rating"] = typed("integer");
    }
    ToolSchemas schemas{{lists ? "interpret" : "build", objectOf(reply)}};
    if (observation.settings.allowsQuestions()) {
        schemas.emplace_back("ask", objectOf({{"question", typed("string")}}));
    }
    if (observation.settings.decline == Switch::On) {
        schemas.emplace_back("decline", objectOf(Json::object()));
    }
    return schemas;
}

ToolCommand buildCommand(const Json& arguments)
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

ToolCommand listCommand(const Json& arguments)
{
    std::string command;
    for (const Json& reading : itemsOf(fieldOf(arguments, "readings"))) {
        ToolCommand build = buildCommand(reading);
        if (!build) {
            return build;
        }
        command += fmt::format("\n[READING] {} {}", argument(reading, "words"), *build);
    }
    return command.empty() ? tl::make_unexpected("interpret needs a list of readings") : ToolCommand(command);
}

std::optional<ToolCommand> commandFor(const std::string& tool, const Json& arguments)
{
    if (tool == "ask") {
        return "[ASK];" + argument(arguments, "question");
    }
    if (tool == "decline") {
        return "[DECLINE]";
    }
    if (tool != "build" && tool != "interpret") {
        return std::nullopt;
    }
    const std::string rating = argument(arguments, "rating");
    return (tool == "build" ? buildCommand(arguments) : listCommand(arguments))
        .map([&](const std::string& command) {
            return rating.empty() ? command : command + ";Rating:" + rating;
        });
}

} // namespace

std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book)
{
    return toolsOf(observation.seat == Seat::Builder ? toolSchemasFor(observation) : ToolSchemas{}, book);
}

tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen, Attempt attempt)
{
    if (seen.seat == Seat::Builder) {
        return buildersActionIn(reply, {bwim::parseBuilderReply, commandFor});
    }
    const auto message = messageIn(splitSpokenReply(reply.text), attempt);
    if (seen.exchange.interpretations.empty()) {
        return message.map([](const std::string& text) { return Action(Say{text}); });
    }
    return message.and_then(pickIn).map([](std::optional<int> number) { return Action(Pick{number}); });
}

} // namespace tacit::speaker
