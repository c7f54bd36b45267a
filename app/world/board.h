#pragma once

#include "world/piece.h"

#include <vector>

namespace tacit {

struct BoardSize {
    int width = 0;
    int height = 0;
    int depth = 0;
    bool operator==(const BoardSize&) const = default;
};

/// A three-dimensional grid of cells and the pieces in them. A board only keeps pieces from overlapping;
/// whether they need support is decided by the game's rules (see move.h).
class Board {
public:
    /// Says where the other half of a cell's piece lies. `Alone` is a small piece, and `Half` is a large
    /// piece whose other half is missing.
    enum class Link : std::uint8_t { Empty, Alone, Half, Right, Front, Left, Back };
    /// What one cell holds. Two boards have the same piece in a cell if they have the same slot.
    struct Slot {
        Color color = Color::Red;
        Link link = Link::Empty;

        bool isEmpty() const { return link == Link::Empty; }
        bool isFirstOfPiece() const { return link > Link::Empty && link < Link::Left; }
        bool operator==(const Slot&) const = default;
    };

    Board() = default;
    explicit Board(BoardSize size);
    Board(BoardSize size, const std::vector<Piece>& pieces);

    BoardSize size() const { return m_size; }
    bool contains(Cell cell) const;
    bool contains(Column column) const { return contains(cellAt(column, 0)); }
    bool isEmpty() const { return m_pieceCount == 0; }
    /// Returns false for a cell that is off the board.
    bool isFilled(Cell cell) const { return contains(cell) && !slot(cell).isEmpty(); }
    std::optional<Piece> pieceAt(Cell cell) const;
    bool holds(const Piece& piece) const { return pieceAt(piece.first()) == piece; }
    /// Returns the layer just above the column's highest piece, or 0 if the column is empty.
    int heightOf(Column column) const;
    /// Returns every piece once, the lowest layer first.
    std::vector<Piece> pieces() const;
    /// Calls `visit` with the first cell of each piece, in the order of `pieces()`.
    template <class Visit>
    void forEachFirstCell(const Visit& visit) const;
    /// The slots are ordered by layer, then from back to front, then from left to right.
    std::span<const Slot> allSlots() const { return m_slots; }
    /// The cell must be on the board.
    const Slot& slot(Cell cell) const { return m_slots[indexOf(cell)]; }
    std::vector<Column> columns() const;

    bool hasRoomFor(const Piece& piece) const;
    /// Whether every cell of the piece is on the ground or on a filled cell.
    bool supports(const Piece& piece) const;
    /// Throws std::invalid_argument unless there is room.
    void add(const Piece& piece);
    /// Throws std::invalid_argument unless the board holds the piece.
    void remove(const Piece& piece);

    bool operator==(const Board& other) const;

private:
    std::size_t indexOf(Cell cell) const;

    BoardSize m_size;
    int m_pieceCount = 0;
    std::vector<Slot> m_slots;
};

// These functions are inline because the rules and the reader spend most of their time in them.
inline bool Board::contains(Cell cell) const
{
    return cell.x >= 0 && cell.x < m_size.width && cell.y >= 0 && cell.y < m_size.height && cell.z >= 0 &&
           cell.z < m_size.depth;
}

inline std::size_t Board::indexOf(Cell cell) const
{
    return (static_cast<std::size_t>(cell.y) * m_size.depth + cell.z) * m_size.width + cell.x;
}

inline std::optional<Piece> Board::pieceAt(Cell cell) const
{
    if (!isFilled(cell)) {
        return std::nullopt;
    }
    const auto [color, link] = slot(cell);
    const int alongX = static_cast<int>(link == Link::Right) - static_cast<int>(link == Link::Left);
    const int alongZ = static_cast<int>(link == Link::Front) - static_cast<int>(link == Link::Back);
    // The piece is built in place from cells that are already in order, because copying it would cost more
    // than the rest of this function.
    return std::optional<Piece>(std::in_place, Piece::Ordered{}, color, link == Link::Half,
                                Cell{cell.x + std::min(alongX, 0), cell.y, cell.z + std::min(alongZ, 0)},
                                Cell{cell.x + std::max(alongX, 0), cell.y, cell.z + std::max(alongZ, 0)});
}

inline int Board::heightOf(Column column) const
{
    int height = m_size.height;
    while (height > 0 && !isFilled(cellAt(column, height - 1))) {
        --height;
    }
    return height;
}

template <class Visit>
void Board::forEachFirstCell(const Visit& visit) const
{
    const Slot* next = m_slots.data();
    int left = m_pieceCount;
    for (int y = 0; left > 0; ++y) {
        for (int z = 0; z < m_size.depth; ++z) {
            for (int x = 0; x < m_size.width; ++x) {
                if (next++->isFirstOfPiece()) {
                    visit(Cell{x, y, z});
                    --left;
                }
            }
        }
    }
}

/// The pieces of `board` that `other` does not hold.
std::vector<Piece> piecesNotIn(const Board& board, const Board& other);

} // namespace tacit
