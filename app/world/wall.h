#pragma once

#include "world/board.h"
#include "world/seat.h"

namespace tacit {

inline constexpr int wallSide = 3;

inline constexpr auto positionNames = nameList("left", "middle", "right");

/// A Director's seat and the way that their left and right are counted.
struct Viewpoint {
    Seat seat = Seat::D1;
    Frame frame = Frame::Physical;

    /// `position` counts from the Director's left.
    Column column(int position) const;
    Cell cell(int position, int layer) const { return cellAt(column(position), layer); }
    std::optional<int> positionOf(Column target) const;
    /// True where left and right are the reverse of what a person in the seat sees.
    bool isMirrored() const { return frame == Frame::Craft && seat != Seat::D1; }
    bool operator==(const Viewpoint&) const = default;
};

/// How a filled cell looks from a seat.
struct WallCell {
    Color color = Color::Red;
    /// The position of the piece's other half, if that half is in this wall too.
    std::optional<int> partner;
    bool operator==(const WallCell&) const = default;
};

/// One wall of a structure, as its Director sees it.
class WallView {
public:
    WallView(const Board& board, Viewpoint viewpoint);

    Viewpoint viewpoint() const { return m_viewpoint; }
    const std::optional<WallCell>& at(int position, int layer) const
    {
        return m_cells.at(layer).at(position);
    }
    /// Returns the piece as the Director sees it. A large piece with only one half in this wall looks small.
    std::optional<Piece> apparentPiece(int position, int layer) const;
    /// Returns the pieces as the Director sees them, the lowest layer first and then from the left.
    std::vector<Piece> apparentPieces() const;
    /// Whether each cell of the piece that lies in this wall would look just as the wall shows that cell. A
    /// piece outside the wall always agrees.
    bool agreesWith(const Piece& piece) const;
    bool operator==(const WallView&) const = default;

private:
    Viewpoint m_viewpoint;
    std::array<std::array<std::optional<WallCell>, wallSide>, wallSide> m_cells;
};

std::vector<WallView> allWalls(const Board& board, Frame frame);
/// How many of the three walls' cells look the same on two boards of the Director game.
int matchingWallCells(const Board& one, const Board& other);
/// Whether the column is in none of the three walls, so that no Director sees it.
bool isHidden(Column column);
bool touchesHiddenCell(const Piece& piece);
/// Whether two Directors see the column.
bool isSharedCorner(Column column);
/// Returns a board that matches the walls. A piece is large only if some wall shows it large, and the hidden
/// columns stay empty.
Board buildFromWalls(const std::vector<WallView>& walls);

} // namespace tacit
