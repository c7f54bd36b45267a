#pragma once

#include "ui/scene/renderer.h"

namespace tacit::ui {

/// Laid out as resources/shaders/brick.vert takes it.
struct Vertex {
    QVector3D position;
    QVector3D normal;
    std::array<float, 4> color{};
    /// Far from any edge unless set.
    std::array<float, 4> borders{1, 1, 1, 1};
};

/// A whole scene as two lists of triangles, since one merged mesh draws far quicker than a mesh a brick.
struct Mesh {
    std::vector<Vertex> solid;
    std::vector<Vertex> ghosts;
};

Mesh meshOf(const Scene& scene, Finish finish);

} // namespace tacit::ui
