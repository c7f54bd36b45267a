#pragma once

#include "ui/scene/scene.h"
#include "world/seat.h"

#include <QMatrix4x4>

namespace tacit::ui {

/// The direction and zoom from which a board is seen. Angles are in degrees. At yaw 0 the eye is in front of
/// the board, and a positive yaw takes it round to the right.
struct Pose {
    float yaw = 0;
    float pitch = 30;
    float zoom = 1;

    /// Returns a view from a little to one side, from which most of the board can be made out.
    static Pose overview(BoardSize size);
    /// Returns the view nearest to the overview from which every stack of the board can be seen.
    static Pose revealing(const Board& board);
    static Pose fromSeat(Seat seat);
    Pose clamped() const;
    bool operator==(const Pose&) const = default;
};

/// Converts between points of a scene and positions in a viewport, for one pose. Drawing, overlays and mouse
/// picking all use it, so they agree on where things are.
class Camera {
public:
    Camera(Pose pose, const Scene& scene, QSizeF viewport);

    const QMatrix4x4& worldToClip() const { return m_worldToClip; }
    QVector3D eye() const { return m_eye; }
    /// Returns the direction toward the light, which moves with the eye so that every wall is lit alike.
    QVector3D light() const { return m_light; }
    QPointF project(QVector3D point) const;
    QVector3D rayThrough(QPointF position) const;

private:
    QSizeF m_viewport;
    QMatrix4x4 m_worldToClip;
    QVector3D m_eye;
    QVector3D m_light;
};

/// Returns the column whose bricks or baseplate square lie under a position of the viewport, if any.
std::optional<Column> pickColumn(const Scene& scene, const Camera& camera, QPointF position);
/// Counts the stacks whose highest brick cannot be seen.
int hiddenStacksOf(const Board& board, Pose pose);
/// Whether a solid brick stands between the eye and the point.
bool isOccluded(const Scene& scene, const Camera& camera, QVector3D point);

} // namespace tacit::ui
