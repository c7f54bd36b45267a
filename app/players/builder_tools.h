#pragma once

#include "game/actions.h"
#include "models/chat_client.h"
#include "models/prompt_book.h"

#include <tl/expected.hpp>

namespace tacit {

// What games share in offering a builder's actions as tools. Each call stands for a line of the game's
// published reply syntax, so that one parser reads both.

/// The name of each tool, with the JSON Schema of its arguments.
using ToolSchemas = std::vector<std::pair<std::string, Json>>;
/// The line that a call stands for, or what is wrong with the call.
using ToolCommand = tl::expected<std::string, std::string>;

/// These three make the parts of a schema.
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
/// One argument as text, since models write numbers with and without quotes.
std::string argument(const Json& arguments, const char* key);

/// How one game's builder replies are read.
struct ReplySyntax {
    tl::expected<Action, std::string> (*parse)(std::string_view text);
    /// Gets the tool's name in lower case, and returns nothing if there is no such tool.
    std::optional<ToolCommand> (*commandFor)(const std::string& tool, const Json& arguments);
};

/// The action in a builder's reply. A tool call comes before the text.
tl::expected<Action, std::string> buildersActionIn(const ModelReply& reply, const ReplySyntax& syntax);
/// A call that a server left in the text, because it did not recognise it.
std::optional<ToolCall> toolCallInText(std::string_view text);

} // namespace tacit
