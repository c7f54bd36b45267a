#include "ui/scene/overlay.h"

#include "base/text_file.h"
#include "ui/scene/faces.h"
#include "ui/style/icons.h"
#include "ui/style/theme.h"

#include <QCoreApplication>

#include <map>

namespace tacit::ui {
namespace {

QVector3D towardSeat(Seat seat)
{
    switch (seat) {
    case Seat::D1:
        return {-1, 0, 0};
    case Seat::D2:
        return {0, 0, -1};
    case Seat::D3:
        return {1, 0, 0};
    default:
        return {0, 0, 1};
    }
}

QRectF centredOn(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

/// Returns, for each visible cell, its color and the middle of the face that is turned most toward the eye.
std::map<Cell, std::pair<QVector3D, Color>> bestFaces(const Scene& scene, const Camera& camera)
{
    std::map<Cell, std::pair<QVector3D, Color>> best;
    std::map<Cell, float> bestFacing;
    for (const Face& face : visibleFaces(scene)) {
        const float facing = QVector3D::dotProduct(face.normal, (camera.eye() - face.centre()).normalized());
        if (!face.brick->isGhost() && facing > std::max(0.2F, bestFacing[face.cell]) &&
            !isOccluded(scene, camera, face.centre())) {
            bestFacing[face.cell] = facing;
            best[face.cell] = {face.centre() + QVector3D(0, face.isTop() ? studHeight : 0, 0),
                               face.brick->piece.color()};
        }
    }
    return best;
}

void paintCells(QPainter& painter, const Overlay& overlay, const Scene& scene, const Camera& camera)
{
    const auto faces = bestFaces(scene, camera);
    const QVector3D right = QVector3D::crossProduct(camera.eye(), {0, 1, 0}).normalized();
    const double cellPixels = QLineF(camera.project({}), camera.project(right)).length();
    if (overlay.letters) {
        QFont font = textFont(TextSize::Body, QFont::Bold);
        font.setPixelSize(std::clamp(qRound(cellPixels * 0.4), 10, 40));
        painter.setFont(font);
        for (const auto& [cell, face] : faces) {
            painter.setPen(brickInk(face.second));
            painter.drawText(centredOn(camera.project(face.first), {60, 60}), Qt::AlignCenter,
                             brickLetter(face.second, overlay.phrases));
        }
    }
    const double side = std::clamp(cellPixels * 0.5, 14.0, 28.0);
    QRegion tagged;
    for (const CellMark& mark : overlay.marks) {
        const auto face = faces.find(mark.cell);
        const QRectF rect =
            centredOn(camera.project(face != faces.end() ? face->second.first : scene.centreOf(mark.cell)),
                      {side, side});
        if (mark.shape == CellMark::Shape::Text) {
            painter.setFont(textFont(TextSize::Caption, QFont::DemiBold));
            const QRectF tag =
                centredOn(rect.center(), {painter.fontMetrics().horizontalAdvance(mark.text) + 8.0, 16});
            if (tagged.intersects(tag.toRect())) {
                continue;
            }
            tagged += tag.toRect();
            painter.setPen(Qt::NoPen);
            painter.setBrush(withAlpha(themeColor("surface"), 0.88));
            painter.drawRoundedRect(tag, 5, 5);
            painter.setPen(mark.color);
            painter.drawText(tag, Qt::AlignCenter, mark.text);
            continue;
        }
        painter.setPen(QPen(mark.color, mark.shape == CellMark::Shape::Ring ? 3 : 1.5));
        painter.setBrush(withAlpha(themeColor("surface"), mark.shape == CellMark::Shape::Ring ? 0.7 : 1));
        painter.drawEllipse(rect);
        if (mark.shape == CellMark::Shape::Cross) {
            paintIcon(painter, "x-lg", rect.adjusted(side / 5, side / 5, -side / 5, -side / 5), mark.color);
        }
    }
}

void paintWallWords(QPainter& painter, Viewpoint viewpoint, const Scene& scene, const Camera& camera,
                    const Phrases& phrases)
{
    painter.setFont(textFont(TextSize::Caption, QFont::Medium));
    painter.setPen(themeColor("muted"));
    for (int position = 0; position < wallSide; ++position) {
        QVector3D point = scene.centreOf(viewpoint.cell(position, 0)) + towardSeat(viewpoint.seat) * 0.56F;
        point.setY(-0.2F);
        painter.drawText(centredOn(camera.project(point) + QPointF(0, 10), {80, 20}), Qt::AlignCenter,
                         toQString(phrases.named("board.", positionNames.at(position))));
    }
}

void paintSeat(QPainter& painter, const SeatMarker& marker, const Scene& scene, const Camera& camera,
               QSize viewport)
{
    const float reach =
        scene.table.isValid() ? scene.tableRadius() + 0.1F : static_cast<float>(scene.size.depth) / 2 + 0.9F;
    QVector3D point = towardSeat(marker.seat) * reach + QVector3D(0, -0.2F, 0);
    // The tag of a seat behind the structure is raised until the bricks no longer hide it.
    while (point.y() < 4 &&
           (isOccluded(scene, camera, point) || isOccluded(scene, camera, point - QVector3D(0, 0.3F, 0)))) {
        point += QVector3D(0, 0.2F, 0);
    }
    painter.setFont(textFont(TextSize::Caption, QFont::DemiBold));
    QRectF pill =
        centredOn(camera.project(point), {painter.fontMetrics().horizontalAdvance(marker.text) + 20.0, 24});
    pill.moveLeft(std::max(6.0, std::min(pill.left(), viewport.width() - pill.width() - 6)));
    pill.moveTop(std::max(6.0, std::min(pill.top(), viewport.height() - pill.height() - 6)));
    painter.setPen(themeColor(marker.active ? "accent" : "border"));
    painter.setBrush(themeColor(marker.active ? "accent" : "surface"));
    painter.drawRoundedRect(pill, 12, 12);
    painter.setPen(themeColor(marker.active ? "onAccent" : "muted"));
    painter.drawText(pill, Qt::AlignCenter, marker.text);
}

} // namespace

void paintOverlay(QPainter& painter, const Overlay& overlay, const Scene& scene, Pose pose, QSize viewport)
{
    const Camera camera(pose, scene.size, viewport);
    if (overlay.letters || !overlay.marks.empty()) {
        paintCells(painter, overlay, scene, camera);
    }
    for (const Seat seat : directorSeats) {
        constexpr float facingDegrees = 35;
        if (overlay.wallWords &&
            std::abs(std::remainder(pose.yaw - Pose::fromSeat(seat).yaw, 360.F)) < facingDegrees) {
            paintWallWords(painter, {seat, *overlay.wallWords}, scene, camera, overlay.phrases);
        }
    }
    for (const SeatMarker& marker : overlay.seats) {
        paintSeat(painter, marker, scene, camera, viewport);
    }
}

} // namespace tacit::ui
