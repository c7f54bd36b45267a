#include "labels/judge_prompt.h"

#include "base/csv.h"
#include "models/reply_text.h"
#include "world/board_text.h"
#include "world/world_json.h"

namespace tacit {
namespace {

std::string categoriesText(const Codebook::Entry& entry, bool withExamples)
{
    std::string text;
    for (const auto& [name, meaning, example] : entry.categories) {
        text += fmt::format("- {}{}{}\n", name, meaning.empty() ? "" : ": " + meaning,
                            withExamples && !example.empty() ? " For example: " + example : "");
    }
    return text;
}

std::string guideText(const Codebook::Guide& guide, bool withExamples)
{
    std::string text;
    for (const std::string& rule : guide.groundRules) {
        text += "- " + rule + "\n";
    }
    for (const Codebook::Entry& entry : guide.maxims) {
        text += fmt::format("\n{}: {}\n{}", entry.dimension.name(), entry.motto,
                            categoriesText(entry, withExamples));
    }
    return text;
}

std::string systemText(const Codebook& codebook, bool hasBoard, const PromptBook& book)
{
    std::string text = book.fill(hasBoard ? "system" : "talk-system",
                                 {{"codebook", guideText(codebook.guideFor(hasBoard), !hasBoard)}});
    std::string dimensions;
    for (const Codebook::Entry& entry : codebook.own) {
        dimensions +=
            fmt::format("\n{}: {} {}\n{}", dumpJson(entry.dimension.name()), entry.motto,
                        book.fill(entry.form == DimensionForm::Several ? "choose-several" : "choose-one"),
                        categoriesText(entry, true));
    }
    return dimensions.empty() ? text : text + "\n\n" + book.fill("dimensions", {{"dimensions", dimensions}});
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

/// A model may give one name where a list is asked for, and a rating as a number.
std::vector<std::string> namesInReply(const JsonNode& node)
{
    std::vector<std::string> names;
    for (const JsonNode& name : node.json().is_array() ? node.items() : std::vector{node}) {
        names.push_back(name.json().is_number() ? dumpJson(name.json()) : name.text());
    }
    return names;
}

Label labelFrom(const JsonNode& node, const Codebook::Entry& entry)
{
    const bool isBare = !node.json().is_object();
    const JsonNode value = isBare ? node : node["value"];
    const std::string evidence = isBare ? "" : shortened(node.textOr("evidence"), 1000);
    if (!entry.dimension.maxim()) {
        auto label = entry.choose(namesInReply(value));
        if (!label) {
            value.fail(label.error());
        }
        label->evidence = evidence;
        return *label;
    }
    Label label{.value = value.as<Verdict>(), .evidence = evidence};
    const auto kinds = label.value == Verdict::Flouted && !isBare ? node.find("kinds") : std::nullopt;
    for (const std::string& name : kinds ? namesInReply(*kinds) : std::vector<std::string>()) {
        if (entry.find(name) == nullptr) {
            kinds->fail(fmt::format("\"{}\" is not one of the maxim's kinds", shortened(name, 40)));
        }
        label.kinds.push_back(entry.find(name)->name);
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
    if (!situation.hasBoard()) {
        return {
            {"system", systemText(codebook, false, book)},
            {"user", book.fill("talk-utterance",
                               {{"world", worldText(situation, book)},
                                {"dialogue", dialogue.empty() ? "(nothing yet)" : dialogue},
                                {"speaker", situation.speaker.empty() ? std::string(nameOf(situation.seat))
                                                                      : onOneLine(situation.speaker)},
                                {"text", onOneLine(situation.text)}})}};
    }
    return {{"system", systemText(codebook, true, book)},
            {"user", book.fill("utterance",
                               {{"world", worldText(situation, book)},
                                {"dialogue", dialogue.empty() ? "(nothing yet)" : dialogue},
                                {"question", situation.question ? onOneLine(*situation.question) : "(none)"},
                                {"move", situation.move ? moveText(*situation.move) : "(none)"},
                                {"seat", std::string(nameOf(situation.seat))},
                                {"act", std::string(nameOf(situation.act))},
                                {"text", onOneLine(situation.text)}})}};
}

tl::expected<SomeLabels, std::string> labelsInReply(std::string_view reply, const Codebook& codebook,
                                                    bool hasBoard)
{
    const auto json = jsonObjectIn(reply);
    if (!json) {
        return tl::make_unexpected(json.error());
    }
    try {
        Json lowered = Json::object();
        for (const auto& [key, value] : JsonNode(*json, "the reply").members()) {
            lowered[columnKey(key)] = value.json();
        }
        SomeLabels labels;
        for (const Codebook::Entry& entry : codebook.entriesFor(hasBoard)) {
            const std::string name(entry.dimension.name());
            if (lowered.contains(columnKey(name))) {
                lowered[name] = Json(lowered[columnKey(name)]);
            }
            labels[entry.dimension] = labelFrom(JsonNode(lowered, "the reply")[name], entry);
        }
        return labels;
    } catch (const InputError& error) {
        return tl::make_unexpected(error.what());
    }
}

} // namespace tacit
