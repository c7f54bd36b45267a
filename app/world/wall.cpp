#include "world/wall.h"

#include "world/move.h"

namespace tacit {
namespace {

std::optional<WallCell> lookOf(const Piece& piece, Cell cell, Viewpoint viewpoint)
{
    const auto partner =
        piece.isLarge() ? viewpoint.positionOf(piece.otherHalf(cell).column()) : std::nullopt;
    return WallCell{piece.color(), partner};
}

} // namespace

Column Viewpoint::column(int position) const
{
    constexpr int last = wallSide - 1;
    if (seat == Seat::D1) {
        return {0, position};
    }
    const int along = isMirrored() ? position : last - position;
    return seat == Seat::D2 ? Column{along, 0} : Column{last, along};
}

std::optional<int> Viewpoint::positionOf(Column target) const
{
    for (int position = 0; position < wallSide; ++position) {
        if (column(position) == target) {
            return position;
        }
    }
    return std::nullopt;
}

WallView::WallView(const Board& board, Viewpoint viewpoint) : m_viewpoint(viewpoint)
{
    for (int layer = 0; layer < wallSide; ++layer) {
        for (int position = 0; position < wallSide; ++position) {
            const Cell cell = viewpoint.cell(position, layer);
            if (const auto piece = board.pieceAt(cell)) {
                m_cells.at(layer).at(position) = lookOf(*piece, cell, viewpoint);
            }
        }
    }
}

std::optional<Piece> WallView::apparentPiece(int position, int layer) const
{
    const auto& look = at(position, layer);
    if (!look) {
        return std::nullopt;
    }
    return Piece(look->color, m_viewpoint.cell(position, layer),
                 m_viewpoint.cell(look->partner.value_or(position), layer));
}

std::vector<Piece> WallView::apparentPieces() const
{
    std::vector<Piece> pieces;
    for (int layer = 0; layer < wallSide; ++layer) {
        for (int position = 0; position < wallSide; ++position) {
            const auto& look = at(position, layer);
            if (look && look->partner.value_or(position) >= position) {
                pieces.push_back(*apparentPiece(position, layer));
            }
        }
    }
    return pieces;
}

bool WallView::agreesWith(const Piece& piece) const
{
    return std::ranges::all_of(piece.cells(), [&](Cell cell) {
        const auto position = m_viewpoint.positionOf(cell.column());
        return !position || (cell.y >= 0 && cell.y < wallSide &&
                             at(*position, cell.y) == lookOf(piece, cell, m_viewpoint));
    });
}

std::vector<WallView> allWalls(const Board& board, Frame frame)
{
    return {{board, {Seat::D1, frame}}, {board, {Seat::D2, frame}}, {board, {Seat::D3, frame}}};
}

int matchingWallCells(const Board& one, const Board& other)
{
    using enum Board::Link;
    int matching = 0;
    for (const Seat seat : directorSeats) {
        // This does the work of `lookOf` without making pieces. A piece looks large only if it lies along the
        // wall.
        const auto look = [alongX = seat == Seat::D2](Board::Slot slot) {
            constexpr std::array seenAlongX{Empty, Alone, Alone, Right, Alone, Left, Alone};
            constexpr std::array seenAlongZ{Empty, Alone, Alone, Alone, Front, Alone, Back};
            static_assert(seenAlongX[static_cast<int>(Left)] == Left &&
                          seenAlongZ[static_cast<int>(Front)] == Front);
            static constexpr std::array seen{seenAlongZ, seenAlongX};
            return 8 * static_cast<int>(slot.color) +
                   static_cast<int>(seen[static_cast<int>(alongX)][static_cast<int>(slot.link)]);
        };
        for (int position = 0; position < wallSide; ++position) {
            for (Cell cell = Viewpoint{seat}.cell(position, 0); cell.y < wallSide; ++cell.y) {
                matching += static_cast<int>(look(one.slot(cell)) == look(other.slot(cell)));
            }
        }
    }
    return matching;
}

bool isHidden(Column column)
{
    return column.x == 1 && column.z > 0;
}

bool touchesHiddenCell(const Piece& piece)
{
    return isHidden(piece.first().column()) || isHidden(piece.last().column());
}

bool isSharedCorner(Column column)
{
    return column.z == 0 && column.x != 1;
}

Board buildFromWalls(const std::vector<WallView>& walls)
{
    Board board(wallRules.size);
    // Large pieces go first, because a corner that looks small from one seat may be half of a large piece in
    // another wall.
    for (const PieceSize size : {PieceSize::Large, PieceSize::Small}) {
        for (const WallView& wall : walls) {
            for (const Piece& piece : wall.apparentPieces()) {
                if (piece.size() == size && board.hasRoomFor(piece)) {
                    board.add(piece);
                }
            }
        }
    }
    return board;
}

} // namespace tacit
