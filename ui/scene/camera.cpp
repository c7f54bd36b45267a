#include "ui/scene/camera.h"

#include "ui/scene/seats.h"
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

QVector3D targetOf(const Scene& scene)
{
    if (!scene.isGrid()) {
        return {0, static_cast<float>(scene.size.height) * layerHeight * 0.3F, 0};
    }
    return {0, static_cast<float>(scene.size.height) * layerHeight * 0.24F, scene.seats.empty() ? 0 : 0.6F};
}

/// Returns the points that must be in the picture: the corners of a full board, and the table or the pawns.
std::vector<QVector3D> framedPointsOf(const Scene& scene)
{
    const BoardSize size = scene.size;
    std::vector<QVector3D> points;
    for (const int x : {0, size.width}) {
        for (const int z : {0, size.depth}) {
            points.push_back(scene.cornerOf({x, 0, z}) - QVector3D(0, 0.3F, 0));
            points.push_back(scene.cornerOf({x, size.height, z}) + QVector3D(0, 0.2F, 0));
        }
    }
    for (int degrees = 0; degrees < 360 && !scene.isGrid(); degrees += 15) {
        points.push_back(towardEye({static_cast<float>(degrees), 0}) * scene.tableRadius() -
                         QVector3D(0, 0.3F, 0));
    }
    for (const SceneSeat& seat : scene.isGrid() ? scene.seats : std::vector<SceneSeat>()) {
        points.push_back(Pawn::of(seat, scene).foot + QVector3D(0, 0, 0.7F));
    }
    return points;
}

/// Returns the distance at which the scene just fits at this pitch. It does not depend on the yaw, so that
/// turning the board does not zoom.
float fittingDistance(const Scene& scene, float pitch, float aspect)
{
    const QVector3D forward = towardEye({Pose::overview(scene.size).yaw, pitch});
    const QVector3D right = QVector3D::crossProduct({0, 1, 0}, forward).normalized();
    const QVector3D up = QVector3D::crossProduct(forward, right);
    const float slope = std::tan(qDegreesToRadians(fieldOfView / 2));
    float distance = 0;
    for (const QVector3D framed : framedPointsOf(scene)) {
        const QVector3D point = framed - targetOf(scene);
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

/// Returns the filled cells of which neither the top nor a side can be seen.
std::vector<Cell> unseenCellsOf(const Board& board, Pose pose)
{
    Scene scene{.size = board.size()};
    std::ranges::for_each(board.pieces(), [&](const Piece& piece) {
        scene.bricks.push_back({piece, Qt::black});
    });
    const Camera camera(pose, scene, {1, 1});
    const std::array<QVector3D, 5> faces{
        {{0, layerHeight / 2, 0}, {0, 0, 0.5F}, {0.5F, 0, 0}, {-0.5F, 0, 0}, {0, 0, -0.5F}}};
    std::vector<Cell> unseen;
    for (const SceneBrick& brick : scene.bricks) {
        std::ranges::copy_if(brick.piece.cells(), std::back_inserter(unseen), [&](Cell cell) {
            return std::ranges::none_of(faces, [&](QVector3D face) {
                const QVector3D point = scene.centreOf(cell) + face;
                constexpr float glancing = 0.25F;
                return QVector3D::dotProduct(face.normalized(), (camera.eye() - point).normalized()) >
                           glancing &&
                       !isOccluded(scene, camera, point);
            });
        });
    }
    return unseen;
}

int stackTopsAmong(const std::vector<Cell>& cells, const Board& board)
{
    return static_cast<int>(
        std::ranges::count_if(cells, [&](Cell cell) { return !board.isFilled(cell.above()); }));
}

} // namespace

Pose Pose::overview(BoardSize size)
{
    return isGrid(size) ? Pose{13, 40} : Pose{20, 32};
}

Pose Pose::revealing(const Board& board)
{
    const Pose usual = overview(board.size());
    const auto breadth = [](float yaw) {
        return std::abs(std::sin(qDegreesToRadians(yaw))) + std::cos(qDegreesToRadians(yaw));
    };
    Pose best = usual;
    float lowestCost = std::numeric_limits<float>::max();
    for (const float higher : {0.F, 10.F, 20.F, 32.F, 48.F}) {
        for (const float yaw : {usual.yaw, -usual.yaw, 32.F, -32.F, 8.F, -8.F, 58.F, -58.F}) {
            // A hidden stack counts for more than anything else, and a steep view shows the layers badly.
            float cost = higher / 2 + std::abs(yaw - usual.yaw) / 40;
            // A grid's front must stay at the front, since instructions speak of it.
            if (cost >= lowestCost || (isGrid(board.size()) && std::abs(yaw) > 45)) {
                continue;
            }
            // A grid that is turned further is wider, and a round table is not.
            const Pose pose{yaw, usual.pitch + higher,
                            isGrid(board.size()) ? std::min(1.F, breadth(usual.yaw) / breadth(yaw)) : 1};
            const std::vector<Cell> unseen = unseenCellsOf(board, pose);
            cost += static_cast<float>(1000 * stackTopsAmong(unseen, board) +
                                       std::min<int>(4, static_cast<int>(unseen.size())));
            if (cost < lowestCost) {
                lowestCost = cost;
                best = pose;
            }
        }
    }
    return best;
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

Camera::Camera(Pose pose, const Scene& scene, QSizeF viewport) : m_viewport(viewport.expandedTo({1, 1}))
{
    const auto aspect = static_cast<float>(m_viewport.width() / m_viewport.height());
    const float distance = fittingDistance(scene, pose.pitch, aspect) / pose.zoom;
    m_eye = targetOf(scene) + towardEye(pose) * distance;
    m_light = towardEye({pose.yaw - 38, 52});
    m_worldToClip.perspective(fieldOfView, aspect, distance * 0.1F, distance * 3);
    m_worldToClip.lookAt(m_eye, targetOf(scene), {0, 1, 0});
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

int hiddenStacksOf(const Board& board, Pose pose)
{
    return stackTopsAmong(unseenCellsOf(board, pose), board);
}

bool isOccluded(const Scene& scene, const Camera& camera, QVector3D point)
{
    const QVector3D way = point - camera.eye();
    const auto hit = firstHit(scene, camera.eye(), way.normalized());
    return hit && hit->first < way.length() - 0.05F;
}

} // namespace tacit::ui
