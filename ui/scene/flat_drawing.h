#pragma once

#include "ui/scene/camera.h"

#include <QImage>

namespace tacit::ui {

/// The scene in flat colors, without OpenGL. It has the same perspective, so picking works alike.
QImage drawFlat(const Scene& scene, Pose pose, QSize pixels);

} // namespace tacit::ui
