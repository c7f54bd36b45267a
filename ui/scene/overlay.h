#pragma once

#include "base/phrases.h"
#include "ui/scene/camera.h"
#include "world/wall.h"

#include <QPainter>

namespace tacit::ui {

/// A name tag at the side of the board where a seat is. An active tag is highlighted.
struct SeatMarker {
    Seat seat = Seat::Builder;
    QString text;
    bool active = false;
    bool operator==(const SeatMarker&) const = default;
};

/// A cross, a ring or a short text that is painted over one cell.
struct CellMark {
    enum class Shape : std::uint8_t { Cross, Ring, Text };
    Cell cell;
    Shape shape = Shape::Cross;
    QColor color;
    QString text;
    bool operator==(const CellMark&) const = default;
};

/// The words and marks that go over the picture of a board. They are painted with QPainter, because Qt 3D's
/// own text is unreliable.
struct Overlay {
    std::vector<SeatMarker> seats;
    std::vector<CellMark> marks;
    /// If set, "left", "middle" and "right" are written along the wall that the camera faces, as they are
    /// meant in this frame of reference.
    std::optional<Frame> wallWords;
    /// Whether each brick shows the initial of its color.
    bool letters = false;
    Phrases phrases = Phrases::standard();
    bool operator==(const Overlay&) const = default;
};

void paintOverlay(QPainter& painter, const Overlay& overlay, const Scene& scene, Pose pose, QSize viewport);

} // namespace tacit::ui
