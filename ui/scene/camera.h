#pragma once

#include "ui/scene/scene.h"
#include "world/seat.h"

#include <QMatrix4x4>

namespace tacit::ui {

/// Where the eye is. At yaw 0 it is at the front, and a positive yaw takes it round to the right.
struct Pose {
    float yaw = 0;
    float pitch = 30;
    float zoom = 1;

    /// From a little to one side, where the most can be made out.
    static Pose overview(BoardSize size);
    static Pose fromSeat(Seat seat);
    Pose clamped() const;
    bool operator==(const Pose&) const = default;
};

/// A pose that looks at a board through a viewport.
class Camera {
public:
    Camera(Pose pose, BoardSize size, QSizeF viewport);

    const QMatrix4x4& worldToClip() const { return m_worldToClip; }
    QVector3D eye() const { return m_eye; }
    /// Toward the light, which moves with the eye so that every wall is lit alike.
    QVector3D light() const { return m_light; }
    QPointF project(QVector3D point) const;
    QVector3D rayThrough(QPointF position) const;

private:
    QSizeF m_viewport;
    QMatrix4x4 m_worldToClip;
    QVector3D m_eye;
    QVector3D m_light;
};

/// The stack or the square of the baseplate under a position of the viewport.
std::optional<Column> pickColumn(const Scene& scene, const Camera& camera, QPointF position);
/// Whether a solid brick stands between the eye and the point.
bool isOccluded(const Scene& scene, const Camera& camera, QVector3D point);

} // namespace tacit::ui
