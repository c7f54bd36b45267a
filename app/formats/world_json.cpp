#include "formats/world_json.h"

#include <fmt/format.h>

namespace tacit {

Json toJson(Cell cell)
{
    return Json::array({cell.x, cell.y, cell.z});
}

Json toJson(const std::vector<Piece>& pieces)
{
    Json list = Json::array();
    for (const Piece& piece : pieces) {
        Json entry = Json::array({nameOf(piece.color())});
        for (const Cell cell : piece.cells()) {
            entry.push_back(toJson(cell));
        }
        if (piece.isHalf()) {
            entry.push_back("half");
        }
        list.push_back(std::move(entry));
    }
    return list;
}

Json toJson(const Move& move)
{
    Json json{{"kind", nameOf(move.kind)}, {"cell", toJson(move.cell)}};
    if (move.partner) {
        json["partner"] = toJson(cellAt(*move.partner, move.cell.y));
    }
    if (move.kind == MoveKind::Place) {
        json["color"] = nameOf(move.color);
        json["size"] = nameOf(move.size);
    }
    return json;
}

Json toJson(const speaker::Stimulus& stimulus)
{
    return {{"id", stimulus.id},
            {"kind", nameOf(stimulus.kind)},
            {"omits", nameOf(stimulus.omits)},
            {"text", stimulus.text},
            {"start", toJson(stimulus.start.pieces())},
            {"goal", toJson(stimulus.goal.pieces())},
            {"unsaid", toJson(stimulus.unsaid)}};
}

Cell cellFrom(const JsonNode& node)
{
    const auto numbers = node.items();
    if (numbers.size() != 3) {
        node.fail("a cell is three numbers: [x, y, z]");
    }
    return {numbers[0].integer(), numbers[1].integer(), numbers[2].integer()};
}

std::vector<Piece> piecesFrom(const JsonNode& node)
{
    std::vector<Piece> pieces;
    for (const JsonNode& entry : node.items()) {
        const auto parts = entry.items();
        if (parts.size() != 2 && parts.size() != 3) {
            entry.fail(R"(a piece is a color and one or two cells, such as ["red", [0, 0, 0]])");
        }
        const auto color = parts[0].as<Color>();
        pieces.push_back(parts.back().json() == "half"
                             ? Piece::half(color, cellFrom(parts[1]))
                             : Piece(color, cellFrom(parts[1]), cellFrom(parts.back())));
    }
    return pieces;
}

Board boardFrom(const JsonNode& node, const BuildRules& rules)
{
    auto board = assemble(piecesFrom(node), rules);
    if (!board) {
        node.items().at(board.error().piece).fail(std::string(explain(board.error().refusal)));
    }
    return std::move(*board);
}

Board recordedBoardFrom(const std::optional<JsonNode>& node, dialogue::World world)
{
    const BoardSize size = sizeOf(world);
    Board board(size);
    const auto pieces = node ? piecesFrom(*node) : std::vector<Piece>{};
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (piece.size() == PieceSize::Large && world != dialogue::World::Director) {
            node->items().at(index).fail(std::string(explain(Refusal::WrongSize)));
        }
        if (board.hasRoomFor(piece)) {
            board.add(piece);
        } else if (!board.holds(piece)) {
            node->items().at(index).fail(
                fmt::format("the piece overlaps another, or does not lie on the {}x{}x{} board", size.width,
                            size.height, size.depth));
        }
    }
    return board;
}

Move moveFrom(const JsonNode& node)
{
    Move move{node["kind"].as<MoveKind>(), cellFrom(node["cell"])};
    if (const auto partner = node.find("partner")) {
        move.partner = cellFrom(*partner).column();
    }
    if (move.kind == MoveKind::Place) {
        move.color = node["color"].as<Color>();
        move.size = node["size"].as<PieceSize>();
    }
    return move;
}

speaker::Stimulus stimulusFrom(const JsonNode& node)
{
    using speaker::Omission;
    using speaker::TrialKind;
    const auto start = node.find("start");
    const auto omits = node.find("omits");
    const auto unsaid = node.find("unsaid");
    speaker::Stimulus stimulus{.id = node["id"].text(),
                               .kind = node["kind"].as<TrialKind>(),
                               .omits = omits ? omits->as<Omission>() : Omission::Nothing,
                               .text = node["text"].text(),
                               .start = start ? boardFrom(*start, speakerWorld) : Board(speakerWorld.size),
                               .goal = boardFrom(node["goal"], speakerWorld),
                               .unsaid = unsaid ? piecesFrom(*unsaid) : std::vector<Piece>{}};
    if ((stimulus.kind == TrialKind::Full) != (stimulus.omits == Omission::Nothing)) {
        node.fail(R"(a full item omits nothing, and any other needs "omits": "color" or "count")");
    }
    if (!std::ranges::all_of(stimulus.unsaid,
                             [&](const Piece& piece) { return stimulus.goal.holds(piece); })) {
        unsaid->fail("every unsaid block must be a block of the goal");
    }
    return stimulus;
}

} // namespace tacit
