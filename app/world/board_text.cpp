#include "world/board_text.h"

#include "base/text.h"

#include <fmt/format.h>

namespace tacit {
namespace {

constexpr auto layerNames = nameList("bottom", "middle", "top");

std::string wallText(const WallView& wall)
{
    std::string text;
    for (int layer = 0; layer < wallSide; ++layer) {
        text += fmt::format("\n  {} layer:", layerNames.at(layer));
        for (int position = 0; position < wallSide; ++position) {
            const auto& look = wall.at(position, layer);
            if (!look) {
                text += fmt::format(" {} empty;", positionNames.at(position));
            } else if (!look->partner) {
                text += fmt::format(" {} small {};", positionNames.at(position), nameOf(look->color));
            } else if (*look->partner > position) {
                text += fmt::format(" {} and {} one large {};", positionNames.at(position),
                                    positionNames.at(*look->partner), nameOf(look->color));
            }
        }
        text.pop_back();
    }
    return text;
}

} // namespace

std::string framesText(Frame frame)
{
    std::string text;
    for (const Seat seat : directorSeats) {
        const Viewpoint viewpoint{seat, frame};
        text += fmt::format("{}{}: left = {}, middle = {}, right = {}", text.empty() ? "" : "\n",
                            nameOf(seat), cellName(viewpoint.column(0)), cellName(viewpoint.column(1)),
                            cellName(viewpoint.column(2)));
    }
    return text;
}

std::string boardText(const Board& board)
{
    std::string text;
    for (const Column column : board.columns()) {
        text += (text.empty() ? "" : "\n") + cellName(column) + ":";
        const int height = board.heightOf(column);
        for (int layer = 0; layer < height; ++layer) {
            const Cell cell = cellAt(column, layer);
            const Piece piece = board.pieceAt(cell).value();
            text +=
                fmt::format(" layer {} {} {}{};", layer, nameOf(piece.size()), nameOf(piece.color()),
                            piece.isLarge() ? " joined to " + cellName(piece.otherHalf(cell).column()) : "");
        }
        text += height < board.size().height ? fmt::format(" next free layer {}", height) : " full";
    }
    return text;
}

std::string wallsText(const std::vector<WallView>& walls, const Board& board)
{
    std::string text;
    for (const WallView& wall : walls) {
        text += fmt::format("{0}'s wall in the goal:{1}\n{0}'s wall as built so far:{2}\n",
                            nameOf(wall.viewpoint().seat), wallText(wall),
                            wallText(WallView(board, wall.viewpoint())));
    }
    return text;
}

std::string blocksText(const std::vector<Piece>& pieces)
{
    std::string text;
    for (const Piece& piece : pieces) {
        const Cell cell = piece.first();
        text += fmt::format("{}{},{},{},{}", text.empty() ? "" : ";", capitalised(nameOf(piece.color())),
                            std::int64_t{blockPitch} * cell.x + gridOrigin,
                            std::int64_t{blockPitch} * cell.y + groundLevel,
                            std::int64_t{blockPitch} * cell.z + gridOrigin);
    }
    return text;
}

std::string cellName(Column column)
{
    return fmt::format("({},{})", column.z, column.x);
}

std::string codeOf(Color color, PieceSize size)
{
    return {nameOf(color).front(), nameOf(size).front()};
}

std::string moveText(const Move& move)
{
    return fmt::format(
        "{}:{}:{}{}", move.kind == MoveKind::Place ? "PLACE:" + codeOf(move.color, move.size) : "REMOVE",
        cellName(move.cell.column()), move.cell.y, move.partner ? ":" + cellName(*move.partner) : "");
}

} // namespace tacit
