#include "world/world_json.h"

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

Board recordedBoardFrom(const std::optional<JsonNode>& node, World world)
{
    const BoardSize size = sizeOf(world);
    Board board(size);
    const auto pieces = node ? piecesFrom(*node) : std::vector<Piece>{};
    for (std::size_t index = 0; index < pieces.size(); ++index) {
        const Piece& piece = pieces[index];
        if (piece.size() == PieceSize::Large && world != World::Walls) {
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

} // namespace tacit
