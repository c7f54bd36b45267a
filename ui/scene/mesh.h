#pragma once

#include "ui/scene/renderer.h"

namespace tacit::ui {

/// One corner of a triangle. The fields are the inputs of resources/shaders/brick.vert.
struct Vertex {
    QVector3D position;
    QVector3D normal;
    std::array<float, 4> color{};
    /// The distances to the four edges of the face, for drawing seams. The default is far enough to draw
    /// none.
    std::array<float, 4> borders{1, 1, 1, 1};
};

/// A whole scene as two lists of triangles. One merged mesh draws far quicker than a mesh for each brick.
struct Mesh {
    std::vector<Vertex> solid;
    std::vector<Vertex> ghosts;
};

Mesh meshOf(const Scene& scene, Finish finish);

} // namespace tacit::ui
