#pragma once

#include "world/board.h"

#include <QColor>
#include <QVector3D>

namespace tacit::ui {

/// A cell is 1 wide and deep. The middle of the baseplate's top is the origin.
inline constexpr float layerHeight = 0.86F;
inline constexpr float studRadius = 0.25F;
inline constexpr float studHeight = 0.13F;

struct SceneBrick {
    Piece piece;
    QColor color;
    /// From its place, while it drops or shakes.
    QVector3D offset;

    bool isGhost() const { return color.alpha() < 255; }
    bool operator==(const SceneBrick&) const = default;
};

struct PlateTint {
    Column column;
    QColor color;
    bool operator==(const PlateTint&) const = default;
};

/// Everything that a renderer draws.
struct Scene {
    BoardSize size{3, 3, 3};
    std::vector<SceneBrick> bricks;
    std::vector<PlateTint> tints;
    QColor background;
    /// Invalid for no table.
    QColor table;
    QColor plate;

    /// A point of the board, in cells from its back left bottom corner.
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
    float tableRadius() const { return static_cast<float>(size.width) * 0.71F + 0.5F; }
    bool operator==(const Scene&) const = default;
};

} // namespace tacit::ui
