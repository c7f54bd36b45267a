#include "games/director/table_text.h"

#include "world/board_text.h"

#include <fmt/ranges.h>

namespace tacit::director {

namespace {

constexpr auto layerWords = nameList("bottom", "second", "top");

std::string stackName(Column column, Frame frame)
{
    return fmt::format("{}", fmt::join(namesOfStack(column, frame), "/"));
}

/// Lists a stack's pieces from the bottom up. `name` names the stack that holds a large piece's other half.
std::string contentsOf(const Board& board, Column column, const std::function<std::string(Column)>& name)
{
    std::vector<std::string> layers;
    for (int layer = 0; layer < board.heightOf(column); ++layer) {
        const Cell cell = cellAt(column, layer);
        const Piece piece = board.pieceAt(cell).value();
        layers.push_back(
            fmt::format("{} {} {}{}", layerWords.at(layer), nameOf(piece.size()), nameOf(piece.color()),
                        piece.isLarge() ? " joined to " + name(piece.otherHalf(cell).column()) : ""));
    }
    return fmt::format("{}", fmt::join(layers, "; "));
}

std::string layerText(const WallView& wall, int layer)
{
    std::vector<std::string> places;
    bool isEmpty = true;
    for (int position = 0; position < wallSide; ++position) {
        const auto& look = wall.at(position, layer);
        const std::string_view place = positionNames.at(position);
        isEmpty = isEmpty && !look;
        if (!look) {
            places.push_back(fmt::format("{} empty", place));
        } else if (!look->partner) {
            places.push_back(fmt::format("{} small {}", place, nameOf(look->color)));
        } else if (*look->partner > position) {
            places.push_back(fmt::format("{} and {} one large {}", place, positionNames.at(*look->partner),
                                         nameOf(look->color)));
        }
    }
    return isEmpty ? "empty" : fmt::format("{}", fmt::join(places, "; "));
}

} // namespace

std::vector<std::string> namesOfStack(Column column, Frame frame)
{
    std::vector<std::string> names;
    for (const Seat seat : directorSeats) {
        if (const auto position = Viewpoint{seat, frame}.positionOf(column)) {
            names.push_back(fmt::format("{} {}", nameOf(seat), positionNames.at(*position)));
        }
    }
    if (names.empty()) {
        const bool isOnBoard = Board(wallRules.size).contains(column);
        names.emplace_back(!isOnBoard ? "a place off the board" : (column.z == 1 ? "center" : "front"));
    }
    return names;
}

std::string cornersText(Frame frame)
{
    std::vector<std::string> sentences;
    for (const Column column : Board(wallRules.size).columns()) {
        if (const auto names = namesOfStack(column, frame); names.size() > 1) {
            sentences.push_back(fmt::format("{} is the same stack as {}.", names.front(), names.back()));
        }
    }
    return fmt::format("{}", fmt::join(sentences, " "));
}

std::string namedStacksText(const Board& board, Frame frame)
{
    const auto name = [frame](Column column) { return stackName(column, frame); };
    std::vector<std::string> lines;
    for (const Column column : board.columns()) {
        if (board.heightOf(column) > 0) {
            lines.push_back(name(column) + ": " + contentsOf(board, column, name));
        }
    }
    if (lines.size() < board.columns().size()) {
        lines.emplace_back(lines.empty() ? "Every stack is empty." : "The other stacks are empty.");
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string numberedStacksText(const Board& board)
{
    std::vector<std::string> lines;
    std::vector<std::string> empty;
    for (const Column column : board.columns()) {
        const int height = board.heightOf(column);
        if (height == 0) {
            empty.push_back(cellName(column));
            continue;
        }
        lines.push_back(fmt::format(
            "{}: {}; {}", cellName(column), contentsOf(board, column, cellName),
            height < wallSide ? fmt::format("next {} ({})", layerWords.at(height), height) : "full"));
    }
    if (!empty.empty()) {
        lines.push_back(fmt::format("{}: empty; next bottom (0)", fmt::join(empty, " ")));
    }
    return fmt::format("{}", fmt::join(lines, "\n"));
}

std::string layersText(const std::vector<WallView>& walls, std::string_view heading)
{
    std::string text;
    for (const WallView& wall : walls) {
        text +=
            fmt::format("{}{}'s wall {}:", text.empty() ? "" : "\n", nameOf(wall.viewpoint().seat), heading);
        for (int layer = 0; layer < wallSide; ++layer) {
            text += fmt::format("\n  {} layer: {}", layerWords.at(layer), layerText(wall, layer));
        }
    }
    return text;
}

std::string moveInWords(const Move& move, const Board& before, Frame frame)
{
    const bool places = move.kind == MoveKind::Place;
    const auto there = before.pieceAt(move.cell);
    std::string piece = "a piece";
    if (places || there) {
        piece =
            fmt::format("{} {} {} piece", places ? "a" : "the", nameOf(places ? move.size : there->size()),
                        nameOf(places ? move.color : there->color()));
    }
    const bool isLarge = places ? move.size == PieceSize::Large : there && there->isLarge();
    const bool hasLayer = move.cell.y >= 0 && move.cell.y < wallSide;
    return fmt::format("{} {} at {}{}{}", nameOf(move.kind), piece, stackName(move.cell.column(), frame),
                       isLarge && move.partner ? " and " + stackName(*move.partner, frame) : "",
                       hasLayer ? fmt::format(", {} layer", layerWords.at(move.cell.y)) : "");
}

} // namespace tacit::director
