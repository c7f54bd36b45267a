#include "labels/situation_file.h"

#include "formats/text_file.h"
#include "formats/world_json.h"
#include "language/text.h"

namespace tacit {
namespace {

enum class World : std::uint8_t { Speaker, Director, Free };
constexpr auto namesOf(World /*tag*/)
{
    return nameList("speaker", "director", "free");
}

constexpr BoardSize freeWorldSize{11, 9, 11};

/// Support is not asked for: a situation records what was there.
Board boardIn(const std::optional<JsonNode>& node, World world)
{
    const std::array sizes{speakerWorld.size, directorWorld.size, freeWorldSize};
    Board board(sizes.at(static_cast<std::size_t>(world)));
    const auto pieces = node ? piecesFrom(*node) : std::vector<Piece>{};
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (piece.isLarge() && world != World::Director) {
            node->items().at(index).fail(std::string(explain(Refusal::WrongSize)));
        }
        if (board.hasRoomFor(piece)) {
            board.add(piece);
        } else if (!board.holds(piece)) {
            const BoardSize size = board.size();
            node->items().at(index).fail(
                fmt::format("the piece overlaps another, or does not lie on the {}x{}x{} board", size.width,
                            size.height, size.depth));
        }
    }
    return board;
}

Seat seatIn(const JsonNode& entry, World world)
{
    const auto seat = entry.find("seat");
    const std::string name = seat ? lowercased(trimmed(seat->text())) : "";
    if (name == "builder") {
        return Seat::Builder;
    }
    if (world != World::Director) {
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
    return world ? world->as<World>() : (ofDirector ? World::Director : World::Speaker);
}

NamedSituation situationIn(const JsonNode& line)
{
    const World world = worldIn(line);
    const auto frame = line.find("frame");
    Situation situation{.game = world == World::Director ? GameKind::Director : GameKind::Speaker,
                        .seat = seatIn(line, world),
                        .act = world == World::Director ? SpeechAct::Message : SpeechAct::Instruction,
                        .text = line["text"].text(),
                        .board = boardIn(line.find("board"), world),
                        .frame = frame ? frame->as<Frame>() : Frame::Physical};
    if (countCharacters(situation.text) > maxUtteranceCharacters) {
        line["text"].fail("the text is over the limit of 20,000 characters");
    }
    if (const auto history = line.find("history")) {
        for (const JsonNode& entry : history->items()) {
            situation.dialogue.push_back({.seat = seatIn(entry, world), .text = entry["text"].text()});
        }
    }
    // This turn's words are those since the Builder last spoke, or for an answer, since the time before.
    auto& dialogue = situation.dialogue;
    if (const std::string question = line.textOr("question");
        !trimmed(question).empty() && situation.seat != Seat::Builder) {
        situation.question = question;
        situation.act = world == World::Director ? situation.act : SpeechAct::Answer;
    }
    situation.turnBegins =
        dialogue.size() - static_cast<std::size_t>(situation.act == SpeechAct::Answer && !dialogue.empty() &&
                                                   dialogue.back().seat == Seat::Builder);
    while (situation.turnBegins > 0 && dialogue[situation.turnBegins - 1].seat != Seat::Builder) {
        --situation.turnBegins;
        if (world != World::Director) {
            break;
        }
    }
    if (situation.seat == Seat::Builder) {
        situation.act =
            situation.text.find('?') != std::string::npos ? SpeechAct::Question : SpeechAct::Confirmation;
    } else if (const auto goal = line.find("goal"); goal && world == World::Director) {
        situation.walls = {{boardIn(goal, world), {situation.seat, situation.frame}}};
    } else if (goal) {
        situation.goal = boardIn(goal, world);
    }
    return {line["id"].json(), std::move(situation)};
}

} // namespace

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
