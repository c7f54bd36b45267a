#pragma once

#include "ui/scene/camera.h"

#include <QImage>
#include <QPainter>

namespace tacit::ui {

/// The scene in flat colors, without OpenGL. It has the same perspective, so picking works alike.
QImage drawFlat(const Scene& scene, Pose pose, QSize pixels);
void paintFlat(QPainter& painter, const Scene& scene, Pose pose, QSize size);

} // namespace tacit::ui
