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

/// Pieces in space. Whether they need support is the game's business, not the board's.
class Board {
public:
    Board() = default;
    explicit Board(BoardSize size);
    Board(BoardSize size, const std::vector<Piece>& pieces);

    BoardSize size() const { return m_size; }
    bool contains(Cell cell) const;
    bool contains(Column column) const { return contains(cellAt(column, 0)); }
    /// False off the board.
    bool isFilled(Cell cell) const { return contains(cell) && slot(cell).link != Link::Empty; }
    std::optional<Piece> pieceAt(Cell cell) const;
    bool holds(const Piece& piece) const { return pieceAt(piece.first()) == piece; }
    /// The layer above the column's highest piece.
    int heightOf(Column column) const;
    /// Lowest layer first.
    std::vector<Piece> pieces() const;
    std::vector<Column> columns() const;

    bool hasRoomFor(const Piece& piece) const;
    bool supports(const Piece& piece) const;
    /// Throws std::invalid_argument unless there is room.
    void add(const Piece& piece);
    /// Throws std::invalid_argument unless the board holds the piece.
    void remove(const Piece& piece);

    bool operator==(const Board&) const = default;

private:
    /// Where the other half of a cell's piece lies.
    enum class Link : std::uint8_t { Empty, Alone, Half, Left, Right, Back, Front };
    struct Slot {
        Color color = Color::Red;
        Link link = Link::Empty;
        bool operator==(const Slot&) const = default;
    };

    std::size_t indexOf(Cell cell) const;
    const Slot& slot(Cell cell) const { return m_slots[indexOf(cell)]; }

    BoardSize m_size;
    std::vector<Slot> m_slots;
};

/// The pieces of `board` that `other` does not hold.
std::vector<Piece> piecesNotIn(const Board& board, const Board& other);

} // namespace tacit
