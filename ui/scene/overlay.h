#pragma once

#include "ui/scene/camera.h"
#include "world/wall.h"

#include <QPainter>

namespace tacit::ui {

struct SeatMarker {
    Seat seat = Seat::Builder;
    QString text;
    bool active = false;
    bool operator==(const SeatMarker&) const = default;
};

struct CellMark {
    enum class Shape : std::uint8_t { Cross, Ring, Text };
    Cell cell;
    Shape shape = Shape::Cross;
    QColor color;
    QString text;
    bool operator==(const CellMark&) const = default;
};

/// Words and marks over the picture. They are painted flat, because Qt 3D's own text is unreliable.
struct Overlay {
    std::vector<SeatMarker> seats;
    std::vector<CellMark> marks;
    /// The frame in which to name left and right along a wall that the camera faces.
    std::optional<Frame> wallWords;
    bool letters = false;
    bool operator==(const Overlay&) const = default;
};

void paintOverlay(QPainter& painter, const Overlay& overlay, const Scene& scene, Pose pose, QSize viewport);

} // namespace tacit::ui
