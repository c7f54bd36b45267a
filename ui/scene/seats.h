#pragma once

#include "ui/scene/scene.h"
#include <array>

namespace tacit::ui {

/// The shapes of the pawns and cards round a board. The 3D mesh, the flat drawing and the overlay share them.
QVector3D towardSeat(Seat seat);

/// A pawn is a cone with a ball on it.
struct Pawn {
    QVector3D foot;
    float radius = 0;
    float height = 0;

    static Pawn of(const SceneSeat& seat, const Scene& scene);
    float headRadius() const { return radius * 0.72F; }
    QVector3D head() const { return foot + QVector3D(0, height - headRadius(), 0); }
};

/// A flat rectangle of one color, with its corners counter-clockwise as seen from its front.
struct Panel {
    std::array<QVector3D, 4> corners;
    QColor color;

    QVector3D normal() const { return QVector3D::normal(corners[0], corners[1], corners[2]); }
};

/// Returns a seat's card, each panel after those that it lies on. The card is folded like a place card, so
/// that it can be read from the front and from the back.
std::vector<Panel> cardPanelsOf(const SceneSeat& seat, const Scene& scene);

} // namespace tacit::ui
