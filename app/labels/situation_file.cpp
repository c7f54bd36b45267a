#include "labels/situation_file.h"

#include "base/text.h"
#include "base/text_file.h"
#include "world/world_json.h"

namespace tacit {
namespace {

Seat seatIn(const JsonNode& entry, World world)
{
    const auto seat = entry.find("seat");
    const std::string name = seat ? lowercased(trimmed(seat->text())) : "";
    if (name == "builder") {
        return Seat::Builder;
    }
    if (world != World::Walls) {
        return Seat::Speaker;
    }
    if (!isDirector(entry["seat"].as<Seat>())) {
        seat->fail("expected D1, D2, D3 or builder");
    }
    return seat->as<Seat>();
}

World worldIn(const JsonNode& line)
{
    const auto world = line.find("world");
    const auto seat = line.find("seat");
    const bool ofDirector = seat && seat->json().is_string() && lowercased(seat->text()).starts_with('d');
    return world ? world->as<World>() : (ofDirector ? World::Walls : World::Grid);
}

NamedSituation situationIn(const JsonNode& line)
{
    const World world = worldIn(line);
    const auto frame = line.find("frame");
    Situation situation{.world = world,
                        .seat = seatIn(line, world),
                        .act = world == World::Walls ? SpeechAct::Message : SpeechAct::Instruction,
                        .text = line["text"].utterance(),
                        .board = recordedBoardFrom(line.find("board"), world),
                        .frame = frame ? frame->as<Frame>() : Frame::Physical};
    if (const auto history = line.find("history")) {
        for (const JsonNode& entry : history->items()) {
            situation.dialogue.push_back({.seat = seatIn(entry, world), .text = entry["text"].utterance()});
        }
    }
    // This turn begins after the Builder last spoke. For an answer, the Builder's question does not count.
    auto& dialogue = situation.dialogue;
    if (const std::string question = line.find("question") ? line["question"].utterance() : "";
        !trimmed(question).empty() && situation.seat != Seat::Builder) {
        situation.question = question;
        situation.act = world == World::Walls ? situation.act : SpeechAct::Answer;
    }
    situation.turnBegins =
        dialogue.size() - static_cast<std::size_t>(situation.act == SpeechAct::Answer && !dialogue.empty() &&
                                                   dialogue.back().seat == Seat::Builder);
    while (situation.turnBegins > 0 && dialogue[situation.turnBegins - 1].seat != Seat::Builder) {
        --situation.turnBegins;
        if (world != World::Walls) {
            break;
        }
    }
    if (situation.seat == Seat::Builder) {
        situation.act = buildersActIn(situation.text);
    }
    const auto goal = line.find("goal");
    const auto whole = goal ? std::optional(recordedBoardFrom(goal, world)) : std::nullopt;
    situation.showGoal(whole);
    return {line["id"].json(), situation,
            line["id"].json().is_string() ? line["id"].text() : dumpJson(line["id"].json()), whole, line};
}

} // namespace

SpeechAct buildersActIn(std::string_view text)
{
    return text.find('?') != std::string::npos ? SpeechAct::Question : SpeechAct::Confirmation;
}

Json situationJson(const Situation& situation, const std::optional<Board>& goal)
{
    Json json{{"world", nameOf(situation.world)},
              {"seat", nameOf(situation.seat)},
              {"text", situation.text},
              {"board", toJson(situation.board.pieces())},
              {"goal", goal ? toJson(goal->pieces()) : Json()},
              {"frame", nameOf(situation.frame)},
              {"question", orNull(situation.question)},
              {"history", Json::array()}};
    for (const Utterance& said : situation.dialogue) {
        json["history"].push_back({{"seat", nameOf(said.seat)}, {"text", said.text}});
    }
    return json;
}

void readSituations(const QString& path, std::vector<std::string>& errors,
                    const std::function<void(const NamedSituation&)>& visit)
{
    const std::string text = readText(path);
    std::size_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        ++number;
        if (trimmed(line).empty()) {
            continue;
        }
        try {
            const auto json = parseJson(line);
            if (!json) {
                throw InputError(path, fmt::format("line {}, column {}", number, json.error().column),
                                 json.error().cause);
            }
            visit(situationIn(JsonNode(*json, path, atLine(number))));
        } catch (const InputError& error) {
            errors.emplace_back(error.what());
        }
    }
}

} // namespace tacit
