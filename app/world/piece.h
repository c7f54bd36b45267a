#pragma once

#include "base/names.h"

#include <algorithm>
#include <compare>
#include <cstdint>
#include <cstdlib>
#include <optional>
#include <span>

namespace tacit {

enum class Color : std::uint8_t { Red, Blue, Green, Yellow, Purple, Orange };
constexpr auto namesOf(Color /*tag*/)
{
    return nameList("red", "blue", "green", "yellow", "purple", "orange");
}

enum class PieceSize : std::uint8_t { Small, Large };
constexpr auto namesOf(PieceSize /*tag*/)
{
    return nameList("small", "large");
}

/// One square of the baseplate, with everything stacked on it.
struct Column {
    int x = 0;
    int z = 0;
    auto operator<=>(const Column&) const = default;
};

/// One cell of a board. x runs from left to right, y upward and z from back to front, all counted from 0.
struct Cell {
    int x = 0;
    int y = 0;
    int z = 0;
    Column column() const { return {x, z}; }
    Cell below() const { return {x, y - 1, z}; }
    Cell above() const { return {x, y + 1, z}; }
    auto operator<=>(const Cell&) const = default;
};

inline Cell cellAt(Column column, int layer)
{
    return {column.x, layer, column.z};
}

inline bool areNeighbours(Column a, Column b)
{
    return std::llabs(std::int64_t{a.x} - b.x) + std::llabs(std::int64_t{a.z} - b.z) == 1;
}

/// A piece of one color. A small piece fills one cell, and a large piece two neighbouring cells of a layer.
class Piece {
public:
    Piece(Color color, Cell cell) : m_color(color), m_cells{cell, cell} {}
    Piece(Color color, Cell a, Cell b) : m_color(color), m_cells{a, b}
    {
        if (b < a) {
            m_cells = {b, a};
        }
    }

    /// Selects the constructor that does not sort the cells. `first` must not come after `last`.
    struct Ordered {};
    Piece(Ordered /*tag*/, Color color, bool isHalf, Cell first, Cell last)
        : m_color(color), m_isHalf(isHalf), m_cells{first, last}
    {
    }

    /// Makes one cell of a large piece whose other half is missing. Imported games can start with such
    /// pieces.
    static Piece half(Color color, Cell cell)
    {
        Piece piece(color, cell);
        piece.m_isHalf = true;
        return piece;
    }

    Color color() const { return m_color; }
    bool isHalf() const { return m_isHalf; }
    bool isLarge() const { return m_cells[0] != m_cells[1]; }
    PieceSize size() const { return isLarge() || m_isHalf ? PieceSize::Large : PieceSize::Small; }
    Cell first() const { return m_cells[0]; }
    Cell last() const { return m_cells[1]; }
    int layer() const { return m_cells[0].y; }
    std::span<const Cell> cells() const { return {m_cells.data(), isLarge() ? 2U : 1U}; }
    Cell otherHalf(Cell half) const { return half == first() ? last() : first(); }
    bool operator==(const Piece&) const = default;

private:
    Color m_color;
    bool m_isHalf = false;
    std::array<Cell, 2> m_cells;
};

} // namespace tacit
