#include "players/structured_replies.h"

#include "base/loose_json.h"
#include "base/text.h"
#include "models/reply_text.h"
#include "models/spoken_reply.h"

#include <fmt/format.h>

namespace tacit {

Json alternative(const std::string& action, Json fields)
{
    fields["action"] = {{"type", "string"}, {"enum", Json::array({action})}};
    return exactObject(std::move(fields));
}

Json replySchema(const std::vector<Json>& alternatives)
{
    // OpenAI takes no choice at a schema's root.
    return exactObject({{"reply", {{"anyOf", alternatives}}}});
}

Json exactObject(Json fields)
{
    Json schema = objectOf(std::move(fields));
    schema["additionalProperties"] = false;
    return schema;
}

Json listOf(const Json& item, int fewest, int most)
{
    return {{"type", "array"}, {"items", item}, {"minItems", fewest}, {"maxItems", most}};
}

Json wholeNumberIn(int lowest, int highest)
{
    Json schema = typed("integer");
    for (int number = lowest; number <= highest; ++number) {
        schema["enum"].push_back(number);
    }
    return schema;
}

Json wordsUpTo(std::size_t characters)
{
    constexpr std::string_view barred = R"("\\<>\[\]{}`~&|\x00-\x1F)";
    return {{"type", "string"}, {"pattern", fmt::format("^[^{0} ][^{0}]{{0,{1}}}$", barred, characters - 1)}};
}

std::optional<Json> choiceIn(const ModelReply& reply)
{
    const Json json = jsonObjectIn(reply.text).value_or(Json());
    const Json& choice = fieldOf(json, "reply");
    return choice.contains("action") ? std::optional<Json>(std::in_place, choice) : std::nullopt;
}

tl::expected<std::string, std::string> wordsIn(const Json& choice, const char* key, std::size_t characters)
{
    std::string words = textOf(choice, key);
    if (const auto end = words.find_last_of(".!?");
        countCharacters(words) == characters && end != std::string::npos) {
        words.resize(end + 1);
    }
    if (trimmed(words).empty() || holdsMarkup(words)) {
        return tl::make_unexpected(fmt::format("\"{}\" must be plain words", key));
    }
    return std::string(trimmed(words));
}

} // namespace tacit
