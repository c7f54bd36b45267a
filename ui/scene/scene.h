#pragma once

#include "world/board.h"

#include "world/wall.h"
#include <QColor>
#include <QVector3D>

namespace tacit::ui {

/// In scene coordinates a cell is 1 wide and 1 deep, and the origin is the middle of the baseplate's top.
inline constexpr float layerHeight = 0.86F;
inline constexpr float studRadius = 0.25F;
inline constexpr float studHeight = 0.13F;

/// One of several flat layers, for ghosts that share a cell.
struct Slice {
    int index = 0;
    int count = 1;

    bool isTop() const { return index + 1 == count; }
    bool operator==(const Slice&) const = default;
};

/// A piece as it is drawn. A brick with a translucent color is called a ghost.
struct SceneBrick {
    Piece piece;
    QColor color;
    /// How far the brick is from its place on the board, while it drops or shakes.
    QVector3D offset;
    Slice slice;

    bool isGhost() const { return color.alpha() < 255; }
    bool operator==(const SceneBrick&) const = default;
};

/// A square of the baseplate that has a color of its own.
struct PlateTint {
    Column column;
    QColor color;
    bool operator==(const PlateTint&) const = default;
};

/// The pawn that stands for a seat, and the card that stands beside it.
struct SceneSeat {
    Seat seat = Seat::Builder;
    bool active = false;
    std::optional<WallView> card;

    bool operator==(const SceneSeat&) const = default;
};

/// Everything that a renderer draws.
struct Scene {
    BoardSize size{3, 3, 3};
    std::vector<SceneBrick> bricks;
    std::vector<PlateTint> tints;
    std::vector<SceneSeat> seats;
    QColor background;
    /// If this color is invalid, no table is drawn.
    QColor table;
    QColor plate;

    /// Converts a point given in cells from the board's back left bottom corner to scene coordinates.
    QVector3D point(float x, float y, float z) const
    {
        return {x - static_cast<float>(size.width) / 2, y * layerHeight,
                z - static_cast<float>(size.depth) / 2};
    }
    QVector3D cornerOf(Cell cell) const
    {
        return point(static_cast<float>(cell.x), static_cast<float>(cell.y), static_cast<float>(cell.z));
    }
    QVector3D centreOf(Cell cell) const { return cornerOf(cell) + QVector3D(0.5F, layerHeight / 2, 0.5F); }
    QColor plateColorAt(Column column) const
    {
        const auto tint = std::ranges::find(tints, column, &PlateTint::column);
        return tint == tints.end() ? plate : tint->color;
    }
    bool isGrid() const { return size.width != wallSide; }
    float tableRadius() const { return static_cast<float>(size.width) * 0.71F + 0.62F; }
    bool operator==(const Scene&) const = default;
};

} // namespace tacit::ui
