#pragma once

#include "ui/scene/camera.h"

#include <QImage>
#include <QPainter>

namespace tacit::ui {

/// Draws the scene in flat colors, without OpenGL. The perspective is that of the 3D picture, so mouse
/// picking works on both.
QImage drawFlat(const Scene& scene, Pose pose, QSize pixels);
void paintFlat(QPainter& painter, const Scene& scene, Pose pose, QSize size);

} // namespace tacit::ui
