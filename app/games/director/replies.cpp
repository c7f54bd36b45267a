#include "base/loose_json.h"
#include "base/text.h"
#include "games/director/craft.h"
#include "games/director/model_talk.h"
#include "players/builder_tools.h"

namespace tacit::director {

namespace {

ToolSchemas toolSchemasFor(const Observation& observation)
{
    const Json cell{{"row", typed("integer")}, {"column", typed("integer")}, {"layer", typed("integer")}};
    Json extras{
        {"other_row", typed("integer")}, {"other_column", typed("integer")}, {"understood", typed("string")}};
    if (observation.settings.assist == Assist::Explore) {
        extras["trial"] = typed("boolean");
    }
    Json piece{{"color", oneOf(wallRules.colors)}, {"size", oneOf(allOf<PieceSize>())}};
    piece.update(cell);
    const bool solo = observation.settings.info == Info::Solo;
    return {{"place", objectOf(piece, extras)},
            {"remove", objectOf(cell, extras)},
            {solo ? "done" : "ask", objectOf(solo ? Json::object() : Json{{"question", typed("string")}})}};
}

ToolCommand moveCommand(bool places, const Json& arguments)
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

std::optional<ToolCommand> commandFor(const std::string& tool, const Json& arguments)
{
    if (tool == "ask") {
        return "CLARIFY:" + argument(arguments, "question");
    }
    if (tool == "done") {
        return "DONE";
    }
    return tool == "place" || tool == "remove" ? std::optional(moveCommand(tool == "place", arguments))
                                               : std::nullopt;
}

/// A Builder's reasoning may hold the oracle's moves or what its trial moves showed, which the Directors must
/// not hear.
tl::expected<Action, std::string> withPlainWords(Action action, const Observation& seen)
{
    if (seen.oracle.empty() && seen.tries.empty()) {
        return action;
    }
    const auto* asked = std::get_if<Ask>(&action);
    const auto* made = std::get_if<MakeMove>(&action);
    if ((asked != nullptr && holdsMarkup(asked->text)) ||
        (made != nullptr && holdsMarkup(made->confirmation))) {
        return tl::make_unexpected("what you say to the others must be plain words, with no markup");
    }
    return action;
}

} // namespace

std::vector<Tool> toolsFor(const Observation& observation, const PromptBook& book)
{
    return toolsOf(observation.seat == Seat::Builder ? toolSchemasFor(observation) : ToolSchemas{}, book);
}

tl::expected<Action, std::string> actionIn(const ModelReply& reply, const Observation& seen, Attempt attempt)
{
    if (seen.seat == Seat::Builder) {
        return buildersActionIn(reply, {craft::parseBuilderReply, commandFor}).and_then([&](Action action) {
            return withPlainWords(std::move(action), seen);
        });
    }
    return messageIn(splitSpokenReply(reply.text), attempt).and_then([](const std::string& message) {
        return isPass(message).map([&](bool passes) { return passes ? Action(Pass{}) : Say{message}; });
    });
}

} // namespace tacit::director
