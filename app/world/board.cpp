#include "world/board.h"

#include <cstring>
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

std::vector<Piece> Board::pieces() const
{
    std::vector<Piece> found;
    found.reserve(m_pieceCount);
    forEachFirstCell([&](Cell cell) { found.push_back(*pieceAt(cell)); });
    return found;
}

std::vector<Column> Board::columns() const
{
    std::vector<Column> all;
    all.reserve(static_cast<std::size_t>(m_size.width) * m_size.depth);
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
    ++m_pieceCount;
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
    --m_pieceCount;
    for (const Cell cell : piece.cells()) {
        m_slots[indexOf(cell)] = {};
    }
}

bool Board::operator==(const Board& other) const
{
    static_assert(std::has_unique_object_representations_v<Slot>);
    return m_size == other.m_size && m_pieceCount == other.m_pieceCount &&
           (isEmpty() ||
            std::memcmp(m_slots.data(), other.m_slots.data(), m_slots.size() * sizeof(Slot)) == 0);
}

std::vector<Piece> piecesNotIn(const Board& board, const Board& other)
{
    std::vector<Piece> pieces = board.pieces();
    std::erase_if(pieces, [&](const Piece& piece) { return other.holds(piece); });
    return pieces;
}

} // namespace tacit
