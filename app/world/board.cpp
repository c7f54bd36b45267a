#include "world/board.h"

#include <stdexcept>

namespace tacit {

Board::Board(BoardSize size)
    : m_size(size), m_slots(static_cast<std::size_t>(size.width) * size.height * size.depth)
{
}

Board::Board(BoardSize size, const std::vector<Piece>& pieces) : Board(size)
{
    for (const Piece& piece : pieces) {
        add(piece);
    }
}

bool Board::contains(Cell cell) const
{
    return cell.x >= 0 && cell.x < m_size.width && cell.y >= 0 && cell.y < m_size.height && cell.z >= 0 &&
           cell.z < m_size.depth;
}

std::size_t Board::indexOf(Cell cell) const
{
    return (static_cast<std::size_t>(cell.y) * m_size.depth + cell.z) * m_size.width + cell.x;
}

std::optional<Piece> Board::pieceAt(Cell cell) const
{
    if (!isFilled(cell)) {
        return std::nullopt;
    }
    const auto [color, link] = slot(cell);
    Cell other = cell;
    other.x += static_cast<int>(link == Link::Right) - static_cast<int>(link == Link::Left);
    other.z += static_cast<int>(link == Link::Front) - static_cast<int>(link == Link::Back);
    return link == Link::Half ? Piece::half(color, cell) : Piece(color, cell, other);
}

int Board::heightOf(Column column) const
{
    int height = m_size.height;
    while (height > 0 && !isFilled(cellAt(column, height - 1))) {
        --height;
    }
    return height;
}

std::vector<Piece> Board::pieces() const
{
    std::vector<Piece> found;
    for (int y = 0; y < m_size.height; ++y) {
        for (int z = 0; z < m_size.depth; ++z) {
            for (int x = 0; x < m_size.width; ++x) {
                const Link link = slot({x, y, z}).link;
                if (link == Link::Alone || link == Link::Half || link == Link::Right || link == Link::Front) {
                    found.push_back(*pieceAt({x, y, z}));
                }
            }
        }
    }
    return found;
}

std::vector<Column> Board::columns() const
{
    std::vector<Column> all;
    for (int z = 0; z < m_size.depth; ++z) {
        for (int x = 0; x < m_size.width; ++x) {
            all.push_back({x, z});
        }
    }
    return all;
}

bool Board::hasRoomFor(const Piece& piece) const
{
    const bool wellShaped =
        !piece.isLarge() ||
        (piece.first().y == piece.last().y && areNeighbours(piece.first().column(), piece.last().column()));
    return wellShaped && std::ranges::all_of(piece.cells(),
                                             [this](Cell cell) { return contains(cell) && !isFilled(cell); });
}

bool Board::supports(const Piece& piece) const
{
    return std::ranges::all_of(piece.cells(),
                               [this](Cell cell) { return cell.y == 0 || isFilled(cell.below()); });
}

void Board::add(const Piece& piece)
{
    if (!hasRoomFor(piece)) {
        throw std::invalid_argument("the board has no room for the piece");
    }
    if (!piece.isLarge()) {
        m_slots[indexOf(piece.first())] = {piece.color(), piece.isHalf() ? Link::Half : Link::Alone};
        return;
    }
    const bool alongX = piece.first().x != piece.last().x;
    m_slots[indexOf(piece.first())] = {piece.color(), alongX ? Link::Right : Link::Front};
    m_slots[indexOf(piece.last())] = {piece.color(), alongX ? Link::Left : Link::Back};
}

void Board::remove(const Piece& piece)
{
    if (!holds(piece)) {
        throw std::invalid_argument("the piece to remove is not on the board");
    }
    for (const Cell cell : piece.cells()) {
        m_slots[indexOf(cell)] = {};
    }
}

std::vector<Piece> piecesNotIn(const Board& board, const Board& other)
{
    std::vector<Piece> pieces = board.pieces();
    std::erase_if(pieces, [&](const Piece& piece) { return other.holds(piece); });
    return pieces;
}

} // namespace tacit
