#include "ui/scene/camera.h"

#include <QtMath>

namespace tacit::ui {
namespace {

constexpr float fieldOfView = 26;

bool isGrid(BoardSize size)
{
    return size.width > 3;
}

QVector3D towardEye(Pose pose)
{
    const float yaw = qDegreesToRadians(pose.yaw);
    const float pitch = qDegreesToRadians(pose.pitch);
    return {std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch)};
}

QVector3D targetOf(BoardSize size)
{
    return {0, static_cast<float>(size.height) * layerHeight * (isGrid(size) ? 0.24F : 0.33F), 0};
}

/// Returns the distance at which a full board just fits in the overview pose. Every pose uses this distance,
/// so that orbiting does not zoom.
float fittingDistance(BoardSize size, float aspect)
{
    const QVector3D forward = towardEye(Pose::overview(size));
    const QVector3D right = QVector3D::crossProduct({0, 1, 0}, forward).normalized();
    const QVector3D up = QVector3D::crossProduct(forward, right);
    const float slope = std::tan(qDegreesToRadians(fieldOfView / 2));
    float distance = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const bool top = (corner & 4) != 0;
        const float rim = isGrid(size) ? 0.05F : 0.55F;
        const float margin = top ? 0 : rim;
        const QVector3D point =
            QVector3D((static_cast<float>(size.width) / 2 + margin) * ((corner & 1) != 0 ? 1.F : -1.F),
                      top ? static_cast<float>(size.height) * layerHeight + 0.2F : -0.3F,
                      (static_cast<float>(size.depth) / 2 + margin) * ((corner & 2) != 0 ? 1.F : -1.F)) -
            targetOf(size);
        const float across = std::abs(QVector3D::dotProduct(point, right)) / (slope * aspect);
        const float high = std::abs(QVector3D::dotProduct(point, up)) / slope;
        distance = std::max(distance, std::max(across, high) + QVector3D::dotProduct(point, forward));
    }
    return distance * 1.03F;
}

/// Returns how far along the ray the cell with this corner begins, or nothing if the ray misses the cell.
std::optional<float> entryInto(QVector3D corner, QVector3D origin, QVector3D direction)
{
    const QVector3D extent(1, layerHeight, 1);
    float enter = 0;
    float leave = std::numeric_limits<float>::max();
    for (int axis = 0; axis < 3; ++axis) {
        const float step = std::abs(direction[axis]) < 1e-7F ? 1e-7F : direction[axis];
        const float a = (corner[axis] - origin[axis]) / step;
        const float b = (corner[axis] + extent[axis] - origin[axis]) / step;
        enter = std::max(enter, std::min(a, b));
        leave = std::min(leave, std::max(a, b));
    }
    return enter <= leave ? std::optional(enter) : std::nullopt;
}

std::optional<std::pair<float, Cell>> firstHit(const Scene& scene, QVector3D origin, QVector3D direction)
{
    std::optional<std::pair<float, Cell>> nearest;
    for (const SceneBrick& brick : scene.bricks) {
        for (const Cell cell : brick.piece.cells()) {
            const auto distance =
                brick.isGhost() ? std::nullopt : entryInto(scene.cornerOf(cell), origin, direction);
            if (distance && (!nearest || *distance < nearest->first)) {
                nearest = {*distance, cell};
            }
        }
    }
    return nearest;
}

} // namespace

Pose Pose::overview(BoardSize size)
{
    return isGrid(size) ? Pose{13, 40} : Pose{24, 30};
}

Pose Pose::fromSeat(Seat seat)
{
    constexpr float seated = 20;
    switch (seat) {
    case Seat::D1:
        return {-90, seated};
    case Seat::D2:
        return {180, seated};
    case Seat::D3:
        return {90, seated};
    default:
        // This view is high enough to see into the stacks behind the front row.
        return {0, 42};
    }
}

Pose Pose::clamped() const
{
    return {std::remainder(yaw, 360.F), std::clamp(pitch, 4.F, 88.F), std::clamp(zoom, 0.6F, 2.6F)};
}

Camera::Camera(Pose pose, BoardSize size, QSizeF viewport) : m_viewport(viewport.expandedTo({1, 1}))
{
    const auto aspect = static_cast<float>(m_viewport.width() / m_viewport.height());
    const float distance = fittingDistance(size, aspect) / pose.zoom;
    m_eye = targetOf(size) + towardEye(pose) * distance;
    m_light = towardEye({pose.yaw - 38, 52});
    m_worldToClip.perspective(fieldOfView, aspect, distance * 0.1F, distance * 3);
    m_worldToClip.lookAt(m_eye, targetOf(size), {0, 1, 0});
}

QPointF Camera::project(QVector3D point) const
{
    const QVector3D clip = m_worldToClip.map(point);
    return {(clip.x() + 1) / 2 * m_viewport.width(), (1 - clip.y()) / 2 * m_viewport.height()};
}

QVector3D Camera::rayThrough(QPointF position) const
{
    const QVector3D clip(static_cast<float>(position.x() / m_viewport.width() * 2 - 1),
                         static_cast<float>(1 - position.y() / m_viewport.height() * 2), 0.5F);
    return (m_worldToClip.inverted().map(clip) - m_eye).normalized();
}

std::optional<Column> pickColumn(const Scene& scene, const Camera& camera, QPointF position)
{
    const QVector3D direction = camera.rayThrough(position);
    if (const auto hit = firstHit(scene, camera.eye(), direction)) {
        return hit->second.column();
    }
    if (direction.y() >= 0) {
        return std::nullopt;
    }
    const QVector3D onPlate =
        camera.eye() - direction * (camera.eye().y() / direction.y()) - scene.point(0, 0, 0);
    const bool inside = onPlate.x() >= 0 && onPlate.x() < static_cast<float>(scene.size.width) &&
                        onPlate.z() >= 0 && onPlate.z() < static_cast<float>(scene.size.depth);
    return inside ? std::optional(Column{qFloor(onPlate.x()), qFloor(onPlate.z())}) : std::nullopt;
}

bool isOccluded(const Scene& scene, const Camera& camera, QVector3D point)
{
    const QVector3D way = point - camera.eye();
    const auto hit = firstHit(scene, camera.eye(), way.normalized());
    return hit && hit->first < way.length() - 0.05F;
}

} // namespace tacit::ui
