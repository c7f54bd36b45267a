#include "labels/judge_prompt.h"

#include "models/reply_text.h"
#include "world/board_text.h"
#include "world/world_json.h"

namespace tacit {
namespace {

std::string codebookText(const Codebook& codebook)
{
    std::string text;
    for (const std::string& rule : codebook.groundRules) {
        text += "- " + rule + "\n";
    }
    for (const auto& [maxim, entry] : codebook.maxims) {
        text += fmt::format("\n{}: {}\n", nameOf(maxim), entry.motto);
        for (const auto& [kind, meaning] : entry.kinds) {
            text += fmt::format("- {}: {}\n", kind, meaning);
        }
    }
    return text;
}

std::string worldText(const Situation& situation, const PromptBook& book)
{
    if (situation.world == World::Walls) {
        return book.fill("director-world",
                         {{"frames", framesText(situation.frame)},
                          {"board", boardText(situation.board)},
                          {"walls", situation.walls.empty() ? book.fill("no-goal")
                                                            : wallsText(situation.walls, situation.board)}});
    }
    if (!situation.hasBoard()) {
        return book.fill("no-board");
    }
    if (situation.board.size() != gridRules.size) {
        return book.fill("free-world", {{"board", dumpJson(toJson(situation.board.pieces()))},
                                        {"goal", situation.goal ? dumpJson(toJson(situation.goal->pieces()))
                                                                : book.fill("no-goal")}});
    }
    const auto blocks = [](const Board& board) {
        return board.isEmpty() ? "(empty)" : blocksText(board.pieces());
    };
    return book.fill("speaker-world",
                     {{"board", blocks(situation.board)},
                      {"goal", situation.goal ? blocks(*situation.goal) : book.fill("no-goal")}});
}

Label labelFrom(const JsonNode& node, const Codebook::Entry& entry)
{
    if (node.json().is_string()) {
        return labelFrom(JsonNode({{"value", node.json()}}, "the reply"), entry);
    }
    Label label{.value = node["value"].as<Verdict>(), .evidence = shortened(node.textOr("evidence"), 1000)};
    const auto kinds = label.value == Verdict::Flouted ? node.find("kinds") : std::nullopt;
    for (const JsonNode& kind : !kinds ? std::vector<JsonNode>{}
                                       : (kinds->json().is_array() ? kinds->items() : std::vector{*kinds})) {
        std::string name = lowercased(trimmed(kind.text()));
        std::ranges::replace_if(
            name,
            [&](char letter) { return (letter == ' ' || letter == '_') && !entry.kinds.contains(name); },
            '-');
        if (!entry.kinds.contains(name)) {
            kind.fail("this is not one of the maxim's kinds");
        }
        label.kinds.push_back(std::move(name));
    }
    if (label.value == Verdict::Flouted && label.kinds.empty()) {
        node.fail("a flout needs at least one kind");
    }
    return label;
}

} // namespace

std::vector<ChatMessage> judgePromptFor(const Situation& situation, const Codebook& codebook,
                                        const PromptBook& book)
{
    std::string dialogue;
    for (const Utterance& said : situation.dialogue) {
        dialogue += fmt::format(
            "{}: {}\n", said.speaker.empty() ? std::string(nameOf(said.seat)) : onOneLine(said.speaker),
            onOneLine(said.text));
    }
    return {{"system", book.fill("system", {{"codebook", codebookText(codebook)}})},
            {"user", book.fill("utterance",
                               {{"world", worldText(situation, book)},
                                {"dialogue", dialogue.empty() ? "(nothing yet)" : dialogue},
                                {"question", situation.question ? onOneLine(*situation.question) : "(none)"},
                                {"move", situation.move ? moveText(*situation.move) : "(none)"},
                                {"seat", std::string(nameOf(situation.seat))},
                                {"act", std::string(nameOf(situation.act))},
                                {"text", onOneLine(situation.text)}})}};
}

tl::expected<MaximLabels, std::string> labelsInReply(std::string_view reply, const Codebook& codebook)
{
    const auto json = jsonObjectIn(reply);
    if (!json) {
        return tl::make_unexpected(json.error());
    }
    try {
        Json lowered = Json::object();
        for (const auto& [key, value] : JsonNode(*json, "the reply").members()) {
            lowered[lowercased(key)] = value.json();
        }
        MaximLabels labels;
        for (const Maxim maxim : allOf<Maxim>()) {
            labels[maxim] = labelFrom(JsonNode(lowered, "the reply")[std::string(nameOf(maxim))],
                                      codebook.maxims.at(maxim));
        }
        return labels;
    } catch (const InputError& error) {
        return tl::make_unexpected(error.what());
    }
}

} // namespace tacit
