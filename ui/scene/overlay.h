#pragma once

#include "base/phrases.h"
#include "ui/scene/camera.h"
#include "world/wall.h"

#include "ui/style/theme.h"
#include <QPainter>

namespace tacit::ui {

/// A seat's name tag, which is highlighted while the seat is active.
struct SeatMarker {
    Seat seat = Seat::Builder;
    QString text;
    bool active = false;
    /// The wall that stands on the table beside the seat's pawn.
    std::optional<WallView> card;
    /// If the seat is speaking, its tag grows into a bubble with these words and, under them, any flouts.
    QString speech;
    std::vector<std::pair<QString, QColor>> flouts;
    bool operator==(const SeatMarker&) const = default;
};

/// A cross, a ring or a short text that is painted over one cell.
struct CellMark {
    enum class Shape : std::uint8_t {
        Cross,
        Ring,
        Text,
        /// A cross, with its text beside the board.
        Fault
    };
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
    /// Whether a pawn stands at each seat.
    bool hasPawns = false;
    /// Whether the front of the board has a tag.
    bool marksFront = false;
    /// The size of the seats' text.
    TextSize textSize = TextSize::Caption;
    /// A part of the picture that a widget lies over, and that tags must avoid.
    QRectF keptFree;
    bool operator==(const Overlay&) const = default;
};

/// Returns the pawns of the overlay's seats. The one whose place the camera has is left out, since it would
/// stand before its own wall.
std::vector<SceneSeat> pawnsOf(const Overlay& overlay, Pose pose);

void paintOverlay(QPainter& painter, const Overlay& overlay, const Scene& scene, Pose pose, QSize viewport);

} // namespace tacit::ui
