#include "ui/scene/flat_drawing.h"

#include "ui/scene/faces.h"
#include "ui/style/theme.h"

#include "ui/scene/seats.h"
#include <numbers>

namespace tacit::ui {
namespace {

QPolygonF discOf(const Camera& camera, QVector3D centre, float radius)
{
    constexpr int segments = 48;
    QPolygonF polygon;
    for (int index = 0; index < segments; ++index) {
        const float angle = 2 * std::numbers::pi_v<float> * static_cast<float>(index) / segments;
        polygon << camera.project(centre + QVector3D(std::cos(angle), 0, std::sin(angle)) * radius);
    }
    return polygon;
}

void drawPlate(QPainter& painter, const Scene& scene, const Camera& camera)
{
    if (scene.table.isValid()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(scene.table);
        painter.drawPolygon(discOf(camera, {}, scene.tableRadius()));
    }
    painter.setPen(QPen(scene.plate.darker(122), 1));
    for (const Column column : Board(scene.size).columns()) {
        QPolygonF square;
        for (const Cell corner : {Cell{0, 0, 0}, Cell{1, 0, 0}, Cell{1, 0, 1}, Cell{0, 0, 1}}) {
            square << camera.project(scene.cornerOf({column.x + corner.x, 0, column.z + corner.z}));
        }
        painter.setBrush(scene.plateColorAt(column));
        painter.drawPolygon(square);
    }
}

void drawFace(QPainter& painter, const Face& face, const Camera& camera)
{
    const QColor color =
        mixed(face.brick->color, Qt::black, 0.2 - 0.2 * QVector3D::dotProduct(face.normal, camera.light()));
    QPolygonF polygon;
    for (const QVector3D corner : face.corners) {
        polygon << camera.project(corner);
    }
    painter.setPen(face.brick->isGhost() ? QPen(Qt::NoPen) : QPen(color, 0.8));
    painter.setBrush(color);
    painter.drawPolygon(polygon);
    painter.setPen(QPen(withAlpha(color.darker(150), 1), 1));
    // For each edge, this gives the index of the border distance that is zero if the edge is on the brick's
    // outline.
    constexpr std::array<std::size_t, 4> borderOfEdge{2, 1, 3, 0};
    for (qsizetype edge = 0; edge < polygon.size(); ++edge) {
        if (face.borders.at(edge).at(borderOfEdge.at(edge)) == 0) {
            painter.drawLine(polygon[edge], polygon[(edge + 1) % polygon.size()]);
        }
    }
    if (face.isTop()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color.darker(125));
        painter.drawPolygon(discOf(camera, face.centre(), studRadius));
        painter.drawPolygon(discOf(camera, face.centre() + QVector3D(0, studHeight / 2, 0), studRadius));
        painter.setBrush(color.lighter(108));
        painter.drawPolygon(discOf(camera, face.centre() + QVector3D(0, studHeight, 0), studRadius));
    }
}

/// Draws the seats that are behind the middle of the board, or those in front of it.
void drawSeats(QPainter& painter, const Scene& scene, const Camera& camera, bool behind)
{
    painter.setPen(Qt::NoPen);
    for (const SceneSeat& seat : scene.seats) {
        const Pawn pawn = Pawn::of(seat, scene);
        if ((QVector3D::dotProduct(towardSeat(seat.seat), camera.eye()) < 0) != behind) {
            continue;
        }
        const QPolygonF foot = discOf(camera, pawn.foot, pawn.radius);
        const QRectF base = foot.boundingRect();
        const QPointF head = camera.project(pawn.head());
        const double headRadius = base.width() / 2 * pawn.headRadius() / pawn.radius;
        painter.setBrush(seatColor(seat.seat));
        painter.drawPolygon(foot);
        painter.drawPolygon(
            QPolygonF({{base.left(), base.center().y()}, {base.right(), base.center().y()}, head}));
        painter.drawEllipse(head, headRadius, headRadius);
        for (const Panel& panel : cardPanelsOf(seat, scene)) {
            if (QVector3D::dotProduct(panel.normal(), camera.eye() - panel.corners[0]) > 0) {
                QPolygonF polygon;
                std::ranges::for_each(panel.corners,
                                      [&](QVector3D corner) { polygon << camera.project(corner); });
                painter.setBrush(panel.color);
                painter.drawPolygon(polygon);
            }
        }
    }
}

} // namespace

QImage drawFlat(const Scene& scene, Pose pose, QSize pixels)
{
    QImage image(pixels, QImage::Format_RGB32);
    QPainter painter(&image);
    paintFlat(painter, scene, pose, pixels);
    return image;
}

void paintFlat(QPainter& painter, const Scene& scene, Pose pose, QSize size)
{
    const Camera camera(pose, scene, size);
    painter.fillRect(QRect({}, size), scene.background);
    painter.setRenderHint(QPainter::Antialiasing);
    drawPlate(painter, scene, camera);
    drawSeats(painter, scene, camera, true);
    std::vector<Face> faces = visibleFaces(scene);
    std::erase_if(faces, [&](const Face& face) {
        return QVector3D::dotProduct(face.normal, camera.eye() - face.centre()) <= 0;
    });
    // Painting the farthest cell first is enough to hide what is behind, because the cells have one size and
    // lie on a grid.
    std::ranges::stable_sort(faces, std::greater{}, [&](const Face& face) {
        return (scene.centreOf(face.cell) + face.brick->offset - camera.eye()).lengthSquared();
    });
    for (const Face& face : faces) {
        drawFace(painter, face, camera);
    }
    drawSeats(painter, scene, camera, false);
}

} // namespace tacit::ui
