#pragma once

#include "game/actions.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"

#include <tl/expected.hpp>

namespace tacit {

// These helpers offer a builder's actions to a model as tools, in any game. Each tool call is turned into a
// line of the game's published reply syntax, so that one parser reads both calls and plain text.

/// The name of each tool, with the JSON Schema of its arguments.
using ToolSchemas = std::vector<std::pair<std::string, Json>>;
/// The line that a call stands for, or what is wrong with the call.
using ToolCommand = tl::expected<std::string, std::string>;

/// `typed`, `objectOf` and `oneOf` make the parts of a JSON Schema.
Json typed(const char* type);
Json objectOf(Json required, const Json& optional = Json::object());
template <class Range>
Json oneOf(const Range& values)
{
    Json schema = typed("string");
    for (const auto value : values) {
        schema["enum"].push_back(nameOf(value));
    }
    return schema;
}

/// Gives each tool the description that the book has in its section "tool-NAME".
std::vector<Tool> toolsOf(const ToolSchemas& schemas, const PromptBook& book);
/// Returns one argument as text, since models write numbers with and without quotes.
std::string argument(const Json& arguments, const char* key);

/// How one game's builder replies are read.
struct ReplySyntax {
    tl::expected<Action, std::string> (*parse)(std::string_view text);
    /// Gets the tool's name in lower case, and returns nothing if there is no such tool.
    std::optional<ToolCommand> (*commandFor)(const std::string& tool, const Json& arguments);
};

/// Reads the action in a builder's reply. A valid tool call takes precedence over the text.
tl::expected<Action, std::string> buildersActionIn(const ModelReply& reply, const ReplySyntax& syntax);
/// Finds a tool call that the server did not recognise, and so left in the reply's text.
std::optional<ToolCall> toolCallInText(std::string_view text);

} // namespace tacit
