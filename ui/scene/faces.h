#pragma once

#include "ui/scene/scene.h"

namespace tacit::ui {

/// One cell's share of a side or the top of a brick.
struct Face {
    const SceneBrick* brick = nullptr;
    Cell cell;
    QVector3D normal;
    /// Counter-clockwise from outside.
    std::array<QVector3D, 4> corners;
    /// For each corner, its distances to the four edges of the whole brick's face.
    std::array<std::array<float, 4>, 4> borders{};
    /// For each corner, how much the bricks and the plate around it shade it, from 0 to 1.
    std::array<float, 4> shade{};

    bool isTop() const { return normal.y() > 0; }
    QVector3D centre() const { return (corners[0] + corners[2]) / 2; }
};

/// The solid bricks that are at rest.
Board restingBricks(const Scene& scene);
/// The faces that no resting brick covers. They point into the scene.
std::vector<Face> visibleFaces(const Scene& scene);

} // namespace tacit::ui
