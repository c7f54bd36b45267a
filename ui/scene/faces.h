#pragma once

#include "ui/scene/scene.h"

namespace tacit::ui {

/// A side or the top of one cell of a brick. The 3D mesh, the flat drawing and the overlay are all made from
/// these faces.
struct Face {
    const SceneBrick* brick = nullptr;
    Cell cell;
    QVector3D normal;
    /// The corners run counter-clockwise, as seen from outside the brick.
    std::array<QVector3D, 4> corners;
    /// For each corner, its distances to the four edges of the whole brick's face.
    std::array<std::array<float, 4>, 4> borders{};
    /// For each corner, how much the bricks and the plate around it shade it, from 0 to 1.
    std::array<float, 4> shade{};

    bool isTop() const { return normal.y() > 0; }
    QVector3D centre() const { return (corners[0] + corners[2]) / 2; }
};

/// Returns a board of the scene's bricks that are neither ghosts nor moving.
Board restingBricks(const Scene& scene);
/// Returns the faces that no resting brick covers. They hold pointers into `scene`, which must outlive them.
std::vector<Face> visibleFaces(const Scene& scene);

} // namespace tacit::ui
